"""How one person looks on the map."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

Shape = Literal["circle", "square", "triangle", "diamond", "ring"]

_CORNERS = {
    "triangle": ((0, -1.25), (1.2, 0.9), (-1.2, 0.9)),
    "diamond": ((0, -1.25), (1.25, 0), (0, 1.25), (-1.25, 0)),
}


class MapNode(NamedTuple):
    label: str
    colour: str
    shape: Shape = "circle"  # So that colour is never the only sign.
    tip: str = ""
    size: float = 1  # The larger ones are also the first to get their labels.


def paint_shape(painter: QPainter, shape: Shape, colour: str, centre: QPointF, radius: float) -> None:
    path = QPainterPath()
    if shape in _CORNERS:
        path.addPolygon(QPolygonF([centre + QPointF(*corner) * radius for corner in _CORNERS[shape]]))
        path.closeSubpath()
    elif shape == "square":
        side = 1.8 * radius
        path.addRoundedRect(QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side), radius / 4, radius / 4)
    else:
        inset = 0.8 if shape == "ring" else 1
        path.addEllipse(centre, radius * inset, radius * inset)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if shape == "ring":
        painter.strokePath(path, QPen(QColor(colour), max(1, radius / 3)))
    else:
        painter.fillPath(path, QColor(colour))
        painter.strokePath(path, QPen(QColor(colour).darker(125), 0.8))


@lru_cache(1024)
def stamp(shape: Shape, colour: str, radius: float, pixel_ratio: float) -> QPixmap:
    """The shape in the middle of a square of three times its radius: quicker to draw than the shape itself."""
    pixmap = QPixmap(round(3 * radius * pixel_ratio), round(3 * radius * pixel_ratio))
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_shape(painter, shape, colour, QPointF(1.5, 1.5) * radius, radius)
    return pixmap
