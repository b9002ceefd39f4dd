from PySide6.QtWidgets import QFrame

from sansi.ui.tokens import GAP, PAD, Tone
from sansi.ui.widgets.layout import Item, column


class Card(QFrame):
    """A sheet that holds a column. With a tone it is a tinted panel, to go inside another."""

    def __init__(self, *items: Item, tone: Tone | None = None, gap: int = GAP, margin: int = PAD) -> None:
        super().__init__()
        self.setProperty("tone", tone)
        self.body = column(*items, gap=gap, margin=margin, on=self)
