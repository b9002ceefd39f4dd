"""Names that must show on the map however crowded it is, each on a small plate with a line to its person."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from sansi.audit.network import USER
from sansi.ui.friends.map_canvas import Pixels
from sansi.ui.theme import theme
from sansi.ui.tokens import Tone

_HEIGHT, _WIDEST, _CLEARANCE = 19, 170, 8
_DIRECTIONS = (0, -1), (0, 1), (1, 0), (-1, 0), (0.7, -1), (-0.7, -1), (0.7, 1), (-0.7, 1)
_GAPS = 14, 32, 54


class Tag(NamedTuple):
    text: str
    tone: Tone


def paint_tags(painter: QPainter, tags: Mapping[int, Tag], pixels: Pixels, within: QRectF) -> None:
    """In the order given, each close by, where it hides few people and no other tag."""
    font = painter.font()
    font.setPixelSize(11)
    font.setBold(True)
    painter.setFont(font)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    metrics = QFontMetricsF(font)
    taken = [QRectF(QPointF(*pixels[USER]) - QPointF(14, 12), QSizeF(28, 42))]  # With the label below.
    for person, tag in tags.items():
        at = QPointF(*pixels[person])
        text = metrics.elidedText(" ".join(tag.text.split()), Qt.TextElideMode.ElideRight, _WIDEST)
        places = _places(at, metrics.horizontalAdvance(text) + 14)
        free = [box for box in places if within.contains(box) and not any(map(box.intersects, taken))]
        if free and within.contains(at):
            taken.append(
                box := min(free, key=lambda box: _hidden_by(box, pixels) + QLineF(box.center(), at).length() / 30)
            )
            line = QLineF(box.center(), at)
            line.setLength(line.length() - 6)
            ink = QColor(theme.colours.tone[tag.tone])
            painter.setPen(QPen(ink, 1.4, Qt.PenStyle.DotLine))  # Unlike a link.
            painter.drawLine(line)
            painter.setPen(ink)
            painter.setBrush(QColor(theme.colours.wash[tag.tone]))
            painter.drawRoundedRect(box, _HEIGHT / 2, _HEIGHT / 2)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def _places(at: QPointF, width: float) -> list[QRectF]:
    centred = QRectF(at.x() - width / 2, at.y() - _HEIGHT / 2, width, _HEIGHT)
    return [centred.translated(x * (width / 2 + gap), y * (_HEIGHT / 2 + gap)) for gap in _GAPS for x, y in _DIRECTIONS]


def _hidden_by(box: QRectF, pixels: Pixels) -> int:
    reach = box.width() / 2 + _CLEARANCE, box.height() / 2 + _CLEARANCE
    return int(np.count_nonzero((np.abs(pixels - (box.center().x(), box.center().y())) < reach).all(axis=1)))
