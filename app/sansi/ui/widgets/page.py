from PySide6.QtWidgets import QWidget

from sansi.ui.tokens import MARGIN
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, column, row


class Page(QWidget):
    """A title, with room for controls in the `header`, above a `body`."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.header = row(Label(title, "title", wrap=False), STRETCH, gap=8)
        self.header.addStrut(34)
        self.body = column(self.header, gap=14, on=self)
        self.body.setContentsMargins(MARGIN, 8, MARGIN, 24)
