"""New files made from pixels alone, so that no EXIF, XMP, comment, thumbnail or trailing video comes along."""

from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from typing import Any, NamedTuple

from PIL import Image, ImageCms, ImageDraw

from sansi.pictures.decoding import Picture, opaque
from sansi.pictures.shapes import Outline

_COVER = "#565d68"  # It shows on paper and on a dark screen alike.
_OPTIONS: dict[str, dict[str, Any]] = {"JPEG": {"quality": 92}, "WEBP": {"quality": 92}, "GIF": {}, "PNG": {}}


class Copy(NamedTuple):
    data: bytes
    extension: str


def copy_of(data: bytes, covers: Sequence[Outline] = ()) -> Copy:
    """Upright, in sRGB, with a solid cover on every frame. The format stays, except HEIC, which Weibo does not take."""
    picture = Picture(data)
    frames, durations = [], []
    for frame in picture.frames():
        durations.append(frame.info.get("duration", 100))
        frames.append(_covered(frame, covers))
    kind = picture.format
    if kind == "HEIF":
        kind, frames = "JPEG" if frames[0].mode == "RGB" else "PNG", frames[:1]
    options = _OPTIONS[kind]
    if len(frames) > 1:
        options = options | {"save_all": True, "append_images": frames[1:], "duration": durations}
        options |= {"loop": picture.image.info["loop"]} if "loop" in picture.image.info else {}
        options |= {"disposal": 2} if kind == "GIF" and frames[0].mode == "RGBA" else {}
    frames[0].save(file := BytesIO(), kind, **options)
    return Copy(file.getvalue(), "jpg" if kind == "JPEG" else kind.lower())


def preview_of(data: bytes, most: tuple[int, int]) -> bytes:
    """A JPEG of the first frame, for front ends that could not show a HEIC."""
    picture = Picture(data)
    picture.image.draft("RGB", (min(most),) * 2)
    frame = opaque(next(picture.frames()))
    frame.thumbnail(most)
    frame.save(file := BytesIO(), "JPEG", quality=85)
    return file.getvalue()


def _covered(frame: Image.Image, covers: Sequence[Outline]) -> Image.Image:
    if profile := frame.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):  # A damaged profile, or one for grey or CMYK, costs only some colour.
            ImageCms.profileToProfile(frame, BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
    # What is fully transparent was not checked, so its colours must not come along.
    copy = Image.new(frame.mode, frame.size)
    copy.paste(
        frame, mask=frame.getchannel("A").point(lambda alpha: 255 * bool(alpha)) if frame.mode == "RGBA" else None
    )
    draw = ImageDraw.Draw(copy)
    for outline in covers:
        draw.polygon(outline, fill=_COVER)
    return copy
