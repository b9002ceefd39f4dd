"""From a file's bytes to its frames, upright and within the limits."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from pi_heif import register_heif_opener
from PIL import Image, ImageOps, UnidentifiedImageError

from sansi.pictures import limits
from sansi.pictures.limits import PictureError

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "GIF")
_BACKDROP = (150, 150, 150)  # Both black and white writing on a transparent picture show against it.

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
warnings.filterwarnings("error", category=Image.DecompressionBombWarning)


class Picture:
    """An opened file. Whatever is wrong with it comes as a `PictureError`, here or from `frames`."""

    def __init__(self, data: bytes) -> None:
        limits.refuse_too_large(len(data))
        with _faults_told():
            self.image = Image.open(BytesIO(data), formats=_FORMATS)
            # The further frames of a phone's JPEG are its depth and brightness maps.
            self.format = "JPEG" if self.image.format == "MPO" else str(self.image.format)
            self.frame_count: int = 1 if self.format == "JPEG" else getattr(self.image, "n_frames", 1)
        self._refuse_if_oversized()

    @property
    def megapixels(self) -> float:
        return self.image.width * self.image.height / 1e6

    def frames(self) -> Iterator[Image.Image]:
        """In RGB or RGBA, turned as the file says. Each is valid until the next is asked for."""
        for index in range(self.frame_count):
            with _faults_told():
                self.image.seek(index)
                self._refuse_if_oversized()
                frame = _in_colour(self.image)
                if self.frame_count > 1:
                    frame = frame.copy()  # The next frame is drawn over this one.
                # Once parsed it is remembered. Left there, it would be written back, which fails on some cameras' tags.
                frame.getexif()
                frame.info.pop("exif", None)
                ImageOps.exif_transpose(frame, in_place=True)
            yield frame

    def _refuse_if_oversized(self) -> None:
        if self.megapixels > limits.MAX_MEGAPIXELS or max(self.image.size) > limits.MAX_SIDE:
            raise _too_many_pixels()
        if self.frame_count > limits.MAX_FRAMES or self.frame_count * self.megapixels > limits.MAX_ANIMATION_MEGAPIXELS:
            raise PictureError("pictures.too_many_frames")


def opaque(frame: Image.Image) -> Image.Image:
    if frame.mode == "RGB":
        return frame
    flat = Image.new("RGB", frame.size, _BACKDROP)
    flat.paste(frame, mask=frame)
    return flat


def _in_colour(image: Image.Image) -> Image.Image:
    image.load()
    if image.mode.startswith("I"):  # Sixteen bits of grey, which `convert` would clip to white.
        image = image.point(lambda value: value / 256)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _too_many_pixels() -> PictureError:
    return PictureError("pictures.too_many_pixels", limit=limits.MAX_MEGAPIXELS, side=limits.MAX_SIDE)


@contextmanager
def _faults_told() -> Iterator[None]:
    try:
        yield
    except PictureError:
        raise
    except UnidentifiedImageError:
        raise PictureError("pictures.not_a_picture") from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_many_pixels() from None
    except Exception:  # The decoders raise errors of many kinds on a damaged file.
        raise PictureError("pictures.broken") from None
