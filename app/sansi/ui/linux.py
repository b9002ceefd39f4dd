"""What the window needs of a Linux system. It imports no Qt, which would crash where this names what to install."""

import ctypes
import os
import shutil
from collections.abc import Sequence
from typing import NamedTuple

from sansi.errors import SansiError


class Packages(NamedTuple):
    apt: str
    dnf: str
    pacman: str


CHINESE_FONT = Packages("fonts-noto-cjk", "google-noto-sans-cjk-fonts", "noto-fonts-cjk")

_M_MMAP_THRESHOLD = -3
_ALWAYS = {
    "libglib-2.0.so.0": Packages("libglib2.0-0", "glib2", "glib2"),
    "libGL.so.1": Packages("libgl1", "libglvnd-glx", "libglvnd"),
    "libEGL.so.1": Packages("libegl1", "libglvnd-egl", "libglvnd"),
    "libfontconfig.so.1": Packages("libfontconfig1", "fontconfig", "fontconfig"),
    "libdbus-1.so.3": Packages("libdbus-1-3", "dbus-libs", "dbus"),
    "libxkbcommon.so.0": Packages("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
_BY_PLATFORM = {
    "xcb": {
        "libX11-xcb.so.1": Packages("libx11-xcb1", "libX11-xcb", "libx11"),
        "libxkbcommon-x11.so.0": Packages("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
        "libxcb-cursor.so.0": Packages("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
        "libxcb-icccm.so.4": Packages("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
        "libxcb-image.so.0": Packages("libxcb-image0", "xcb-util-image", "xcb-util-image"),
        "libxcb-keysyms.so.1": Packages("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
        "libxcb-render-util.so.0": Packages("libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
        "libxcb-util.so.1": Packages("libxcb-util1", "xcb-util", "xcb-util"),
        **{
            f"libxcb-{name}.so.{version}": Packages(f"libxcb-{name}{version}", "libxcb", "libxcb")
            for name, version in {
                "randr": 0,
                "render": 0,
                "shape": 0,
                "shm": 0,
                "sync": 1,
                "xfixes": 0,
                "xkb": 1,
            }.items()
        },
    },
    "wayland": {
        "libwayland-client.so.0": Packages("libwayland-client0", "libwayland-client", "wayland"),
        "libwayland-cursor.so.0": Packages("libwayland-cursor0", "libwayland-cursor", "wayland"),
    },
}


def prepare() -> None:
    platform = _platform()
    needed = _ALWAYS | _BY_PLATFORM.get(platform, {})
    if missing := [name for name in needed if not _loads(name)]:
        raise SansiError(
            "ui.missing_libraries", names=", ".join(missing), command=install_line([needed[name] for name in missing])
        )
    # Left to adapt this threshold, glibc keeps the large buffers that loading the models has freed.
    ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 256 << 10)
    os.environ.setdefault("QT_XCB_GL_INTEGRATION", "none")  # Nothing here draws with OpenGL, whose driver is large.
    if platform == "wayland":
        os.environ.setdefault("QT_QPA_PLATFORM", "wayland;xcb")
    if os.environ.get("QT_IM_MODULE", "").startswith("fcitx"):
        # Qt's wheels have no fcitx plug-in, but fcitx also speaks the protocol of IBus.
        os.environ.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")


def install_line(packages: Sequence[Packages]) -> str:
    manager = next((name for name in Packages._fields if shutil.which(name)), "apt")
    names = " ".join(dict.fromkeys(getattr(each, manager) for each in packages))
    return f"sudo {manager} {'-S' if manager == 'pacman' else 'install'} {names}"


def _platform() -> str:
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return chosen.split(";")[0].split(":")[0]
    if os.environ.get("WAYLAND_DISPLAY"):
        return "wayland"
    if os.environ.get("DISPLAY"):
        return "xcb"
    raise SansiError("ui.no_display")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
