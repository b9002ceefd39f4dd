"""QR codes and barcodes. What they hold is only ever read as text: no address is opened."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
import zxingcpp

from sansi.pictures.detection import shrunk
from sansi.pictures.shapes import Pixels, Quad, grown, sides

_SHORT_SIDE = 2000
_FORMATS = zxingcpp.barcode_formats_from_str("QRCode,DataMatrix,Aztec,PDF417,Code128,Code39")
_QUIET_ZONE = 0.06
_BARS_SIDE = 1000

# A rule of `RULES` for each kind of content that is a person's own.
_CONTENTS = {
    rule: re.compile(pattern, re.IGNORECASE | re.DOTALL)
    for rule, pattern in {
        "chat_code": r"https?://(?:u\.wechat\.com/|qm\.qq\.com/(?:q/|cgi-bin/qm/qr)|wa\.me/|line\.me/ti/p/)|weixin://",
        "contact_code": r"BEGIN:VCARD|MECARD:|tel:",
        "collection_code": r"wxp://|https?://qr\.alipay\.com/(?:fk|a\d|ap)",
        "payment_code": r"(?:1[0-5]\d{16}|(?:2[5-9]|30)\d{14,22}|62\d{17})\Z",
        "secret_code": r"otpauth(?:-migration)?://",
        "wifi_code": r"WIFI:.*\bP:[^;]",
        "boarding_code": r"M[1-4][A-Z]+/[A-Z /]{1,19}[E ]",
    }.items()
}


class Code(NamedTuple):
    content: str  # Empty if it was seen but could not be read.
    quad: Quad

    @property
    def rule(self) -> str:
        return next((rule for rule, pattern in _CONTENTS.items() if pattern.match(self.content)), "")


def read_codes(pixels: Pixels) -> list[Code]:
    grey, scale = _grey(pixels, _SHORT_SIDE)
    codes = []
    for found in zxingcpp.read_barcodes(grey, _FORMATS, text_mode=zxingcpp.TextMode.Plain, return_errors=True):
        at = found.position
        corners = [(point.x, point.y) for point in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)]
        if found.valid or found.format == zxingcpp.BarcodeFormat.QRCode:
            codes.append(Code(found.text if found.valid else "", _with_room(np.array(corners, np.float32) * scale)))
    return codes


def find_bars(pixels: Pixels) -> Iterator[Code]:
    """Barcodes by their stripes alone. A reader misses a tilted one, and of others tells only the band it crossed."""
    grey, scale = _grey(pixels, _BARS_SIDE)
    found, quads = cv2.barcode.BarcodeDetector().detectMulti(grey)
    for quad in quads if found else ():
        yield Code("", _with_room(np.array(quad, np.float32) * scale))


def _grey(pixels: Pixels, short_side: int) -> tuple[Pixels, int]:
    grey = np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), np.uint8)
    height, width = grey.shape
    scale = -(-min(height, width) // short_side)
    return shrunk(grey, width // scale, height // scale), scale


def _with_room(quad: Quad) -> Quad:
    room = _QUIET_ZONE * min(sides(quad)) + 4
    return grown(quad, room, room)
