"""PyInstaller's recipe. `build.py` runs it, with a folder that holds the unpacked wheel and the icon."""

import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, copy_metadata

sys.path.insert(0, SPECPATH)

from third_party import needed_distributions, refuse_gpl, unneeded_modules, write_licences

WORK = Path(sys.argv[1])
SITE = WORK / "site"

QT_LIBRARIES = "Core|Gui|Widgets|Svg|DBus|XcbQpa|WaylandClient|WlShellIntegration"
QT_PLUGINS = (
    "q(windows|cocoa|xcb|wayland|offscreen)\\.|style|qxdgdesktopportal|(compose|ibus)platform|xdg-shell|adwaita|bradient"
    "|q(svg|svgicon|jpeg|gif|ico|webp)\\."
)
UNUSED = re.compile(
    rf"""(?x)
    (^|/)(libQt6|Qt6)(?!({QT_LIBRARIES})\.) | (^|/)Qt(?!({QT_LIBRARIES})\b)[A-Z]\w+(\.|$)
    | PySide6/(Qt/)?plugins/(?!.*({QT_PLUGINS}))
    | PySide6/(Qt/)?translations/(?!qtbase_zh_CN)
    | opengl32sw | opencv_videoio_ffmpeg | cv2/data/.*xml
    | libonnxruntime\.  # The C library. Python's module has its own copy.
    | opencc/clib/(bin|include|lib|lib64)/
    """
)
# Python's own needs, and X helpers that desktops often lack. Graphics drivers need the system's copy of the rest.
SYSTEM_LIBRARIES = [
    *(f"lib{name}.so*" for name in ("ssl", "crypto", "ffi", "bz2", "lzma", "uuid")),
    *(f"libxcb-{name}.so*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")),
]

# Commands, pages and child processes are found by name, so every module goes in.
modules = [
    ".".join(path.relative_to(SITE).with_suffix("").parts).removesuffix(".__init__")
    for path in (SITE / "sansi").rglob("*.py")
]
own_data = [
    (str(path), str(path.parent.relative_to(SITE)))
    for path in SITE.rglob("*")
    if path.is_file() and path.suffix not in (".py", ".pyc")
]
web_gpu = ["onnxruntime_ep_webgpu"] if "onnxruntime-ep-webgpu" in needed_distributions() else []

analysis = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    pathex=[str(SITE), SPECPATH],
    hiddenimports=[*modules, "mpyc.runtime", "self_test"],
    datas=[*own_data, *collect_data_files("rapidocr"), *copy_metadata("mpyc")],
    binaries=[library for package in web_gpu for library in collect_dynamic_libs(package)],
    excludes=[*unneeded_modules(), "tkinter", "readline", "curses", "sqlite3", "PySide6.QtNetwork"],
    # What is under the LGPL stays in files that can be replaced.
    module_collection_mode=dict.fromkeys(("PySide6", "shiboken6", "stdnum", "gmpy2"), "py"),
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(SYSTEM_LIBRARIES)
binaries, datas = (
    [entry for entry in entries if not UNUSED.search(Path(entry[0]).as_posix())]
    for entries in (analysis.binaries, analysis.datas)
)
refuse_gpl(name for name, _, _ in binaries)
from_system = [source for _, source, _ in binaries if source.startswith(("/lib", "/usr/lib")) and "python" not in source]
write_licences(WORK / "licences", from_system if sys.platform == "linux" else [])

archive = PYZ(analysis.pure)
icon = None if sys.platform == "linux" else str(WORK / "sansi.png")
consoles = {"win32": {"Sansi": False, "sansi-cli": True}, "darwin": {"sansi": False}}.get(sys.platform, {"sansi": True})
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)
    for name, console in consoles.items()
]
folder = COLLECT(*programs, binaries, datas, name="Sansi", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Sansi.app",
        icon=icon,
        bundle_identifier="app.sansi",
        version=version("sansi"),
        info_plist={"CFBundleLocalizations": ["zh_CN", "en"]},
    )
