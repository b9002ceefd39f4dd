import pytest
from PySide6.QtGui import QClipboard
from PySide6.QtWidgets import QApplication

from sansi.account import Account
from sansi.ui.pages import PAGES
from sansi.ui.widgets.page import Page
from tests.ui.driving import dialog, press, settle, shown, write
from tests.ui.verdicts import TRIP, ScriptedChecker, empty_home


@pytest.fixture
def checker():
    checker = ScriptedChecker()
    checker.answers[TRIP] = empty_home()
    return checker


def test_the_tray_checks_the_clipboard_when_asked_and_leaves_the_draft(open_window, checker, monkeypatch):
    reads, read = [], QClipboard.text
    monkeypatch.setattr(QClipboard, "text", lambda clipboard: reads.append(1) or read(clipboard))
    window = open_window(Account(), checker=checker)
    page = write(window, "正在写的")
    QApplication.clipboard().setText(TRIP)
    settle(window)
    assert reads == []
    window.tray.contextMenu().actions()[0].trigger()
    settle(window)
    assert reads == [1]
    assert "stand empty" in shown(dialog(window))
    press(dialog(window), "Copy this wording")
    assert QApplication.clipboard().text() == empty_home().suggestion.text
    assert page.editor.draft.text == "正在写的"


def test_an_empty_clipboard_is_not_called_clear(open_window, checker):
    window = open_window(checker=checker)
    QApplication.clipboard().clear()
    window.check_clipboard()
    assert "Nothing to check" in shown(dialog(window))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_compose_page_fits_a_small_screen(open_window, checker, language):
    window = open_window(Account(name="名字很长" * 10), checker=checker, demo=True)
    window.workspace.change_settings(language=language)
    settle(window)
    write(window, TRIP)
    assert window.frame.minimumSizeHint().boundedTo(window.minimumSize()) == window.frame.minimumSizeHint()
    assert window.minimumWidth() <= 1024
    assert window.minimumHeight() <= 600


def test_pages_are_built_when_first_shown(open_window):
    window = open_window()
    assert not [each for each in window.findChildren(Page) if not each.isVisible()]
    for entry in PAGES:
        window.show_page(entry.name)
        assert window.page(entry.name).isVisible()
