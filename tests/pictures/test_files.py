"""Decoding, metadata and copies: none of this recognises text."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageSequence, PngImagePlugin
from PIL.ExifTags import Base

from sansi.pictures import limits
from sansi.pictures.copies import copy_of
from sansi.pictures.decoding import Picture, opaque
from sansi.pictures.limits import PictureError
from sansi.pictures.position import position_of
from tests.pictures.samples import TICKET, TICKET_HEIC, animation, located, opened, saved, taken_at

SQUARE = ((8, 8), (40, 8), (40, 40), (8, 40))
XMP = b'<x exif:GPSLatitude="30,15.0N"><exif:GPSLongitude>120,9,0W</exif:GPSLongitude></x>'


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"", "not_a_picture"),
        (b"\0\0\0\x18ftypmp42" + bytes(99), "not_a_picture"),
        (saved(Image.new("RGB", (9, 9)), "TIFF"), "not_a_picture"),
        (TICKET[:9000], "broken"),
        (TICKET_HEIC[:5000], "broken"),
        (saved(Image.new("1", (9000, 9000))), "too_many_pixels"),
        (saved(Image.new("1", (14_000, 14_000))), "too_many_pixels"),
        (saved(Image.new("1", (1, 70_000))), "too_many_pixels"),
    ],
    ids=range(8),
)
def test_a_bad_file_names_its_fault(data, key):
    with pytest.raises(PictureError) as raised:
        list(Picture(data).frames())
    assert raised.value.key == f"pictures.{key}"


@pytest.mark.parametrize(("limit", "key"), [("MAX_BYTES", "too_large"), ("MAX_FRAMES", "too_many_frames")])
def test_limits(monkeypatch, limit, key):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(PictureError, check=lambda error: error.key == f"pictures.{key}"):
        Picture(animation(3))


@pytest.mark.filterwarnings("ignore::UserWarning")
@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.sampled_from([located(), animation(3), animation(3, "WEBP"), animation(3, "PNG")]), st.data())
def test_a_damaged_file_is_copied_or_refused(data, draw):
    damaged = bytearray(data)
    damaged[draw.draw(st.integers(0, len(data) - 1))] = draw.draw(st.integers(0, 255))
    try:
        assert opened(copy_of(bytes(damaged)).data).width
    except PictureError as error:
        assert str(error)


def test_faint_depths_and_transparent_grounds_keep_their_writing():
    deep = Image.fromarray(np.uint16([[5000, 60000]]))
    ink = Image.fromarray(np.uint8([[[0, 0, 0, 255], [0, 0, 0, 0], [255, 255, 255, 255]]]))
    for image in deep, ink:
        greys = np.asarray(opaque(next(Picture(saved(image)).frames())))[0, :, 0].astype(int)
        assert np.diff(greys).min() > 90


@pytest.mark.parametrize(
    ("kind", "options", "position"),
    [
        ("JPEG", {"exif": taken_at()}, "30.2500, 120.1500"),
        ("PNG", {"exif": taken_at()}, "30.2500, 120.1500"),
        ("WEBP", {"xmp": XMP}, "30.2500, -120.1500"),
        ("JPEG", {"exif": taken_at((0, 0, 0), (0, 0, 0))}, ""),
        ("JPEG", {}, ""),
    ],
)
def test_position(kind, options, position):
    assert position_of(next(Picture(saved(Image.new("RGB", (9, 9)), kind, **options)).frames())) == position


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_a_copy_is_upright_covered_and_has_no_metadata(kind):
    exif, text = taken_at(), PngImagePlugin.PngInfo()
    exif[Base.Orientation] = 6
    text.add_text("Author", "made-up author")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 256, (50, 90, 3), np.uint8))
    data = saved(noise, kind, exif=exif, xmp=XMP, comment=b"made-up", pnginfo=text, icc_profile=profile)
    copy = copy_of(data + b"made-up video", [SQUARE]).data
    image = opened(copy)
    assert (image.format, image.size) == (kind, (90, 50) if kind == "GIF" else (50, 90))
    assert np.asarray(image.convert("L"))[16:32, 16:32].std() < 2
    assert not (b"made-up" in copy or b"GPS" in copy or image.getexif() or image.info.get("icc_profile"))


def test_heic_becomes_jpeg():
    copy = copy_of(TICKET_HEIC)
    assert (copy.extension, opened(copy.data).format, opened(copy.data).size) == ("jpg", "JPEG", (640, 330))


def test_what_is_transparent_is_not_carried_along():
    hidden = saved(Image.new("RGBA", (9, 9), (200, 10, 10, 0)))
    assert opened(copy_of(hidden).data).getpixel((0, 0)) == (0, 0, 0, 0)


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "PNG"])
def test_an_animation_stays_one_and_is_covered_on_every_frame(kind):
    copy = opened(copy_of(animation(3, kind), [SQUARE]).data)
    frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(copy)]
    assert [frame.info["duration"] for frame in frames] == [70] * 3
    assert all(abs(frame.getpixel((24, 24))[1] - 93) < 6 for frame in frames)
