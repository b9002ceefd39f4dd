"""Pictures on the stand-in page, in Chromium with the native host."""

import base64
from contextlib import suppress

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import Error, expect

from tests.extension.test_chromium import browser, executable, installation, tab  # noqa: F401
from tests.pictures.samples import TICKET, TICKET_HEIC, blank, located, opened, saved, taken_at

_UPLOADS = """Promise.all(site.uploads.map((file) => new Promise((resolve) =>
  Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result) }).readAsDataURL(file))))"""


@pytest.fixture
def page(tab, tmp_path):  # noqa: F811
    return PicturePage(tab, tmp_path)


class PicturePage:
    def __init__(self, tab, folder):  # noqa: F811
        self.tab, self._folder = tab, folder

    def _paths(self, files):
        paths = [self._folder / name.replace("_", ".") for name in files]
        for path, data in zip(paths, files.values(), strict=True):
            path.write_bytes(data)
        return list(map(str, paths))

    def choose(self, **files):
        field = self.tab.protocol.send("Runtime.evaluate", {"expression": "document.querySelector('#top [type=file]')"})
        self.tab.protocol.send(
            "DOM.setFileInputFiles", {"files": self._paths(files), "objectId": field["result"]["objectId"]}
        )

    def drop(self, **files):
        area = self.tab.box().bounding_box()
        data = {"items": [], "files": self._paths(files), "dragOperationsMask": 1}
        for kind in "dragEnter", "dragOver", "drop":
            self.tab.protocol.send(
                "Input.dispatchDragEvent", {"type": kind, "x": area["x"] + 9, "y": area["y"] + 9, "data": data}
            )

    def paste(self, png):
        self.tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.tab.box().click()
        self.tab.page.evaluate(
            "(bytes) => navigator.clipboard.write([new ClipboardItem("
            "{ 'image/png': new Blob([new Uint8Array(bytes)], { type: 'image/png' }) })])",
            list(png),
        )
        self.tab.page.keyboard.press("Control+V")

    @property
    def card(self):
        return self.tab.until(lambda: self.tab.frames("pictures"), "the pictures' card")[-1].locator("main")

    def press(self, name):
        button = self.card.get_by_role("button", name=name, exact=True).last
        expect(button).to_be_enabled()
        with suppress(Error):  # Its frame may go at once.
            button.evaluate("button => button.click()")

    def uploads(self):
        """Once the card has gone."""
        self.tab.until(lambda: not self.tab.frames("pictures"), "the card to go")
        return self.uploads_now()

    def uploads_now(self):
        return [base64.b64decode(url.partition(",")[2]) for url in self.tab.page.evaluate(_UPLOADS)]


def test_a_chosen_ticket_is_held_and_its_covered_copy_goes_in_its_place(page):
    page.choose(blank_png=blank(), ticket_heic=TICKET_HEIC)
    expect(page.card).to_contain_text("G1372")
    assert page.uploads_now() == []
    assert page.tab.page.evaluate("document.querySelector('#top [type=file]').files.length") == 0
    page.press("Cover and upload")
    untouched, copy = page.uploads()
    assert untouched == blank()
    assert opened(copy).convert("L").crop((240, 40, 310, 70)).getextrema() == pytest.approx((92, 92), abs=6)


def test_a_dropped_photo_larger_than_a_message_loses_its_position(page):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 256, (640, 640, 3), np.uint8))
    page.drop(photo_png=saved(noise, exif=taken_at()))
    expect(page.card).to_contain_text("30.2500, 120.1500")
    page.press("Cover and upload")
    (copy,) = map(opened, page.uploads())
    assert (copy.tobytes() == noise.tobytes(), dict(copy.getexif())) == (True, {})


def test_a_pasted_picture_is_held_or_goes_by_itself(page):
    page.paste(saved(opened(TICKET)))
    expect(page.card).to_contain_text("G1372")
    page.press("Cancel")
    assert page.uploads() == []
    page.tab.page.evaluate("document.querySelector('#top [type=file]').remove()")  # Then it is pasted again.
    page.paste(blank())
    assert [opened(data).size for data in page.tab.until(page.uploads_now)] == [(64, 64)]


def test_what_was_not_checked_is_asked_about(page):
    page.choose(film_mp4=b"film", broken_jpg=located()[:400])
    expect(page.card).to_contain_text("A picture was not checked")
    expect(page.card).to_contain_text("does not check videos")
    page.press("Leave out")
    expect(page.card).not_to_contain_text("Picture 2")
    assert page.uploads_now() == []
    page.press("Upload unchecked")
    assert page.uploads() == [b"film"]
