from PySide6.QtGui import QGuiApplication

from sansi.account import Account
from sansi.service.browser import files, setup
from sansi.service.browser.browsers import BROWSERS
from sansi.ui.settings.browser import BrowserSection
from tests.bridge.conftest import user  # noqa: F401
from tests.ui.driving import buttons, choose, dialog, press, settle, shown, wait_until


def section_of(window):
    window.show_page("settings")
    settle(window)
    return window.findChild(BrowserSection)


def test_installing_leads_through_loading_until_the_extension_calls(open_window, user):  # noqa: F811
    for profiles in "microsoft-edge", "google-chrome":
        (user / ".config" / profiles).mkdir(parents=True)
    window = open_window()
    section = section_of(window)
    assert "Microsoft Edge: Not set up." in shown(section)
    press(section, "Install")
    guide = dialog(window)
    choose(guide.choice, "Google Chrome")
    settle(window)
    press(guide, "Copy address")
    assert QGuiApplication.clipboard().text() == "chrome://extensions"
    press(guide, "Copy path")
    assert QGuiApplication.clipboard().text() == str(files.extension_path(BROWSERS["chrome"]))
    setup.note_contact(BROWSERS["chrome"])
    wait_until(lambda: "Last contact" in shown(guide))
    press(guide, "Done")
    wait_until(lambda: "Google Chrome: Last contact" in shown(section))
    press(section, "Remove")
    wait_until(lambda: "Google Chrome: Not set up." in shown(section))


def test_the_demo_installs_nothing(open_window):
    assert not any(button.isEnabled() for button in buttons(section_of(open_window(Account(), demo=True))))
