"""Where the lines of text are. They are looked for in a small copy, and again closer up only where they are tiny."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray
from rapidocr.ch_ppocr_det.utils import DBPostProcess

from sansi.pictures.networks import DETECTOR, network
from sansi.pictures.shapes import Pixels, Quad, sides

_AREA = 960 * 720
_LEAST_WIDTH = 512  # A long screenshot keeps this much, however long it is.
_STRIDE = 32
_TILE = 1280
_OVERLAP = 128
_TINY = 11  # The height of a line, in the small copy, below which its neighbours may have been missed.
_TINY_LINES = 3
_MARGIN = 40

_boxes_from = DBPostProcess(thresh=0.3, box_thresh=0.5, max_candidates=100_000, unclip_ratio=1.6, use_dilation=True)


def find_lines(pixels: Pixels) -> list[Quad]:
    height, width = pixels.shape[:2]
    scale = min(1.0, max(math.sqrt(_AREA / (height * width)), _LEAST_WIDTH / min(height, width)))
    quads = _detect(pixels, scale)
    tiny = [quad for quad in quads if min(sides(quad)) * scale < _TINY]
    if len(tiny) < max(_TINY_LINES, len(quads) / 4) or scale > 0.75:
        return quads
    corners = np.concatenate(tiny)
    start = (corners.min(0) - _MARGIN / scale).clip(0).astype(int)
    end = (corners.max(0) + _MARGIN / scale).astype(int)
    closer = _detect(pixels[start[1] : end[1], start[0] : end[0]], min(1.0, 2 * scale))
    outside = [quad for quad in quads if (quad < start).any() or (quad > end).any()]
    return outside + [quad for each in closer if not _lies_in(quad := each + start.astype(np.float32), outside)]


def _lies_in(quad: Quad, others: list[Quad]) -> bool:
    return any(cv2.pointPolygonTest(other, quad.mean(0).tolist(), measureDist=False) >= 0 for other in others)


def _detect(pixels: Pixels, scale: float) -> list[Quad]:
    height, width = pixels.shape[:2]
    size = [max(1, round(side * scale / _STRIDE)) * _STRIDE for side in (width, height)]
    boxes, _ = _boxes_from(_chances(shrunk(pixels, size[0], size[1]))[None, None], (height, width))
    return [np.asarray(box, np.float32) for box in boxes]


def shrunk(pixels: Pixels, width: int, height: int) -> Pixels:
    """Halving is much the quickest way to average pixels."""
    while pixels.shape[1] >= 2 * width and pixels.shape[0] >= 2 * height:
        pixels = np.asarray(cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    return np.asarray(cv2.resize(pixels, (width, height), interpolation=cv2.INTER_LINEAR))


def _chances(pixels: Pixels) -> NDArray[np.float32]:
    """Each pixel's chance of being text. The tiles are joined before boxes are drawn, so no line is cut at a seam."""
    chances = np.zeros(pixels.shape[:2], np.float32)
    for top in _tile_starts(pixels.shape[0]):
        for left in _tile_starts(pixels.shape[1]):
            tile = network(DETECTOR)(pixels[top : top + _TILE, left : left + _TILE])[0]
            down, right = (_OVERLAP // 2 * bool(start) for start in (top, left))
            chances[top + down : top + _TILE, left + right : left + _TILE] = tile[down:, right:]
    return chances


def _tile_starts(length: int) -> range:
    return range(0, max(1, length - _OVERLAP), _TILE - _OVERLAP)
