from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget


class Flow(QWidget):
    """A row of small widgets that goes on in the next line when it runs out of room."""

    def __init__(self, *items: QWidget, gap: int = 6) -> None:
        super().__init__()
        self._items, self._gap = items, gap
        for item in items:
            item.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        corner, bottom = QPoint(), 0
        height = max(item.sizeHint().height() for item in self._items)
        for item in self._items:
            size = QSize(item.sizeHint().width(), height)
            if corner.x() and corner.x() + size.width() > self.width():
                corner = QPoint(0, bottom + self._gap)
            item.setGeometry(QRect(corner, size))
            bottom = max(bottom, corner.y() + size.height())
            corner += QPoint(size.width() + self._gap, 0)
        self.setFixedHeight(bottom)
