"""Where a photo says that it was taken."""

import re
from contextlib import suppress
from typing import Any

from PIL import Image
from PIL.ExifTags import GPS, IFD

_XMP = r"GPS{}(?:=[\"']|>)(\d{{1,3}}),(\d{{1,2}}(?:\.\d+)?)(?:,(\d{{1,2}}(?:\.\d+)?))?([NSEW])"


def position_of(image: Image.Image) -> str:
    """Latitude and longitude from the EXIF or else the XMP, or "". A phone that withholds them writes zeros."""
    tags = image.getexif().get_ifd(IFD.GPSInfo)
    in_exif = (
        _degrees(tags.get(GPS.GPSLatitude), tags.get(GPS.GPSLatitudeRef)),
        _degrees(tags.get(GPS.GPSLongitude), tags.get(GPS.GPSLongitudeRef)),
    )
    xmp = (image.info.get("xmp") or b"").decode(errors="replace")
    found = (re.search(_XMP.format(name), xmp) for name in ("Latitude", "Longitude"))
    in_xmp = [_degrees(match.groups("0")[:3], match[4]) if match else 0 for match in found]
    latitude, longitude = in_exif if any(in_exif) else in_xmp
    return f"{latitude:.4f}, {longitude:.4f}" if latitude or longitude else ""


def _degrees(parts: Any, side: object) -> float:
    with suppress(TypeError, ValueError, ZeroDivisionError):
        degrees: float = sum(float(part) / 60**index for index, part in enumerate(parts))
        if 0 < degrees <= 180:  # Not a number, if a denominator is zero.
            return -degrees if side in ("S", "W") else degrees
    return 0
