from collections import Counter

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sansi.check.kinds import CATEGORIES, About, Category
from sansi.i18n import tr
from sansi.ui.audit.row_list import write
from sansi.ui.theme import theme

_ROW = 27
_COUNT = 46  # Room for the number after a bar.
_SIDES: tuple[About, ...] = ("self", "other")


class CategoryChart(QWidget):
    """For each category, a bar for the posts about the user and one for those about others."""

    chosen = Signal(str)

    def __init__(self, counts: Counter[tuple[Category, About]]) -> None:
        super().__init__()
        self._counts = counts
        self._names = [tr(f"verdict.category_{name}") for name in CATEGORIES]
        self.setFixedHeight(_ROW * (len(CATEGORIES) + 1))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("audit.categories"))
        self.setAccessibleDescription(
            "; ".join(
                f"{name} {tr(f'audit.about_{side}')} {counts[category, side]}"
                for name, category in zip(self._names, CATEGORIES, strict=True)
                for side in _SIDES
            )
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, most = theme.colours, max(self._counts.values(), default=1)
        indent = max(map(self.fontMetrics().horizontalAdvance, self._names)) + 12
        width = (self.width() - indent) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line, name in enumerate(self._names, 1):
                write(painter, QRectF(0, line * _ROW, indent, _ROW), name, colours.ink, 13)
            for number, side in enumerate(_SIDES):
                left = indent + number * width
                write(painter, QRectF(left, 0, width, _ROW), tr(f"audit.about_{side}"), colours.muted, 12)
                for line, category in enumerate(CATEGORIES, 1):
                    count, colour = self._counts[category, side], QColor(colours.category[category])
                    length = max(3, count / most * (width - _COUNT)) if count else 0
                    colour.setAlphaF(1 if side == "self" else 0.5)
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(colour)
                    painter.drawRoundedRect(QRectF(left, (line + 0.5) * _ROW - 5, length, 10), 3, 3)
                    beside = QRectF(left + length + 6 * bool(count), line * _ROW, _COUNT, _ROW)
                    write(painter, beside, f"{count:,}" if count else "–", colours.muted if count else colours.edge, 12)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if 0 <= (line := int(event.position().y() // _ROW) - 1) < len(CATEGORIES):
            self.chosen.emit(CATEGORIES[line])
