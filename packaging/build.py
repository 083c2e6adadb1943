"""Builds the installers into dist/, on Debian or Ubuntu. docs/releasing.md lists the tools.

.venv/bin/python packaging/build.py linux|windows
"""

import sys

import linux_packages
import windows_installer
from tree import DIST, LINUX, WINDOWS, assemble

from engine.errors import LekhaniError

BUILDS = {"linux": (LINUX, linux_packages.build), "windows": (WINDOWS, windows_installer.build)}


def main(arguments: list[str]) -> None:
    if len(arguments) != 1 or arguments[0] not in BUILDS:
        sys.exit(__doc__)
    system, build = BUILDS[arguments[0]]
    DIST.mkdir(exist_ok=True)
    try:
        for path in build(assemble(system)):
            print(f"{path}: {path.stat().st_size / 1e6:.0f} MB")
    except LekhaniError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(sys.argv[1:])
