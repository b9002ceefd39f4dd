"""The same extension in Firefox: it loads, reaches the host, holds a draft and sends it once."""

from tests.extension.firefox import firefox
from tests.extension.installation import Installation, require, until

PHONE = "有事打我电话13907315526"


def test_a_warning_is_held_sent_once_and_remembered(tmp_path):
    executable = require("firefox-esr", "firefox")
    require("openssl")
    installation = Installation(tmp_path, "firefox")
    with firefox(executable, installation) as browser, installation.service() as service:
        browser("WebDriver:Navigate", url="https://weibo.com/")
        browser("WebDriver:ElementSendKeys", id=browser.element("#top textarea"), text=PHONE)
        browser("WebDriver:ElementClick", id=browser.element("#top .woo-button-primary"))
        assert browser.evaluate("window.site.sent") == []
        with browser.inside("sansi-overlay", "iframe[popover]"):
            assert "13907315526" in browser("WebDriver:GetElementText", id=browser.element(".warn .body"))["value"]
            browser("WebDriver:ElementClick", id=browser.element("#send"))
        until(lambda: len(service.account().posts), "the post in the history")
        assert [each["text"] for each in browser.evaluate("window.site.sent")] == [PHONE]
        assert installation.last_contact
