"""Firefox keeps a content script's objects apart from the page's, so the hand-over is tried there too."""

from tests.extension.firefox import firefox
from tests.extension.installation import Installation, require, until
from tests.pictures.samples import TICKET_FILE


def test_a_chosen_picture_reaches_the_page_covered(tmp_path):
    executable = require("firefox-esr", "firefox")
    require("openssl")
    with firefox(executable, Installation(tmp_path, "firefox")) as browser:

        def uploads():
            return browser.evaluate("window.site.uploads.map((file) => file.name)")

        browser("WebDriver:Navigate", url="https://weibo.com/")
        browser("WebDriver:ElementSendKeys", id=browser.element("#top [type=file]"), text=str(TICKET_FILE))
        assert uploads() == []
        with browser.inside("sansi-pictures", "iframe"):
            browser("WebDriver:ElementClick", id=browser.element("#cover:enabled"))
        assert until(uploads, "the copy") == ["picture-1.jpg"]
