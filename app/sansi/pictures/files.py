"""Reading a picture from the disk."""

from pathlib import Path

from sansi.pictures.limits import MAX_BYTES


def read_picture(path: Path) -> bytes:
    """Of a file over the limit, just enough to be refused as one."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)
