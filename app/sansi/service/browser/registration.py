"""Tells a browser of the native host, for this user alone: by a file, and on Windows by a registry key naming it."""

import json
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from sansi.service.browser import browsers, files
from sansi.service.browser.browsers import HOST_NAME, Browser


def register(browser: Browser) -> None:
    path = _manifest_path(browser)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(files.host_manifest(browser), indent=2), encoding="ascii")
    if browsers.system() == "win32":
        winreg = import_module("winreg")
        winreg.SetValue(winreg.HKEY_CURRENT_USER, browser.registry_key, winreg.REG_SZ, str(path))


def unregister(browser: Browser) -> None:
    if browsers.system() == "win32":
        winreg = import_module("winreg")
        with suppress(FileNotFoundError):
            winreg.DeleteKey(winreg.HKEY_CURRENT_USER, browser.registry_key)
    _manifest_path(browser).unlink(missing_ok=True)


def registered_manifest(browser: Browser) -> object:
    """What the browser would read, or None."""
    try:
        path = _manifest_path(browser)
        if browsers.system() == "win32":
            winreg = import_module("winreg")
            path = Path(winreg.QueryValue(winreg.HKEY_CURRENT_USER, browser.registry_key))
        return json.loads(path.read_bytes())
    except (OSError, ValueError):
        return None


def _manifest_path(browser: Browser) -> Path:
    if browsers.system() == "win32":
        return files.folder() / f"{browser.key}.json"
    return browser.hosts_folder / f"{HOST_NAME}.json"
