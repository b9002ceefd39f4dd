"""A sheet of paper or a screen to write on."""

from functools import cache
from pathlib import Path

import numpy as np
import zxingcpp
from PIL import Image, ImageDraw, ImageFont

# From Debian's fonts-noto-cjk, fonts-wqy-microhei, fonts-lxgw-wenkai, fonts-arphic-gbsn00lp and fonts-arphic-gkai00mp.
SANS = ("NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc", "wqy-microhei.ttc")
PRINT = (*SANS, "NotoSerifCJK-Regular.ttc", "NotoSerifCJK-Bold.ttc", "gbsn00lp.ttf", "gkai00mp.ttf")
HAND = ("LXGWWenKai-Regular.ttf", "LXGWWenKai-Light.ttf", "gkai00mp.ttf")


@cache
def _font(name, size):
    if not (path := next(Path("/usr/share/fonts").rglob(name), None)):
        raise SystemExit(f"The font {name} is missing: see docs/pictures.md.")
    return ImageFont.truetype(path, size)


class Sheet:
    def __init__(self, facts, width, height, colour="white", *, fonts=PRINT, screen=False):
        self.image = Image.new("RGB", (width, height), colour)
        self.draw = ImageDraw.Draw(self.image)
        self.width = width
        self.screen = screen  # A screenshot is not photographed.
        self.secrets = []  # What a covered copy must not yield.
        self.position = None
        self.y = 30
        self._face = facts.choice(SANS if screen else fonts)

    def secret(self, value):
        self.secrets.append(str(value))
        return value

    def length(self, text, size):
        return _font(self._face, size).getlength(text)

    def put(self, x, y, text, size=30, colour="#181818", anchor="la"):
        self.draw.text((x, y), str(text), colour, _font(self._face, size), anchor)

    def row(self, *cells, size=30, colour="#181818", left=40, gap=1.6):
        """Cells of equal width, on the next line."""
        for index, cell in enumerate(cells):
            self.put(left + index * (self.width - 2 * left) / len(cells), self.y, cell, size, colour)
        self.y += round(size * gap)

    def title(self, text, size=44, colour="#181818"):
        self.put(self.width / 2, self.y, text, size, colour, "ma")
        self.y += round(size * 1.7)

    def wrap(self, text, size, width):
        lines = [""]
        for letter in text:
            if self.length(lines[-1] + letter, size) > width:
                lines.append("")
            lines[-1] += letter
        return lines

    def paragraph(self, text, size=30, left=40, colour="#181818", width=None):
        for line in self.wrap(text, size, width or self.width - 2 * left):
            self.row(line, size=size, left=left, colour=colour, gap=1.45)

    def rule(self):
        self.draw.line((20, self.y, self.width - 20, self.y), "#444", 2)
        self.y += 14

    def code(self, x, y, content, size, kind="QRCode"):
        barcode = zxingcpp.create_barcode(content, getattr(zxingcpp.BarcodeFormat, kind))
        drawn = Image.fromarray(np.array(zxingcpp.write_barcode_to_image(barcode, scale=8)))
        self.image.paste(drawn.resize(size, Image.Resampling.BOX), (x, y))

    def status_bar(self, facts, heading, colour="#181818"):
        self.put(50, 20, facts.clock(), 30, colour)
        self.put(self.width - 50, 20, f"5G {facts.randint(20, 99)}%", 28, colour, "ra")
        self.y = 100
        self.title(heading, 38, colour)

    def cut(self):
        self.image = self.image.crop((0, 0, self.width, self.y + 30))
        return self
