"""The lines of one picture as one text, in rows as a person reads them, with the way back to the pixels."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sansi.pictures.shapes import Outline, Quad, grown, outline_of, sides
from sansi.text.normalise import Normalised

_SAME_ROW = 0.55  # These are all in line heights.
_NEXT_LINE = 1.7
_ROW_REACH = 3.2
_PADDING_ALONG = 0.3
_PADDING_ACROSS = 0.12


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    text: str  # Normalised.
    quad: Quad
    centres: tuple[float, ...]  # Of each character, as a share of the line's length.
    ground: tuple[float, float, float]  # The colour behind it.

    def reach(self, start: int, end: int) -> tuple[float, float]:
        """The shares of its length between which `text[start:end]` stands."""
        centres = self.centres
        return (
            (centres[start - 1] + centres[start]) / 2 if start else 0,
            (centres[end - 1] + centres[end]) / 2 if end < len(centres) else 1,
        )


class Cell(NamedTuple):
    """A line in its place, measured as if the page lay straight."""

    line: Line
    left: float
    right: float
    middle: float
    height: float
    start: int = 0  # In the page's text.

    @property
    def end(self) -> int:
        return self.start + len(self.line.text)

    def is_just_above(self, other: "Cell") -> bool:
        return other.middle - self.middle < _NEXT_LINE * self.height

    def wraps_into(self, other: "Cell") -> bool:
        is_aligned = abs(other.left - self.left) < self.height and other.right < self.right + self.height
        return is_aligned and self.is_just_above(other)


class Page:
    def __init__(self, lines: Sequence[Line], width: int) -> None:
        self.width = width
        self.tilt = _tilt(lines)
        self.rows: list[list[Cell]] = []
        offset = 0
        for row in _in_rows([_straightened(line, self.tilt) for line in lines]):
            self.rows.append([])
            for cell in row:
                self.rows[-1].append(cell._replace(start=offset))
                offset += len(cell.line.text) + 1
        self.cells = [cell for row in self.rows for cell in row]
        self.text = "\n".join(" ".join(cell.line.text for cell in row) for row in self.rows)

    def flowing(self, cells: Sequence[Cell]) -> Normalised:
        """The text of these cells, with wrapped lines joined: an address may break anywhere."""
        ends = [int(not cell.wraps_into(below)) for cell, below in pairwise(cells)] + [0] * bool(cells)
        offsets = [at for cell, end in zip(cells, ends, strict=True) for at in range(cell.start, cell.end + end)]
        return Normalised("".join(self.text[at] for at in offsets), offsets, [at + 1 for at in offsets])

    def outlines(self, start: int, end: int) -> tuple[Outline, ...]:
        """Around `text[start:end]`, one for each line that it is on, with room to spare."""
        outlines = []
        for cell in self.cells[self._index(start) : self._index(end - 1) + 1]:
            if start < cell.end:
                first, last = cell.line.reach(max(0, start - cell.start), min(end, cell.end) - cell.start)
                quad = cell.line.quad
                top, bottom = quad[1] - quad[0], quad[2] - quad[3]
                part = [quad[0] + top * first, quad[0] + top * last, quad[3] + bottom * last, quad[3] + bottom * first]
                padding = cell.height * _PADDING_ALONG, cell.height * _PADDING_ACROSS
                outlines.append(outline_of(grown(np.array(part, np.float32), *padding)))
        return tuple(outlines)

    def cell_at(self, offset: int) -> Cell:
        return self.cells[self._index(offset)]

    def under(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """The words that stand under `text[start:end]` in the next rows, each to the end of its line."""
        index = self._index(start)
        above = self.cells[index]
        left, right = _between(above, start, min(end, above.end))
        for cell in self.cells[index + 1 :]:
            drop = (cell.middle - above.middle) / max(cell.height, above.height)
            if drop > _ROW_REACH:
                return
            word_start = cell.start
            for word in cell.line.text.split(" ") if drop > _SAME_ROW else ():
                if word:
                    word_left, word_right = _between(cell, word_start, word_start + len(word))
                    if word_left < right and left < word_right:
                        yield word_start, cell.end
                        break
                word_start += len(word) + 1

    def _index(self, offset: int) -> int:
        return bisect_right(self.cells, offset, key=lambda cell: cell.start) - 1


def _between(cell: Cell, start: int, end: int) -> tuple[float, float]:
    first, last = cell.line.reach(start - cell.start, end - cell.start)
    return cell.left + first * (cell.right - cell.left), cell.left + last * (cell.right - cell.left)


def _tilt(lines: Sequence[Line]) -> float:
    """In radians: that of the median line, with long ones counting far more: a short one's box is often level."""
    if not lines:
        return 0.0
    runs = np.array([complex(*(line.quad[1] - line.quad[0]).tolist()) for line in lines])
    mean = np.angle(runs.sum())
    turns = np.angle(runs * np.exp(-1j * mean))
    return float(mean + np.quantile(turns, 0.5, weights=abs(runs) ** 3, method="inverted_cdf"))


def _straightened(line: Line, tilt: float) -> Cell:
    corners = (line.quad[:, 0] + 1j * line.quad[:, 1]) * np.exp(-1j * tilt)
    return Cell(line, corners.real.min(), corners.real.max(), corners.imag.mean(), sides(line.quad)[1])


def _in_rows(cells: list[Cell]) -> list[list[Cell]]:
    rows: list[list[Cell]] = []
    for cell in sorted(cells, key=lambda cell: cell.middle):
        level = rows[-1][len(rows[-1]) // 2] if rows else None
        if level and cell.middle - level.middle < _SAME_ROW * min(cell.height, level.height):
            rows[-1].append(cell)
        else:
            rows.append([cell])
    return [sorted(row, key=lambda cell: cell.left) for row in rows]
