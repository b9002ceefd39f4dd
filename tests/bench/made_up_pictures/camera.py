"""From a sheet to the file that someone would post: tilted, blurred, unevenly lit and compressed."""

from io import BytesIO

import cv2
import numpy as np
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

TWELVE_MEGAPIXELS = 4032


def scenery(facts, width, height):
    """Blotches at several scales, like a table or a landscape out of focus."""
    noise = np.random.default_rng(facts.getrandbits(32))
    pixels = np.full((300, 400, 3), noise.uniform(70, 170, 3), np.float32)
    for cells in 3, 12, 70:
        layer = noise.normal(0, 55 / cells**0.5, (cells, cells, 3)).astype(np.float32)
        pixels += cv2.resize(layer, (400, 300), interpolation=cv2.INTER_CUBIC)
    return cv2.resize(pixels.clip(0, 255).astype(np.uint8), (width, height))


def shoot(facts, sheet, long_side=None):
    exif = Image.Exif()
    if sheet.screen:
        scale = facts.choice([1, 1, 0.75, 0.6])
        image = sheet.image.resize([round(side * scale) for side in sheet.image.size], Image.Resampling.LANCZOS)
        kind = facts.one("PNG JPEG JPEG WEBP")
    else:
        image = _photograph(facts, sheet.image, long_side or facts.choice([1080, 1280, 1600, 2048, TWELVE_MEGAPIXELS]))
        kind = "JPEG" if long_side else facts.one("JPEG JPEG JPEG JPEG WEBP")
        if facts.maybe(0.3):
            image = image.transpose(Image.Transpose.ROTATE_90)
            if facts.maybe(0.7):  # Otherwise it is simply posted on its side.
                exif[Base.Orientation] = 6
    if sheet.position:
        latitude, longitude = sheet.position
        exif[IFD.GPSInfo] = {
            GPS.GPSLatitudeRef: "N",
            GPS.GPSLatitude: latitude,
            GPS.GPSLongitudeRef: "E",
            GPS.GPSLongitude: longitude,
        }
    image.save(file := BytesIO(), kind, quality=90 if long_side else facts.randint(40, 92), exif=exif)
    return file.getvalue()


def _photograph(facts, image, long_side):
    size = (long_side, long_side * 3 // 4)[:: 1 if image.width > image.height else -1]
    scale = facts.uniform(0.55, 0.88) * min(size[0] / image.width, size[1] / image.height)
    if scale < 1:
        image, scale = image.resize([round(side * scale) for side in image.size], Image.Resampling.LANCZOS), 1
    corners = np.array([0, image.width, image.width + 1j * image.height, 1j * image.height])
    turned = (corners - corners.mean()) * scale * np.exp(1j * np.radians(facts.uniform(-12, 12))) + complex(*size) / 2
    turned += [complex(facts.gauss(0, 0.01), facts.gauss(0, 0.01)) * size[1] for _ in corners]
    warp = cv2.getPerspectiveTransform(*(np.float32([each.real, each.imag]).T.copy() for each in (corners, turned)))
    pixels = cv2.warpPerspective(
        np.asarray(image), warp, size, scenery(facts, *size), cv2.INTER_CUBIC, cv2.BORDER_TRANSPARENT
    )
    light = cv2.resize(np.uint8([[[facts.randint(175, 255)] * 3 for _ in range(3)] for _ in range(3)]), size)
    pixels = cv2.GaussianBlur(
        cv2.multiply(pixels, light, scale=1 / 255), (0, 0), facts.uniform(0.3, 1.0) * long_side / 1400
    )
    grain = np.random.default_rng(facts.getrandbits(32)).integers(0, 9, (*size[::-1], 1), np.uint8)
    return Image.fromarray(cv2.add(pixels, grain.repeat(3, 2)))
