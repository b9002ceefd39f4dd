"""Identifier rules."""

import re
from typing import NamedTuple

from sansi.check.kinds import About, Category
from sansi.text.normalise import Normalised, with_arabic_digits


class Identifier(NamedTuple):
    rule: str
    kind: str
    category: Category
    about: About
    grade: int
    start: int
    end: int


class Identifiers(NamedTuple):
    found: list[Identifier]
    harmless: list[tuple[int, int]]


_MOBILE = re.compile(r"(?<![0-9A-Za-z])1[3-9]\d(?:[ -]?\d{4}){2}(?!\d)")


def find_identifiers(text: Normalised) -> Identifiers:
    matches = _MOBILE.finditer(with_arabic_digits(text.text))
    return Identifiers([Identifier("mobile", "contact", "identifier", "self", 7, *m.span()) for m in matches], [])
