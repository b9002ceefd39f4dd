from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from sansi.audit.looks import COLOURS
from sansi.audit.scores import STEPS, Month, year_starts
from sansi.i18n import tr
from sansi.ui.audit.row_list import write
from sansi.ui.theme import theme

_AXIS = 38
_LABEL = 56
_WIDEST_BAR = 22


class CourseChart(QWidget):
    """A bar for each month's private share, and a line for that of the timeline so far."""

    def __init__(self, course: Sequence[Month]) -> None:
        super().__init__()
        self._course = course
        self.setFixedHeight(132)
        self.setMouseTracking(True)
        self.setAccessibleName(tr("audit.course"))
        self.setAccessibleDescription("; ".join(_told(month) for month in course[-12:]))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, plot = theme.colours, self._plot()
        step = plot.width() / len(self._course)

        def at(place: int, share: float) -> QPointF:
            return QPointF(plot.left() + (place + 0.5) * step, plot.bottom() - share * plot.height())

        with QPainter(self) as painter:
            for share in 0, *STEPS, 1:
                y = round(at(0, share).y())
                painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), colours.line)
                write(painter, QRectF(0, y - 7, _AXIS - 6, 14), f"{share:.0%}", colours.muted, 11, right=True)
            for place, text in year_starts(self._course, max(1, int(plot.width() / _LABEL) - 1)):
                width = painter.fontMetrics().horizontalAdvance(text) + 2.0
                left = min(at(place, 0).x() - width / 2, self.width() - width)
                write(painter, QRectF(left, plot.bottom() + 4, width, 14), text, colours.muted, 11)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            width = min(step * 0.7, _WIDEST_BAR)
            for place, month in enumerate(self._course):
                if month.tally.posts:
                    colour, height = QColor(COLOURS[month.tally.score]), max(month.tally.share * plot.height(), 1.5)
                    colour.setAlphaF(1 if month.tally.score else 0.4)
                    painter.fillRect(
                        QRectF(at(place, 0).x() - width / 2, plot.bottom() - height, width, height), colour
                    )
            painter.setPen(QPen(QColor(colours.accent), 2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            so_far = enumerate(month.so_far for month in self._course)
            painter.drawPolyline([at(place, tally.share) for place, tally in so_far if tally.score])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = (event.position().x() - _AXIS) / self._plot().width() * len(self._course)
        text = _told(self._course[int(place)]) if 0 <= place < len(self._course) else ""
        QToolTip.showText(event.globalPosition().toPoint(), text, self)

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_AXIS, 8, 0, -20)


def _told(month: Month) -> str:
    return tr("audit.month", month=month.name, private=month.tally.private, posts=month.tally.posts)
