"""How much of a picture is read. Past a limit it is "not checked", never clear."""

from sansi.errors import InputError

MAX_PICTURES = 18  # As on Weibo.
MAX_MEGABYTES = 50
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_MEGAPIXELS = 80
MAX_SIDE = 65_500  # The most that a JPEG can have.
MAX_LINES = 2000

# An animation is opened and copied up to the first two, and read in full up to the others.
MAX_FRAMES = 1000
MAX_ANIMATION_MEGAPIXELS = 200
READ_FRAMES = 60
READ_ANIMATION_MEGAPIXELS = 16


class PictureError(InputError):
    """Why a picture cannot be read or copied."""


def refuse_too_many(count: int) -> None:
    if count > MAX_PICTURES:
        raise InputError("pictures.too_many", limit=MAX_PICTURES)


def refuse_too_large(size: int) -> None:
    if size > MAX_BYTES:
        raise PictureError("pictures.too_large", limit=MAX_MEGABYTES)
