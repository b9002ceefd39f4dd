from PySide6.QtWidgets import QFrame

from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import column


class Quote(QFrame):
    """Someone's words under their source, beside a stroke in the colour of a category or a channel."""

    def __init__(self, source: str, text: str, colour: str) -> None:
        super().__init__()
        self.setProperty("colour", colour)
        column(Label(source, "small"), Label(text), gap=1, on=self).setContentsMargins(10, 0, 0, 0)
