import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from sansi.account import Account
from sansi.service.service import Service
from sansi.ui.main_window import MainWindow
from sansi.ui.workspace import Workspace
from tests.ui.driving import close, settle


@pytest.fixture
def open_window(qtbot, home):
    """`open_window()` is on the test's own store; give it an Account or a Service for another. It comes settled.

    A `checker`, such as `verdicts.ScriptedChecker()`, stands in for the engine on the compose page.
    """
    windows = []

    def open_(source=None, *, first_start=False, demo=False, checker=None):
        service = Service.of_account(source) if isinstance(source, Account) else source or Service.open()
        workspace = Workspace(service, demo=demo)
        if checker:
            workspace.checker = lambda: checker
        window = MainWindow(workspace)
        if not first_start:
            window.show_page("compose")
        windows.append(window)
        with qtbot.waitActive(window, timeout=60_000):
            window.show()
            window.activateWindow()
        settle(window)
        return window

    yield open_
    for window in windows:
        close(window)
