"""The system libraries and fonts that Qt needs on Linux, and how to get the missing ones.

Run as a script, it prints the Debian packages that the headless tests need.
"""

import ctypes
import shutil
import subprocess
import sys

# A library, its package in Debian and Ubuntu, and its package in Fedora.
HEADLESS = (
    ("libEGL.so.1", "libegl1", "libglvnd-egl"),
    ("libGL.so.1", "libgl1", "libglvnd-glx"),
    ("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    ("libdbus-1.so.3", "libdbus-1-3", "dbus-libs"),
    ("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    ("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
)
ON_SCREEN = (
    ("libX11-xcb.so.1", "libx11-xcb1", "libX11-xcb"),
    ("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    ("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    ("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    ("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    ("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    ("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    ("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    ("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    ("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    ("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
)
FONTS = {
    "bn": ("a Bangla font", "fonts-noto-core", "google-noto-sans-bengali-fonts"),
    "hi": ("a Devanagari font", "fonts-noto-core", "google-noto-sans-devanagari-fonts"),
    "te": ("a Telugu font", "fonts-noto-core", "google-noto-sans-telugu-fonts"),
}


def missing_libraries(headless: bool) -> str:
    needs = HEADLESS if headless else HEADLESS + ON_SCREEN
    return advice([need for need in needs if sys.platform == "linux" and not loads(need[0])])


def missing_fonts() -> str:
    if sys.platform != "linux":
        return ""
    return advice([font for code, font in FONTS.items() if not has_font(code)])


def has_font(code: str) -> bool:
    tool = shutil.which("fc-list")
    return bool(tool and subprocess.run([tool, f":lang={code}"], capture_output=True).stdout)


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def advice(missing: "list[tuple[str, str, str]]") -> str:
    if not missing:
        return ""
    tool, column = ("dnf", 2) if shutil.which("dnf") else ("apt", 1)
    packages = " ".join(dict.fromkeys(need[column] for need in missing))
    names = ", ".join(need[0] for need in missing)
    return f"Missing: {names}. Run:\n  sudo {tool} install {packages}"


if __name__ == "__main__":
    print("fontconfig", *(need[1] for need in (*HEADLESS, FONTS["bn"])))
