"""The files that a browser is pointed at: a copy of the extension, and a script that starts the host."""

import base64
import hashlib
import json
import re
import shlex
import shutil
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import sansi_extension

from sansi.service.browser import browsers
from sansi.service.browser.browsers import HOST_NAME, Browser
from sansi.settings import home

# A namespace package: Chrome refuses a folder that holds an `__init__.py`.
SOURCE = Path(next(iter(sansi_extension.__path__)))
_PARTS = ("_locales", "background", "common", "content", "icons", "pages")


def folder() -> Path:
    return home() / "browser"


def extension_version() -> str:
    """Sansi's version without a suffix such as `rc1`, which a browser would refuse."""
    return re.split(r"\.?[^\d.]", version("sansi"))[0]


def chromium_id() -> str:
    """The id that the manifest's key gives the extension, wherever it is loaded from."""
    digest = hashlib.sha256(base64.b64decode(_manifest()["key"])).hexdigest()
    return "".join(chr(ord("a") + int(digit, 16)) for digit in digest[:32])


def extension_path(browser: Browser) -> Path:
    """It outlasts updates of Sansi: a browser keeps reading an unpacked extension from where it was loaded."""
    return folder() / ("sansi-firefox.xpi" if browser.is_firefox else "extension")


def write_extension(browser: Browser) -> None:
    """Each family of browsers complains of the other's manifest keys, so its copy has only its own."""
    manifest = _manifest() | {"version": extension_version()}
    del manifest["key" if browser.is_firefox else "browser_specific_settings"]
    del manifest["background"]["service_worker" if browser.is_firefox else "scripts"]
    files = {"manifest.json": json.dumps(manifest, indent=2).encode()} | {
        path.relative_to(SOURCE).as_posix(): path.read_bytes()
        for part in _PARTS
        for path in (SOURCE / part).rglob("*.*")
    }
    target = extension_path(browser)
    if browser.is_firefox:
        with ZipFile(target, "w", ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return
    shutil.rmtree(target, ignore_errors=True)
    for name, content in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)


def launcher_path() -> Path:
    return folder() / ("host.bat" if browsers.system() == "win32" else "host.sh")


def launcher_script() -> bytes:
    """A host's manifest can name a program, but no arguments and no environment."""
    module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "sansi"]
    arguments = " ".join([*module, "browser", "host"])
    if browsers.system() != "win32":
        return (
            f"#!/bin/sh\nexport SANSI_HOME={shlex.quote(str(home()))}\nexec {shlex.quote(sys.executable)} {arguments}\n"
        ).encode(errors="surrogateescape")
    # The code page lets cmd read Chinese paths from this file; chcp would swallow the first request if it had the pipe.
    lines = "@echo off", "chcp 65001 <nul >nul", f'set "SANSI_HOME={home()}"', f'"{sys.executable}" {arguments}'
    return "".join(f"{line}\r\n" for line in lines).replace("%", "%%").encode()


def host_manifest(browser: Browser) -> dict[str, Any]:
    manifest = {"name": HOST_NAME, "description": "Sansi", "path": str(launcher_path()), "type": "stdio"}
    if browser.is_firefox:
        return manifest | {"allowed_extensions": [_manifest()["browser_specific_settings"]["gecko"]["id"]]}
    return manifest | {"allowed_origins": [f"chrome-extension://{chromium_id()}/"]}


def _manifest() -> Any:
    return json.loads((SOURCE / "manifest.json").read_bytes())
