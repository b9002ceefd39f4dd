"""Where the files that ship with Sansi lie."""

from functools import cache
from pathlib import Path

import sansi_models
import sansi_resources

MODELS = Path(sansi_models.__file__).parent
RESOURCES = Path(sansi_resources.__file__).parent


@cache
def words(name: str) -> tuple[str, ...]:
    """The entries of `resources/words/NAME.txt`: apart by white space, with `#` starting a comment."""
    lines = (RESOURCES / "words" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return tuple(word for line in lines for word in line.partition("#")[0].split())
