from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from sansi.ui.tokens import GAP
from sansi.ui.widgets.layout import Item, column


class Scroller(QScrollArea):
    """A column that scrolls when the window is too low for it."""

    def __init__(self, *items: Item, gap: int = GAP) -> None:
        super().__init__()
        content = QWidget()
        content.setObjectName("content")
        self.body = column(*items, gap=gap, on=content)
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.verticalScrollBar().rangeChanged.connect(self._take_focus_if_scrolling)

    def _take_focus_if_scrolling(self, least: int, most: int) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if most > least else Qt.FocusPolicy.NoFocus)
