"""The .deb and the tarball."""

import shutil
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from string import Template

from system_needs import HEADLESS, ON_SCREEN
from tree import DIST, HERE, LINUX, run

from app import VERSION


def build(tree: Path) -> Iterator[Path]:
    shutil.copy(HERE / "linux/lekhani", tree)
    run("chmod", "-R", "u=rwX,go=rX", tree)
    tarball = DIST / f"lekhani-{VERSION}-linux-x86_64.tar.xz"
    owner = "--owner=0", "--group=0", "--numeric-owner", "--sort=name"
    run("tar", "-I", "xz -T0", *owner, "-cf", tarball, "-C", tree.parent, tree.name)
    yield tarball
    yield _deb(tree)


def _deb(tree: Path) -> Path:
    root, package = tree.parent / "deb", DIST / f"lekhani_{VERSION}_amd64.deb"
    shutil.rmtree(root, ignore_errors=True)
    size = sum(path.lstat().st_size for path in tree.rglob("*")) // 1024
    values = {
        "version": VERSION,
        "date": datetime.now(UTC).date(),
        "size": size,
        "libraries": ", ".join(need[1] for need in (*HEADLESS, *ON_SCREEN)),
    }
    sources = {
        "DEBIAN/control": HERE / "linux/control",
        "usr/share/applications/lekhani.desktop": HERE / "linux/lekhani.desktop",
        "usr/share/metainfo/app.lekhani.Lekhani.metainfo.xml": HERE / "linux/metainfo.xml",
        "usr/share/doc/lekhani/copyright": HERE / "linux/copyright",
        "usr/share/icons/hicolor/scalable/apps/lekhani.svg": (
            tree / "python" / LINUX.site / "resources/icons/lekhani.svg"
        ),
    }
    for name, source in sources.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(Template(source.read_text("utf-8")).substitute(values), "utf-8")
    for folder in ("opt", "usr/bin"):
        (root / folder).mkdir()
    tree.rename(root / "opt/lekhani")
    (root / "usr/bin/lekhani").symlink_to("/opt/lekhani/lekhani")
    run("chmod", "-R", "u=rwX,go=rX", root)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package
