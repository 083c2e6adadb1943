"""Sets up `.venv` in the checkout, then opens the editor or runs the tests.

    python3 packaging/bootstrap.py run [FILE ...]
    python3 packaging/bootstrap.py test [PYTEST OPTIONS]

It runs before anything is installed, so it uses the standard library alone.
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from system_needs import missing_fonts, missing_libraries

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = ENVIRONMENT / "installed.txt"
TORCH = "torch==2.13.0"
TORCH_BUILDS = "https://download.pytorch.org/whl/"
CUDA = "cu130"


def main(arguments: "list[str]") -> int:
    if not arguments or arguments[0] not in ("run", "test"):
        sys.exit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python may well be running this)
        sys.exit("Lekhani needs Python 3.11 or later.")
    testing = arguments[0] == "test"
    if advice := missing_fonts():
        print(advice, file=sys.stderr)
    if advice := missing_libraries(headless=testing):
        sys.exit(advice)
    install("[test,lint]" if testing else "")
    if not testing:
        return python(str(ROOT / "main.py"), *arguments[1:])
    python(str(ROOT / "main.py"), "download")  # offline, the tests that need the model are skipped
    os.chdir(ROOT)
    return python("-m", "pytest", *arguments[1:])


def install(extras: str) -> None:
    wanted = f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}"
    if STAMP.exists() and STAMP.read_text(encoding="utf-8") in (
        wanted + extras,
        wanted + "[test,lint]",
    ):
        return
    if not PYTHON.exists() or python("-m", "pip", "--version", quiet=True):
        try:
            venv.create(ENVIRONMENT, with_pip=True)
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit("Python's venv module is incomplete. Run: sudo apt install python3-venv")
    if not (install_torch() and pip("--editable", f"{ROOT}{extras}")):
        sys.exit("Set-up failed; pip's message is above.")
    STAMP.write_text(wanted + extras, encoding="utf-8")


def install_torch() -> bool:
    """A plain `torch` is a CUDA build of several GB on Linux, and a CPU build elsewhere."""
    gpu = has_nvidia_gpu()
    if sys.platform == "darwin" or gpu == (sys.platform == "linux"):
        return pip(TORCH)
    build = CUDA if gpu else "cpu"
    print(f"Installing the {build} build of torch.", flush=True)
    # pip's own sources come first: a mirror may have this build, and may be all there is.
    return pip(f"{TORCH}+{build}", quiet=True) or pip(
        f"{TORCH}+{build}", "--index-url", TORCH_BUILDS + build
    )


def has_nvidia_gpu() -> bool:
    tool = shutil.which("nvidia-smi")
    return tool is not None and b"GPU" in subprocess.run([tool, "-L"], capture_output=True).stdout


def pip(*arguments: str, quiet: bool = False) -> bool:
    return python("-m", "pip", "install", *arguments, quiet=quiet) == 0


def python(*arguments: str, quiet: bool = False) -> int:
    return subprocess.run([PYTHON, *arguments], capture_output=quiet).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
