from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sansi.ui.tokens import MARGIN, SMALL
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.glyph import Glyph
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, column, row


class EmptyState(QWidget):
    """Stands where there is nothing to show yet: says why, and offers the way on."""

    def __init__(self, icon: str, title: str, text: str, *actions: Button) -> None:
        super().__init__()
        labels = Label(title, "headline"), Label(text, "muted")
        for label in labels:
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        glyph = row(STRETCH, Glyph(icon, size=36), STRETCH)
        column(
            STRETCH,
            glyph,
            SMALL,
            *labels,
            SMALL,
            row(STRETCH, *actions, STRETCH),
            STRETCH,
            gap=SMALL,
            margin=MARGIN,
            on=self,
        )
