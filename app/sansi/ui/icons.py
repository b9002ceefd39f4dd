"""The line icons of `resources/icons/`, in any colour and sharp on any screen."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from sansi.bundled import RESOURCES


def paint_icon(painter: QPainter, name: str, colour: str, box: QRectF) -> None:
    _renderer(name, colour).render(painter, box)


@cache
def icon(name: str, colour: str, size: int = 16, gap: int = 0) -> QIcon:
    """`gap` is room on the right: Qt sets a button's text too close to its icon."""
    made = QIcon()
    for ratio in 1, 2, 3:
        pixmap = QPixmap((size + gap) * ratio, size * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_icon(painter, name, colour, QRectF(0, 0, size, size))
        made.addPixmap(pixmap)
    return made


def app_icon() -> QIcon:
    return QIcon(str(RESOURCES / "icons" / "sansi.svg"))


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_bytes()
    return QSvgRenderer(drawing.replace(b"currentColor", colour.encode()))
