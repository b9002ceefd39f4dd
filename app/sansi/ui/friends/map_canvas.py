"""Paints people and links at the pixels that it is given."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from sansi.ui.friends.map_node import MapNode, stamp
from sansi.ui.theme import theme

Pixels = NDArray[np.float64]
Pairs = NDArray[np.int_]

_LABELS_TRIED = 120
_LABEL_WIDTH = 110
_SMOOTH_LINES = 1500  # More are drawn without antialiasing, which is much quicker.


def paint_links(painter: QPainter, pixels: Pixels, links: Pairs, colour: str, opacity: float) -> None:
    ink = QColor(colour)
    ink.setAlphaF(opacity)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, len(links) <= _SMOOTH_LINES)
    painter.setPen(QPen(ink, 0))
    painter.drawLines([QLineF(*ends) for ends in pixels[links].reshape(-1, 4).tolist()])


def paint_nodes(painter: QPainter, pixels: Pixels, nodes: Sequence[MapNode], people: list[int], radius: float) -> None:
    ratio = painter.device().devicePixelRatioF()
    for person, (x, y) in zip(people, pixels[people].tolist(), strict=True):
        node = nodes[person]
        own = round(2 * radius * node.size) / 2
        painter.drawPixmap(QPointF(x - 1.5 * own, y - 1.5 * own), stamp(node.shape, node.colour, own, ratio))


def paint_ring(painter: QPainter, pixel: Pixels, radius: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.colours.accent), 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(QPointF(*pixel), 1.4 * radius + 3, 1.4 * radius + 3)


def paint_labels(
    painter: QPainter, pixels: Pixels, nodes: Sequence[MapNode], people: list[int], radius: float, firm: set[int]
) -> None:
    """In the order given, each where it covers no other label; unless it is `firm`, no other of these people either."""
    font = QFont(painter.font())
    font.setPixelSize(11)
    painter.setFont(font)
    metrics = QFontMetricsF(font)
    backing = QColor(theme.colours.card)
    backing.setAlphaF(0.8)
    taken: list[QRectF] = []
    occupied = pixels[people]
    for person in people[:_LABELS_TRIED]:
        node = nodes[person]
        text = metrics.elidedText(" ".join(node.label.split()), Qt.TextElideMode.ElideRight, _LABEL_WIDTH)
        width, (x, y) = metrics.horizontalAdvance(text) + 6, pixels[person]
        box = QRectF(x - width / 2, y + 1.25 * radius * node.size + 2, width, 15)
        if not text or any(box.intersects(other) for other in taken):
            continue
        if person in firm or not _covers_someone(box, occupied, radius):
            taken.append(box)
            painter.fillRect(box, backing)
            painter.setPen(QColor(theme.colours.ink if person in firm else theme.colours.muted))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def _covers_someone(box: QRectF, pixels: Pixels, radius: float) -> bool:
    reach = box.width() / 2 + radius, box.height() / 2 + radius
    return bool((np.abs(pixels - (box.center().x(), box.center().y())) < reach).all(axis=1).any())
