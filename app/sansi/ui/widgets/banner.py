from PySide6.QtWidgets import QFrame

from sansi.i18n import tr
from sansi.ui.theme import restyle
from sansi.ui.tokens import SMALL, Tone
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.glyph import Glyph
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add, clear, row
from sansi.ui.widgets.text import announce


class Banner(QFrame):
    """A message that stays, with what can be done about it. It is hidden until `tell`."""

    def __init__(self, *, closable: bool = False) -> None:
        super().__init__()
        self.label = Label()
        self._glyph = Glyph("info")
        self._actions = row(gap=SMALL)
        layout = row(self._glyph, self.label, self._actions, gap=10, on=self)
        layout.setContentsMargins(14, 8, 8, 8)
        layout.setStretchFactor(self.label, 1)
        layout.addStrut(32)
        if closable:
            add(layout, Button.of_icon("close", tr("ui.close"), self.hide))
        self.hide()

    def tell(self, text: str, tone: Tone = "info", *actions: Button, icon: str = "") -> None:
        self.label.setText(text)
        self._glyph.change(icon or tone, tone)
        clear(self._actions)
        add(self._actions, *actions)
        restyle(self, tone=tone)
        self.show()
        announce(self, text)
