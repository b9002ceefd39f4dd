import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QClipboard
from PySide6.QtWidgets import QApplication

from sansi.account import Account, Profile
from sansi.service.service import Service
from sansi.settings import Settings
from sansi.ui.pages import PAGES
from sansi.ui.widgets.page import Page
from tests.ui.driving import dialog, key, press, settle, shown, wait_until, write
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


def test_tab_leads_into_the_page_that_was_just_opened(open_window):
    window = open_window()
    press(window, "Settings")
    key("Tab")
    assert window.page("settings").isAncestorOf(QApplication.focusWidget())
    key("1", Qt.KeyboardModifier.ControlModifier)
    wait_until(lambda: QApplication.focusWidget() is window.page("compose").editor.box)


def test_what_another_process_changed_is_taken_up_and_not_overwritten(open_window, keyring):
    window = open_window()
    with Service.open() as other:
        other.type_profile(Profile(), "小满")
        other.change_settings(Settings(sync_friends=False))
    window.workspace.change_settings(theme="dark")
    window.workspace.catch_up()
    settle(window)
    assert "Posting as 小满" in shown(window)
    assert (saved := Settings.load()) == window.workspace.settings
    assert (saved.theme, saved.sync_friends) == ("dark", False)


def test_with_the_tray_setting_only_quit_ends_the_program(open_window):
    window, ended = open_window(), []
    window.ended.connect(lambda: ended.append(True))
    window.tray.show()
    window.workspace.change_settings(stay_in_tray=True)
    window.close()
    assert ended == []
    window.tray.contextMenu().actions()[-1].trigger()
    assert ended == [True]
