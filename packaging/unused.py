"""The parts of Python, torch and Qt that Lekhani never loads."""

import shutil
from collections.abc import Iterable
from pathlib import Path

_STANDARD = "test idlelib tkinter turtledemo lib2to3 ensurepip pydoc_data config-*".split()
_PYTHON = "conda-meta include share etc".split()
ON_LINUX = (
    *_PYTHON,
    *"man compiler_compat x86_64-* bin/[!p]* bin/py[d]* bin/*-config lib/*.a lib/*.sh".split(),
    *(f"lib/{name}*" for name in "libpython libtcl libtk tcl tk itcl tdbc thread".split()),
    *(f"lib/{name}*" for name in "sqlite pkgconfig cmake terminfo libzstd".split()),
    *(f"lib/python3.11/{name}" for name in (*_STANDARD, "lib-dynload/_tkinter*")),
)
ON_WINDOWS = (
    *_PYTHON,
    *"bin lib libs Scripts Tools **/*.pdb DLLs/_tkinter* DLLs/_test*".split(),
    *(f"Library/{name}" for name in "include lib share bin/t[ck]* bin/*.exe bin/api-ms-*".split()),
    *(f"Lib/{name}" for name in _STANDARD),
)
_QT_MODULES = (
    "Qml Quick Labs Designer Help UiTools Test Sql EglF ExampleIcons Concurrent Xml".split()
)
_QT_PLUGINS = "designer egl* generic qml* sqldrivers tls networkinformation *-server".split()
_QT_PLATFORMS = "eglfs linuxfb minimal vkkhr vnc direct2d".split()
_WHEELS = (
    *"bin **/*.pyi **/*.lib **/*.a numpy/**/tests numpy/_core/include".split(),
    *"sympy/**/tests networkx/**/tests mpmath/tests".split(),
    *"torch/include torch/test torch/share torch/testing/_internal/*/".split(),
    *"torch/bin/[!t]* torch/bin/t[!o]*".split(),
    *"torch/lib/*test* torch/lib/libaoti* torch/lib/libback*".split(),
    *(f"PySide6/**/*Qt*{name}*" for name in (*_QT_MODULES, "Compositor")),
    *(f"PySide6/**/plugins/{name}" for name in _QT_PLUGINS),
    *(f"PySide6/**/platforms/*q{name}*" for name in _QT_PLATFORMS),
    *(f"PySide6/**/{name}" for name in "qml metatypes translations libexec *virtualkey*".split()),
    *(f"PySide6/{name}" for name in "*.exe *qml* QtOpenGL* opengl32sw.dll l[ru]* linguist".split()),
    *(f"PySide6/{name}" for name in "assistant designer doc glue include typesystems".split()),
)


def remove(python: Path, site: Path, own: Iterable[str]) -> None:
    for folder, patterns in ((python, (*own, "**/__pycache__")), (site, _WHEELS)):
        for path in [path for pattern in patterns for path in folder.glob(pattern)]:
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
