import pytest
from PySide6.QtGui import QColor

from sansi.settings import Settings
from sansi.store.store import Store
from sansi.ui.settings.appearance import AppearanceSection
from sansi.ui.theme import theme
from sansi.ui.tokens import DARK, LIGHT
from tests.ui.driving import choose, dialog, press, settle, shown, wait_until, write
from tests.ui.verdicts import ScriptedChecker


def test_language_and_theme_change_at_once_and_are_kept(open_window):
    window = open_window()
    press(window, "Settings")
    choose(window.findChild(AppearanceSection).theme, "Dark")
    choose(window.findChild(AppearanceSection).language, "简体中文")
    settle(window)
    assert theme.colours is DARK
    assert "外观" in shown(window)
    assert Settings.load() == Settings(language="zh", theme="dark")


def test_friends_can_be_left_out_of_the_sync(open_window):
    window = open_window()
    press(window, "Settings")
    press(window, "Fetch friends' profiles and posts")
    settle(window)
    assert not Settings.load().sync_friends


def test_a_passphrase_takes_the_place_of_the_keyring(open_window, keyring):
    window = open_window()
    window.workspace.service.unlock()
    press(window, "Settings")
    press(window, "Set a passphrase")
    for field in dialog(window).fields:
        field.setText("口令")
    press(dialog(window), "Save")
    settle(window)
    assert Store.has_passphrase()
    press(window, "Use the keyring")
    settle(window)
    assert not Store.has_passphrase()


def test_erasing_takes_the_draft_too_and_makes_no_new_store(open_window, keyring):
    window = open_window(checker=ScriptedChecker())
    page = write(window, "草稿")
    wait_until(lambda: window.workspace.account_id)
    press(window, "Settings")
    press(window, "Erase")
    press(dialog(window), "Erase")
    settle(window)
    window.workspace.open_draft.flush()
    settle(window)
    assert page.editor.draft.text == ""
    assert not Store.exists()


def contrast(*colours):
    def luminance(colour):
        parts = [
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in QColor(colour).getRgbF()
        ]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colours", [LIGHT, DARK])
def test_text_has_the_contrast_that_wcag_asks_for(colours):
    grounds = colours.page, colours.side, colours.card, *colours.wash.values()
    pairs = [(text, ground) for text in (colours.ink, colours.muted, *colours.tone.values()) for ground in grounds]
    pairs += [(colours.on_accent, colours.accent), *((each, colours.card) for each in colours.category.values())]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
