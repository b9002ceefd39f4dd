"""What was found in a picture, before any account is looked at."""

from typing import NamedTuple

from sansi.check.kinds import About
from sansi.pictures.shapes import Outline


class Mark(NamedTuple):
    rule: str  # An identifier rule, or one of the pictures' own, which `own_rule` names.
    kind: str
    grade: int
    text: str = ""
    outlines: tuple[Outline, ...] = ()  # Without any, it is about the picture as a whole.
    about: About = "self"


class Span(NamedTuple):
    """A mark that is still a stretch of a page's text."""

    rule: str
    kind: str
    grade: int
    start: int
    end: int
    about: About = "self"


def own_rule(name: str) -> str:
    """`tr(f"pictures.{rule}")` explains it."""
    return f"picture_{name}"
