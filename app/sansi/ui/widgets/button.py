from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy

from sansi.ui.icons import icon
from sansi.ui.theme import theme
from sansi.ui.widgets.text import caption, tip

Kind = Literal["primary", "plain", "quiet", "danger", "chip", "link", "navigation"]
_ICON = 16


class Button(QPushButton):
    def __init__(
        self, text: str, on_click: Callable[[], object] | None = None, kind: Kind = "plain", *, icon: str = ""
    ) -> None:
        super().__init__(caption(text))
        self._icon = icon
        self._on_click = on_click
        self.setProperty("kind", kind)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the cursor in the draft.
        self.setAutoDefault(True)  # Enter presses it, as well as Space.
        if kind != "navigation":
            self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._click)
        if icon:
            self._paint_icon()
            theme.changed.connect(self._paint_icon)

    @classmethod
    def of_icon(cls, icon: str, name: str, on_click: Callable[[], object] | None = None) -> "Button":
        """Its name is left to the tool tip and the screen reader."""
        button = cls("", on_click, "quiet")
        button.show_icon(icon, name)
        theme.changed.connect(button._paint_icon)
        return button

    def show_icon(self, icon: str, name: str) -> None:
        self._icon = icon
        self._paint_icon()
        self.setAccessibleName(name)
        self.setToolTip(tip(name))

    def _click(self) -> None:
        if self._on_click:
            self._on_click()

    def _paint_icon(self) -> None:
        kind = self.property("kind")
        colours = theme.colours
        colour = {"primary": colours.on_accent, "danger": colours.tone["warn"]}.get(kind, colours.muted)
        gap = 8 if kind == "navigation" else 3 if self.text() else 0
        self.setIcon(icon(self._icon, colour, _ICON, gap))
        self.setIconSize(QSize(_ICON + gap, _ICON))
