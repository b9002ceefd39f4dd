from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sansi.ui.icons import paint_icon
from sansi.ui.theme import theme
from sansi.ui.tokens import Tone


class Glyph(QWidget):
    """An icon by itself. Each tone has an icon of its own name, so that colour is never the only sign."""

    def __init__(self, name: str, tone: Tone = "neutral", size: int = 18) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.change(name, tone)

    def change(self, name: str, tone: Tone) -> None:
        self.name, self.tone = name, tone
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_icon(painter, self.name, theme.colours.tone[self.tone], QRectF(self.rect()))
