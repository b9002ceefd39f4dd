from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sansi.check.verdict import level_of
from sansi.i18n import tr
from sansi.ui.theme import theme

SIZE = 26


def paint_grade(painter: QPainter, box: QRectF, grade: int, *, active: bool = True) -> None:
    tone = level_of(grade) if active else "neutral"
    font = QFont(painter.font())
    font.setPixelSize(14)
    font.setWeight(QFont.Weight.DemiBold)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.colours.wash[tone]))
    painter.drawRoundedRect(box, 7, 7)
    painter.setFont(font)
    painter.setPen(QColor(theme.colours.tone[tone]))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(grade))
    painter.restore()


class GradeChip(QWidget):
    def __init__(self, grade: int, *, active: bool = True) -> None:
        super().__init__()
        self._grade, self._active = grade, active
        self.setFixedSize(SIZE, SIZE)
        self.setToolTip(tr("audit.grade_of", grade=grade))
        self.setAccessibleName(self.toolTip())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_grade(painter, QRectF(self.rect()), self._grade, active=self._active)
