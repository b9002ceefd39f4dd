from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from sansi.ui.widgets.label import Label
from sansi.ui.widgets.text import announce

_SHOWN_MS = 4000
_ABOVE_EDGE = 84


class Toast(Label):
    """Confirms what went well, and goes by itself. What went wrong belongs in a Banner."""

    def __init__(self, over: QWidget) -> None:
        super().__init__(wrap=False)
        self.setParent(over)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._over = over
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def tell(self, text: str) -> None:
        self.say(text)
        self.adjustSize()
        self.move((self._over.width() - self.width()) // 2, self._over.height() - self.height() - _ABOVE_EDGE)
        self.raise_()
        self._timer.start()
        announce(self, text)
