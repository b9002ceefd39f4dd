from sansi.settings import Settings
from sansi.ui.settings.appearance import AppearanceSection
from sansi.ui.theme import theme
from sansi.ui.tokens import DARK
from tests.ui.driving import choose, press, settle, shown


def test_language_and_theme_change_at_once_and_are_kept(open_window):
    window = open_window()
    press(window, "Settings")
    choose(window.findChild(AppearanceSection).theme, "Dark")
    choose(window.findChild(AppearanceSection).language, "简体中文")
    settle(window)
    assert theme.colours is DARK
    assert "外观" in shown(window)
    assert Settings.load() == Settings(language="zh", theme="dark")
