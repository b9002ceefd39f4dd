"""The browsers that Sansi knows, and where each system keeps their things."""

import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

HOST_NAME = "app.sansi.host"


@dataclass(frozen=True, slots=True)
class Browser:
    key: str
    name: str
    extensions_page: str
    commands: tuple[str, ...]
    registry: str  # Under HKEY_CURRENT_USER\Software.
    windows: str  # Its profiles, under the user's folder for local or roaming data.
    macos: str
    linux: str

    @property
    def is_firefox(self) -> bool:
        return self.key == "firefox"

    @property
    def is_found(self) -> bool:
        if system() == "win32":
            data = os.environ.get("APPDATA" if self.is_firefox else "LOCALAPPDATA")
            return bool(data and Path(data, self.windows).is_dir())
        folders = [_settings_folder() / (self.macos if system() == "darwin" else self.linux)]
        if self.is_firefox:
            folders.append(Path.home() / ".mozilla/firefox")
        return any(folder.is_dir() for folder in folders) or any(map(shutil.which, self.commands))

    @property
    def registry_key(self) -> str:
        return rf"Software\{self.registry}\NativeMessagingHosts\{HOST_NAME}"

    @property
    def hosts_folder(self) -> Path:
        """Where it looks for a host's manifest on macOS and Linux."""
        if system() == "darwin":
            return _settings_folder() / ("Mozilla" if self.is_firefox else self.macos) / "NativeMessagingHosts"
        if self.is_firefox:
            return Path.home() / ".mozilla/native-messaging-hosts"  # Even when its profiles are in ~/.config.
        return _settings_folder() / self.linux / "NativeMessagingHosts"


_ALL = (
    Browser(
        key="edge",
        name="Microsoft Edge",
        extensions_page="edge://extensions",
        commands=("microsoft-edge", "microsoft-edge-stable"),
        registry=r"Microsoft\Edge",
        windows="Microsoft/Edge/User Data",
        macos="Microsoft Edge",
        linux="microsoft-edge",
    ),
    Browser(
        key="chrome",
        name="Google Chrome",
        extensions_page="chrome://extensions",
        commands=("google-chrome", "google-chrome-stable"),
        registry=r"Google\Chrome",
        windows="Google/Chrome/User Data",
        macos="Google/Chrome",
        linux="google-chrome",
    ),
    Browser(
        key="chromium",
        name="Chromium",
        extensions_page="chrome://extensions",
        commands=("chromium", "chromium-browser"),
        registry="Chromium",
        windows="Chromium/User Data",
        macos="Chromium",
        linux="chromium",
    ),
    Browser(
        key="firefox",
        name="Firefox",
        extensions_page="about:debugging#/runtime/this-firefox",
        commands=("firefox", "firefox-esr"),
        registry="Mozilla",
        windows="Mozilla/Firefox",
        macos="Firefox",
        linux="mozilla/firefox",
    ),
)
BROWSERS = {browser.key: browser for browser in _ALL}


def system() -> str:
    return sys.platform


def _settings_folder() -> Path:
    if system() == "darwin":
        return Path.home() / "Library/Application Support"
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
