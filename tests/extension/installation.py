"""Sansi installed for one browser, as `sansi browser install` leaves it, in a folder that stands for a user's home."""

import os
import shlex
import shutil
import signal
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import replace
from unittest.mock import patch

import pytest

from sansi.account import Account
from sansi.service.browser import files, setup
from sansi.service.browser.browsers import BROWSERS
from sansi.service.service import Service
from sansi.settings import Settings
from tests.extension.stand_in import UID, VUE

PATIENCE = 60  # Seconds. Nothing should take a tenth of it, but the machine may be very busy.


def require(*commands):
    """The path of the first that is installed."""
    found = next(filter(None, map(shutil.which, commands)), None)
    lacking = (
        "Linux"
        if sys.platform != "linux"
        else commands[0]
        if not found
        else ""
        if VUE.exists()
        else "app/extension's npm install"
    )
    if lacking:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {lacking}")
    return found


def until(condition, what=""):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out: {what or condition}"
        time.sleep(0.02)
    return result


class Installation:
    def __init__(self, home, browser_key, account=None, language="en"):
        self.browser = BROWSERS[browser_key]
        self.home = home
        self.environment = os.environ | {
            "HOME": str(home),
            "XDG_CONFIG_HOME": str(home / ".config"),
            "XDG_CACHE_HOME": str(home / ".cache"),
            "SANSI_HOME": str(home / "三思 data"),
            "SANSI_PASSPHRASE": "芝麻开门",
            "SANSI_LANGUAGE": language,
            "LANGUAGE": "en_US",
        }
        with patch.dict(os.environ, self.environment):
            Settings(device="cpu").save()  # The host is another process, which would measure the GPU.
            setup.install([self.browser])
            self.extension = files.extension_path(self.browser)
            self.launcher = files.launcher_path()
            self.hosts_folder = self.browser.hosts_folder
            with Service.open() as service:
                service.unlock().accounts.add_whole(account or Account(UID, "小林"))
        # The installed launcher still starts the host; this line only tells the tests which process that is.
        self._pid_file = home / "host.pid"
        self._script = self.launcher.read_text().replace("\n", f"\necho $$ > {shlex.quote(str(self._pid_file))}\n", 1)
        self.launcher.write_text(self._script)

    @property
    def last_contact(self):
        with patch.dict(os.environ, self.environment):
            return next(status.last_contact for status in setup.statuses() if status.browser == self.browser)

    @contextmanager
    def service(self):
        with patch.dict(os.environ, self.environment), Service.open() as service:
            yield service

    @property
    def host_pid(self):
        with suppress(OSError, ValueError):
            return int(self._pid_file.read_text())

    def kill_host(self):
        if pid := self.host_pid:
            self._pid_file.unlink()
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
            until(lambda: not os.path.exists(f"/proc/{pid}"), "the host's end")  # noqa: PTH110

    @contextmanager
    def frozen_host(self):
        pid = self.host_pid
        os.kill(pid, signal.SIGSTOP)
        try:
            yield
        finally:
            if self.host_pid == pid:
                os.kill(pid, signal.SIGCONT)

    @contextmanager
    def missing_host(self):
        aside = self.hosts_folder.rename(self.home / "aside")
        self.kill_host()
        try:
            yield
        finally:
            aside.rename(self.hosts_folder)

    @contextmanager
    def other_host(self, script):
        self.launcher.write_text(self._script.replace("-m sansi browser host", shlex.quote(str(script))))
        self.kill_host()
        try:
            yield
        finally:
            self.launcher.write_text(self._script)
            self.kill_host()


def demo_installation(home, language="en"):
    """For Chromium, with the demo account encoded and signed in on the stand-in."""
    with Service.demo() as demo:
        account = replace(demo.account().load(friends_posts=True), id=UID)
    installation = Installation(home, "chromium", account, language)
    with installation.service() as service:
        service.encoding.wait(everything=True)
    return installation
