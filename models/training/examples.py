"""A labelled text, and the notation for marks that `data/README.md` describes."""

import re
import zlib
from dataclasses import dataclass, replace
from pathlib import Path

from sansi.check.kinds import CATEGORIES, KINDS, Category
from sansi.check.verdict import PRIVATE_GRADE

DATA = Path(__file__).parent / "data"

_LETTERS = dict(zip("LMDEASFPI", CATEGORIES, strict=True))
_CODE = re.compile(r"(~?)([a-z_]+)(@?)(?:/([A-Z]))?")
_INLINE = re.compile(r"\{(\S+) ([^{}]+)\}")


@dataclass(frozen=True, slots=True)
class Mark:
    start: int
    end: int
    category: Category
    other: bool
    kinds: tuple[str, ...]  # One; or all that it may be, where only the category was labelled.
    piece: bool = False


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    grade: int
    marks: tuple[Mark, ...] = ()
    all_marked: bool = True  # Whether kinds and pieces were looked for.
    trust: float = 0.5  # How far training follows its grade and findings, rather than the starting encoder's.

    def joined(self, after: "Example", between: str) -> "Example":
        shift = len(self.text) + len(between)
        marks = tuple(replace(mark, start=mark.start + shift, end=mark.end + shift) for mark in after.marks)
        return Example(
            self.text + between + after.text,
            max(self.grade, after.grade),
            self.marks + marks,
            all(part.all_marked or part.grade == 1 for part in (self, after)),
            min(self.trust, after.trust),
        )


def mark_of(code: str, start: int, end: int, grade: int) -> Mark:
    match = _CODE.fullmatch(code)
    if not match or match[2] not in KINDS:
        raise ValueError(f"unknown mark {code!r}")
    category = _LETTERS[match[4]] if match[4] else KINDS[match[2]].category
    return Mark(start, end, category, bool(match[3]), (match[2],), bool(match[1]) or grade < PRIVATE_GRADE)


def parse_written(line: str) -> Example:
    """`5 拿了{diagnosis 优甲乐}`"""
    grade, _, marked = line.partition(" ")
    text, *rest = _INLINE.split(marked)
    marks = []
    for code, phrase, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        marks.append(mark_of(code, len(text), len(text) + len(phrase), int(grade)))
        text += phrase + after
    return Example(text, int(grade), tuple(marks))


def read_written(path: Path) -> list[Example]:
    return [parse_written(line) for line in path.read_text(encoding="utf-8").split("\n") if line.strip()]


def held_out(text: str, share: float) -> bool:
    """The encoder is too sure of what it was trained on, so the later stages are fitted on a part that it never saw."""
    return zlib.crc32(text.encode()) % 1000 < share * 1000
