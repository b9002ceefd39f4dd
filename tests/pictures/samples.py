"""Pictures for tests. The ticket is made up: G1372, seat 07车12F号, 林晓悦, and a QR code."""

from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from sansi.pictures.page import Line, Page

TICKET_FILE = Path(__file__).parent / "data" / "ticket.jpg"
TICKET = TICKET_FILE.read_bytes()
TICKET_HEIC = TICKET_FILE.with_suffix(".heic").read_bytes()
WIDTH = 900


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(BytesIO(data))


def blank(colour="white"):
    return saved(Image.new("RGB", (64, 64), colour))


def taken_at(latitude=(30, 15, 0), longitude=(120, 9, 0)):
    exif = Image.Exif()
    exif[Base.Model] = "made-up phone"
    exif[IFD.GPSInfo] = {GPS.GPSLatitudeRef: "N", GPS.GPSLatitude: latitude, GPS.GPSLongitude: longitude}
    return exif


def located():
    return saved(Image.new("RGB", (64, 64), "green"), "JPEG", exif=taken_at())


def animation(frames, kind="GIF"):
    """Of so many different frames."""
    images = [Image.new("RGB", (48, 48), (number * 60 % 256, number, 90)) for number in range(frames)]
    return saved(images[0], kind, save_all=True, append_images=images[1:], duration=70, loop=0)


def line(text, left, top, ground=(255, 255, 255), height=30):
    right, bottom = left + height * len(text), top + height
    quad = np.float32([[left, top], [right, top], [right, bottom], [left, bottom]])
    return Line(text, quad, tuple((index + 0.5) / len(text) for index in range(len(text))), ground)


def page_of(written):
    """As if recognised: rows apart by " / ", and their cells by bars."""
    rows = enumerate(written.split(" / "))
    cells = [(text, 20 + 300 * column, 45 * index) for index, row in rows for column, text in enumerate(row.split("|"))]
    return Page([line(*cell) for cell in cells if cell[0]], WIDTH)


def chat_of(*messages):
    """They take turns."""
    return Page(
        [
            line(text, 750 - 30 * len(text), 100 * index, (149, 236, 105))
            if index % 2
            else line(text, 150, 100 * index)
            for index, text in enumerate(messages)
        ],
        WIDTH,
    )
