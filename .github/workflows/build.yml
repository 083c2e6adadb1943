name: Test and build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os == 'Windows'
        run: python packaging/bootstrap.py test

  installers:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        system: [linux, windows]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - name: Install the tools
        run: |
          sudo apt-get update
          python packaging/system_needs.py | xargs sudo apt-get install -y nsis xz-utils binutils
          python packaging/bootstrap.py run --version
      - name: Check that the tag is the version
        run: test "$(.venv/bin/lekhani --version)" = "lekhani ${GITHUB_REF_NAME#v}"
      - run: .venv/bin/python packaging/build.py ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/
          compression-level: 0
