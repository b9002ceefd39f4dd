from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sansi.ui.icons import paint_icon
from sansi.ui.theme import theme


class Avatar(QWidget):
    """The first character of a name, in a disc. No picture is fetched."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self._initial = ""
        self.setFixedSize(size, size)
        font = self.font()
        font.setPixelSize(round(size * 0.46))
        self.setFont(font)

    def show_name(self, name: str) -> None:
        self._initial = name.strip()[:1].upper()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.accent if self._initial else colours.line))
            painter.drawEllipse(self.rect())
            if self._initial:
                painter.setPen(QColor(colours.on_accent))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self._initial)
            else:
                inset = self.width() / 5
                paint_icon(
                    painter, "account", colours.muted, self.rect().toRectF().adjusted(inset, inset, -inset, -inset)
                )
