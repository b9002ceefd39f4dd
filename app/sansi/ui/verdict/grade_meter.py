from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sansi.check.verdict import TOP_GRADE
from sansi.ui.theme import theme
from sansi.ui.tokens import Tone

_GAP = 4


class GradeMeter(QWidget):
    """A step for each grade. With grade 0, for a draft that has not been checked, none is filled."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(5)
        self.change(0, "neutral")

    def change(self, grade: int, tone: Tone) -> None:
        self._grade, self._tone = grade, tone
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step = (self.width() + _GAP) / TOP_GRADE
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for index in range(TOP_GRADE):
                painter.setBrush(QColor(theme.colours.tone[self._tone] if index < self._grade else theme.colours.line))
                painter.drawRoundedRect(QRectF(index * step, 0, step - _GAP, self.height()), 2.5, 2.5)
