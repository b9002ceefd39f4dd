from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sansi.ui.pictures.attachments import Version
from sansi.ui.pictures.painting import paint_version

_LONG = 2.5  # A picture so much higher than wide is scrolled, where another is shown whole.
_LONG_WIDTH = 420


class Canvas(QWidget):
    def __init__(self, width: int, height: int) -> None:
        super().__init__()
        self._room = width, height
        self._version = Version()

    def show_version(self, version: Version) -> None:
        self._version = version
        width, height = max(1, version.preview.width()), max(1, version.preview.height())
        is_long = height > _LONG * width
        scale = min(1, _LONG_WIDTH / width if is_long else min(self._room[0] / width, self._room[1] / height))
        self.setFixedSize(round(width * scale), round(height * scale))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_version(painter, self._version, QRectF(self.rect()), 2)
