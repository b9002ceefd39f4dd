"""Makes docs/images/browser.png, with the demo account on the stand-in page: `python -m tests.extension.screenshot`."""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.extension.chromium import Tab, chromium
from tests.extension.installation import demo_installation

DRAFT = "明天全家出发去云南，初八才回来！有急事打我电话13907315526"


def main(target="docs/images/browser.png", language="zh", scheme="light"):
    with tempfile.TemporaryDirectory() as home:
        installation = demo_installation(Path(home), language)
        options = {"viewport": {"width": 760, "height": 720}, "device_scale_factor": 2, "color_scheme": scheme}
        with chromium(shutil.which("chromium"), installation, "--force-device-scale-factor=2", **options) as context:
            tab = Tab(context).open()
            tab.box().fill(DRAFT)
            tab.send_button().click()
            expect(tab.card.locator(".held")).to_be_visible()
            tab.page.screenshot(path=target)


if __name__ == "__main__":
    main(*sys.argv[1:])
