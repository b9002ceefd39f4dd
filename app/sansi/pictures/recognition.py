"""What each line says, and where each of its characters stands."""

from functools import cache

import cv2
import numpy as np

from sansi.pictures.detection import shrunk
from sansi.pictures.networks import DIRECTION, RECOGNISER, network
from sansi.pictures.page import Line
from sansi.pictures.shapes import Pixels, Quad, sides
from sansi.text.normalise import fold

_HEIGHT = 48
_STEP = 8  # The recogniser answers once for so many pixels.
_LONGEST = 4000
_VOTERS = 5
_SURE = 0.8
_LEGIBLE = 0.5


def read_lines(pixels: Pixels, quads: list[Quad]) -> list[Line]:
    """The page may lie on its side or upside down, whatever its EXIF says."""
    on_its_side = sum(height - length for length, height in map(sides, quads)) > 0
    quads = [np.roll(quad, -1, 0) if _runs_down(quad, on_its_side) else quad for quad in quads]
    longest = sorted(quads, key=lambda quad: sides(quad)[1] / sides(quad)[0])[:_VOTERS]
    if sum(_upside_down_chance(pixels, quad) - 0.5 for quad in longest) > 0:
        quads = [np.roll(quad, 2, 0) for quad in quads]
    lines = []
    for quad in quads:
        line, score = _read(pixels, quad)
        if score < _SURE:
            line, score = max((line, score), _read(pixels, np.roll(quad, 2, 0)), key=lambda reading: reading[1])
        if score >= _LEGIBLE:
            lines.append(line)
    return lines


def _runs_down(quad: Quad, on_its_side: bool) -> bool:
    length, height = sides(quad)
    return height / length > (1 / 1.5 if on_its_side else 1.5)


def _strip(pixels: Pixels, quad: Quad) -> Pixels:
    """The line, straightened, from the picture at its full size."""
    length, height = sides(quad)
    width = min(_LONGEST, max(2, round(length / height * _HEIGHT / _STEP)) * _STEP)
    fineness = 2 if height > 1.5 * _HEIGHT else 1
    corners = np.array([[0, 0], [width, 0], [width, _HEIGHT], [0, _HEIGHT]], np.float32) * fineness
    strip = cv2.warpPerspective(
        pixels,
        cv2.getPerspectiveTransform(quad, corners),
        (width * fineness, _HEIGHT * fineness),
        flags=cv2.INTER_CUBIC,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return shrunk(np.asarray(strip), width, _HEIGHT)


def _upside_down_chance(pixels: Pixels, quad: Quad) -> float:
    return float(network(DIRECTION)(shrunk(_strip(pixels, quad)[:, : 6 * _HEIGHT], 4 * _HEIGHT, _HEIGHT))[1])


@cache
def _characters() -> list[str]:
    return network(RECOGNISER).characters()


def _read(pixels: Pixels, quad: Quad) -> tuple[Line, float]:
    strip = _strip(pixels, quad)
    chances = network(RECOGNISER)(strip)
    best = chances.argmax(1)
    steps = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))
    read = [(letter, step) for step in steps.tolist() for letter in fold(_characters()[best[step]])]
    spaced = with_spaces(read)
    red, green, blue = np.median(strip[::4, ::4], (0, 1)).tolist()
    line = Line(
        "".join(letter for letter, _ in spaced),
        quad,
        tuple((step + 0.5) / len(best) for _, step in spaced),
        (red, green, blue),
    )
    return line, float(chances[steps, best[steps]].mean()) if line.text.strip() else 0.0


def with_spaces(read: list[tuple[str, int]]) -> list[tuple[str, float]]:
    """The recogniser drops spaces ("G1372 07车"), but the steps at which it saw each character still show them."""
    pairs = [(read[index - 1], read[index]) for index in range(1, len(read))]
    gaps = [step - before for (_, before), (_, step) in pairs]
    widths = [_width(one) + _width(other) for (one, _), (other, _) in pairs]
    pitch = float(np.median(np.divide(gaps, widths))) if pairs else 0
    spaced: list[tuple[str, float]] = [*read[:1]]
    for (before, after), gap, width in zip(pairs, gaps, widths, strict=True):
        if " " not in (before[0], after[0]) and gap >= max(1.5 * width * pitch, width * pitch + 2):
            spaced.append((" ", after[1] - gap / 2))
        spaced.append(after)
    return spaced


def _width(letter: str) -> float:
    return 1 if letter.isascii() and not letter.isupper() else 1.3 if letter.isascii() else 1.8
