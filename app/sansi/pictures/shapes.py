"""Outlines in a picture, in its own pixels once it is upright."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from sansi.check.verdict import Box

Pixels = NDArray[np.uint8]
Quad = NDArray[np.float32]  # Four corners, clockwise. For text, from the top left of its first character.
Outline = tuple[tuple[float, float], ...]


def sides(quad: Quad) -> tuple[float, float]:
    """Its length and its height."""
    return math.dist(quad[0], quad[1]), math.dist(quad[0], quad[3])


def grown(quad: Quad, along: float, across: float) -> Quad:
    """With so many pixels more at each end, and above and below."""
    length, height = sides(quad)
    right, down = (quad[1] - quad[0]) * along / max(length, 1), (quad[3] - quad[0]) * across / max(height, 1)
    return np.array(quad + np.stack([-right - down, right - down, right + down, down - right]), np.float32)


def outline_of(quad: Quad) -> Outline:
    return tuple((x, y) for x, y in quad.tolist())


def box_of(outlines: Iterable[Outline], size: tuple[int, int]) -> Box | None:
    corners = np.array([corner for outline in outlines for corner in outline])
    if not len(corners):
        return None
    (left, top), (right, bottom) = np.floor(corners.min(0)).clip(0, size), np.ceil(corners.max(0)).clip(0, size)
    return int(left), int(top), int(right), int(bottom)
