"""A score as a shape, and a private share with its interval on the scale of the scores."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sansi.audit.looks import COLOURS, SHAPES
from sansi.audit.scores import STEPS, Tally
from sansi.ui.friends.map_node import paint_shape
from sansi.ui.theme import theme


def paint_score(painter: QPainter, score: int | None, centre: QPointF, radius: float) -> None:
    paint_shape(painter, SHAPES[score], COLOURS[score], centre, radius)


def paint_scale(painter: QPainter, box: QRectF, tally: Tally) -> None:
    """The dot is as high as the box."""
    radius = box.height() / 2
    track = box.adjusted(radius, radius * 0.4, -radius, -radius * 0.4)

    def at(share: float) -> float:
        return track.left() + share * track.width()

    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.colours.line))
    painter.drawRoundedRect(track, track.height() / 2, track.height() / 2)
    for step in STEPS:
        painter.fillRect(QRectF(round(at(step)), box.top(), 1, box.height()), theme.colours.edge)
    if tally.score:
        colour, (low, high) = QColor(COLOURS[tally.score]), tally.interval
        painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 120))
        band = QRectF(at(low), track.top(), at(high) - at(low), track.height())
        painter.drawRoundedRect(band, track.height() / 2, track.height() / 2)
        painter.setBrush(colour)
        painter.drawEllipse(QPointF(at(tally.share), box.center().y()), radius, radius)


class ScoreShape(QWidget):
    def __init__(self, score: int | None, size: int) -> None:
        super().__init__()
        self._score = score
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_score(painter, self._score, QRectF(self.rect()).center(), self.width() * 0.38)


class ShareScale(QWidget):
    def __init__(self, tally: Tally) -> None:
        super().__init__()
        self._tally = tally
        self.setFixedHeight(12)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_scale(painter, QRectF(self.rect()), self._tally)
