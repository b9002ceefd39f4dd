"""Installs and removes the browser companion, and says how each browser stands."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.service.browser import files, registration
from sansi.service.browser.browsers import BROWSERS, Browser
from sansi.settings import home

# stale: registered, but for a Sansi that has moved or been updated. waiting: the extension has not called yet.
State = Literal["absent", "stale", "waiting", "connected"]


@dataclass(frozen=True, slots=True)
class Status:
    browser: Browser
    state: State
    last_contact: datetime | None

    def describe(self) -> str:
        return tr(f"browser.{self.state}", time=self.last_contact)


def install(chosen: Sequence[Browser] = ()) -> list[Browser]:
    """For the browsers chosen, or else for those found. Run again, it repairs and updates."""
    if not (wanted := list(chosen) or [status.browser for status in statuses()]):
        raise SansiError("browser.none_found")
    with _file_errors():
        home().mkdir(mode=0o700, parents=True, exist_ok=True)
        files.folder().mkdir(exist_ok=True)
        files.launcher_path().write_bytes(files.launcher_script())
        files.launcher_path().chmod(0o700)
        for browser in wanted:
            files.write_extension(browser)
            registration.register(browser)
        _version_file().write_text(files.extension_version(), encoding="ascii")
    return wanted


def uninstall() -> list[Browser]:
    """Returns the browsers that were registered. The user's account stays."""
    registered = [status.browser for status in statuses() if status.state != "absent"]
    with _file_errors():
        for browser in BROWSERS.values():
            registration.unregister(browser)
        with suppress(FileNotFoundError):
            shutil.rmtree(files.folder())
    return registered


def statuses() -> list[Status]:
    """Of the browsers that are found or registered."""
    every = map(_status, BROWSERS.values())
    return [status for status in every if status.state != "absent" or status.browser.is_found]


def loading_steps(browser: Browser) -> list[str]:
    """How to load the extension without a store."""
    family = "firefox" if browser.is_firefox else "chromium"
    return [
        tr("browser.step_open", name=browser.name, page=browser.extensions_page),
        tr(f"browser.step_load_{'edge' if browser.key == 'edge' else family}"),
        tr(f"browser.step_choose_{family}", path=files.extension_path(browser)),
        tr("browser.step_try"),
    ]


def note_contact(browser: Browser) -> None:
    with suppress(OSError):  # A check matters more than this note.
        _contact_file(browser).touch()


def _status(browser: Browser) -> Status:
    contact = None
    with suppress(OSError):
        contact = datetime.fromtimestamp(_contact_file(browser).stat().st_mtime).astimezone()
    if not (manifest := registration.registered_manifest(browser)):
        return Status(browser, "absent", contact)
    if manifest != files.host_manifest(browser) or not _files_are_current(browser):
        return Status(browser, "stale", contact)
    return Status(browser, "connected" if contact else "waiting", contact)


def _files_are_current(browser: Browser) -> bool:
    try:
        return (
            files.launcher_path().read_bytes() == files.launcher_script()
            and _version_file().read_bytes() == files.extension_version().encode()
            and files.extension_path(browser).exists()
        )
    except OSError:
        return False


def _contact_file(browser: Browser) -> Path:
    return files.folder() / f"{browser.key}.contact"


def _version_file() -> Path:
    return files.folder() / "version"


@contextmanager
def _file_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SansiError("browser.not_written", path=error.filename or files.folder(), cause=error.strerror) from None
