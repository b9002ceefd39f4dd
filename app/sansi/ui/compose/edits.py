"""Offsets in a text that is being edited. Findings count code points, and Qt counts UTF-16 units."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from sansi.check.verdict import Finding

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


class Edit(NamedTuple):
    """The one stretch in which two texts differ."""

    start: int
    old_end: int
    new_end: int


def edit_between(old: str, new: str) -> Edit:
    shorter = min(len(old), len(new))
    start = bisect_left(range(shorter), True, key=lambda last: old[: last + 1] != new[: last + 1])
    tail = bisect_left(range(shorter - start), True, key=lambda last: old[-last - 1 :] != new[-last - 1 :])
    return Edit(start, len(old) - tail, len(new) - tail)


def after_edit(findings: Iterable[Finding], edit: Edit) -> list[Finding]:
    """Those that the edit left whole, in their new places."""
    shift = edit.new_end - edit.old_end
    return [
        each if each.end <= edit.start else replace(each, start=each.start + shift, end=each.end + shift)
        for each in findings
        if each.end <= edit.start or each.start >= edit.old_end
    ]


def to_utf16(text: str) -> Callable[[int], int]:
    wide = [match.start() for match in _TWO_UNITS.finditer(text)]
    return lambda offset: offset + bisect_left(wide, offset)
