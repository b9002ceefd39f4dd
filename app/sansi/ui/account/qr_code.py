import segno
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sansi.i18n import tr

_SIZE = 240


class QrCode(QWidget):
    """Black on white in either theme: Weibo's app does not read an inverted code."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[int]] = []
        self.setFixedSize(_SIZE, _SIZE)
        self.setAccessibleName(tr("ui_account.qr_code"))

    @staticmethod
    def encode(text: str) -> list[list[int]]:
        """Slower than a frame."""
        return [list(row) for row in segno.make_qr(text, error="L").matrix_iter(border=4)]

    def show_rows(self, rows: list[list[int]]) -> None:
        self.rows = rows
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step = _SIZE // max(len(self.rows), 1)
        inset = (_SIZE - step * len(self.rows)) // 2
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            for y, row in enumerate(self.rows):
                for x, dark in enumerate(row):
                    if dark:
                        painter.fillRect(QRect(inset + x * step, inset + y * step, step, step), Qt.GlobalColor.black)
