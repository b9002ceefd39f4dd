from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame

from sansi.i18n import tr
from sansi.ui.pages import PAGES
from sansi.ui.tokens import GAP, PAD
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.glyph import Glyph
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, column, row

_WIDTH = 196


class Navigation(QFrame):
    """The side bar: the seal, a button for each page, and a `foot`."""

    def __init__(self, show_page: Callable[[str], None]) -> None:
        super().__init__()
        self.setFixedWidth(_WIDTH)
        self._buttons: dict[str, Button] = {}
        for number, page in enumerate(PAGES, 1):
            button = Button(tr(page.title), partial(show_page, page.name), "navigation", icon=page.icon)
            button.setCheckable(True)
            button.setShortcut(QKeySequence(f"Ctrl+{number}"))
            button.setToolTip(button.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
            self._buttons[page.name] = button
        brand = row(10, Glyph("sansi", size=32), 10, Label(tr("ui.name"), "headline", wrap=False), STRETCH, gap=0)
        self.foot = column()
        column(10, brand, PAD, *self._buttons.values(), STRETCH, self.foot, gap=2, margin=GAP, on=self)

    def mark(self, name: str) -> None:
        for each, button in self._buttons.items():
            button.setChecked(each == name)
