"""Chromium with the extension, cut off from the network, and a tab of it as the tests see it."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from sansi.service.browser.files import chromium_id
from tests.extension import stand_in
from tests.extension.installation import PATIENCE, until

ORIGIN = f"chrome-extension://{chromium_id()}"


@contextmanager
def chromium(executable, installation, *flags, **options):
    def route(asked):
        if urlsplit(asked.request.url).hostname not in stand_in.HOSTS:
            return asked.abort()
        headers, body = stand_in.respond(asked.request.url)
        asked.fulfill(headers=headers, body=body)

    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            installation.hosts_folder.parent,
            executable_path=executable,
            env=installation.environment,
            ignore_default_args=["--disable-extensions"],
            args=[
                f"--load-extension={installation.extension}",
                "--disable-background-networking",
                "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--no-proxy-server",
                "--disable-gpu",
                *flags,
            ],
            timeout=PATIENCE * 1000,
            **{"viewport": {"width": 1100, "height": 800}} | options,
        )
        try:
            context.set_default_timeout(PATIENCE * 1000)
            expect.set_options(timeout=PATIENCE * 1000)
            context.route("https://**/*", route)
            if not context.service_workers:
                context.wait_for_event("serviceworker")
            yield context
        finally:
            context.close()


class Tab:
    def __init__(self, context):
        self.page = context.new_page()
        self.errors = []
        self.page.on("pageerror", self.errors.append)
        self.protocol = context.new_cdp_session(self.page)
        self._worlds = []
        self.protocol.on("Runtime.executionContextCreated", lambda event: self._worlds.append(event["context"]))
        self.protocol.on("Runtime.exceptionThrown", self.errors.append)
        self.protocol.send("Runtime.enable")

    def open(self, url="https://weibo.com/"):
        self._worlds.clear()
        self.page.goto(url)
        self.wait_on_send(PATIENCE * 2000)  # On a busy machine, a healthy host must not count as slow.
        return self

    def wait_on_send(self, milliseconds):
        self.in_content_script(f"TIMING.sendWait = {milliseconds}")

    def in_content_script(self, expression):
        world = self.until(lambda: [each for each in self._worlds if each["origin"] == ORIGIN])[-1]
        reply = self.protocol.send(
            "Runtime.evaluate",
            {"expression": expression, "contextId": world["id"], "returnByValue": True, "awaitPromise": True},
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def until(self, condition, what=""):
        """Playwright takes in events only during a call."""
        return until(lambda: self.page.wait_for_timeout(0) or condition(), what)

    def box(self, within="#top"):
        return self.page.locator(f"{within} textarea")

    def send_button(self, within="#top"):
        return self.page.locator(f"{within} .woo-button-primary")

    def choose_audience(self, name, within="#top"):
        self.page.locator(f"{within} [data-picker]").click()
        self.page.get_by_role("menuitem", name=name).click()

    def frames(self, name):
        return [frame for frame in self.page.frames if frame.url.startswith(f"{ORIGIN}/pages/{name}.html")]

    @property
    def badge(self):
        return self.until(lambda: self.frames("badge"), "a badge")[-1].locator("#badge")

    @property
    def card(self):
        return self.until(lambda: self.frames("card"), "a card")[-1].locator("main")

    def press(self, name):
        """A button of the card."""
        button = self.card.get_by_role("button", name=name, exact=True)
        expect(button).to_be_enabled()
        if (name := button.get_attribute("id")) in ("edit", "send"):
            # These remove their frame, and Playwright can wait for ever on a call into a frame that goes meanwhile.
            script = "id => void setTimeout(() => document.getElementById(id).click(), 50)"
            self.frames("card")[-1].evaluate(script, name)
        else:
            self.click(button)

    def click(self, inside_frame):
        """The browser sends the pointer to a new frame only once that has been painted, so wait until it hovers."""

        def hovers():
            if area := inside_frame.bounding_box():
                self.page.mouse.move(area["x"] + area["width"] / 2, area["y"] + area["height"] / 2, steps=2)
            return inside_frame.evaluate("element => element.matches(':hover')")

        until(hovers, "the pointer in the frame")
        self.page.mouse.down()
        self.page.mouse.up()

    def open_card(self):
        self.click(self.badge)
        return self.card

    def wait_for_no_card(self):
        self.until(lambda: not self.frames("card"), "the card to close")

    @property
    def sent(self):
        return self.page.evaluate("site.sent")

    def wait_for_sent(self, count=1):
        self.until(lambda: len(self.sent) >= count, "a send")
        return self.sent

    def underline_nodes(self):
        """The browser's debugger can see into a closed shadow root."""

        def spans(node, in_overlay):
            in_overlay = in_overlay or node["localName"] == "sansi-overlay"
            if in_overlay and node["localName"] == "span":
                yield node
            for child in node.get("children", []) + node.get("shadowRoots", []):
                yield from spans(child, in_overlay)

        return list(spans(self.protocol.send("DOM.getDocument", {"depth": -1, "pierce": True})["root"], False))

    @property
    def underlined(self):
        return [span["children"][0]["nodeValue"] for span in self.underline_nodes()]

    def wait_for_underline(self, phrase):
        self.until(lambda: phrase in self.underlined, f"a line under {phrase}")
