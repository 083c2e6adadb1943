"""The NSIS installer."""

import shutil
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader
from tree import DIST, HERE, WINDOWS, run

from app import VERSION


def build(tree: Path) -> Iterator[Path]:
    site = tree / "python" / WINDOWS.site
    # Windows takes names that differ only in case for one, so the two are in different folders.
    _launcher(site, tree / "bin/lekhani.exe", "t64.exe", r"..\python\python.exe")
    _launcher(site, tree / "Lekhani.exe", "w64.exe", r"python\pythonw.exe")
    icon = QImageReader(str(site / "resources/icons/lekhani.svg"))
    icon.setScaledSize(QSize(256, 256))
    icon.read().save(str(tree / "lekhani.ico"))
    shutil.copy(HERE / "windows/user_path.py", tree / "python")
    installer = DIST / f"lekhani-{VERSION}-setup.exe"
    size = sum(path.stat().st_size for path in tree.rglob("*")) // 1024
    values = {"VERSION": VERSION, "TREE": tree, "OUTPUT": installer, "SIZE": size}
    run("makensis", "-V2", *(f"-D{k}={v}" for k, v in values.items()), HERE / "windows/setup.nsi")
    yield installer


def _launcher(site: Path, path: Path, stub: str, python: str) -> None:
    """As pip makes them: distlib's stub, a line that names Python, and a zip of the script."""
    script = BytesIO()
    with ZipFile(script, "w") as archive:
        archive.write(site / "app/__main__.py", "__main__.py")
    line = f"#!<launcher_dir>\\{python} -I -B\n".encode()
    path.parent.mkdir(exist_ok=True)
    path.write_bytes((site / "pip/_vendor/distlib" / stub).read_bytes() + line + script.getvalue())
