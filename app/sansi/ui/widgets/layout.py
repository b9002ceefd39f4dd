"""Rows and columns in one expression."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

from sansi.ui.tokens import GAP

STRETCH = None
Item = QWidget | QLayout | int | None  # A number is that much space, and STRETCH takes what is left.


def row(*items: Item, gap: int = GAP, margin: int = 0, on: QWidget | None = None) -> QBoxLayout:
    return _fill(QHBoxLayout(on) if on else QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = GAP, margin: int = 0, on: QWidget | None = None) -> QBoxLayout:
    return _fill(QVBoxLayout(on) if on else QVBoxLayout(), items, gap, margin)


def add(layout: QBoxLayout, *items: Item) -> None:
    for item in items:
        if isinstance(item, QWidget):
            layout.addWidget(item)
            # Qt would show it only after the next paint, which flickers.
            parent = item.parentWidget()
            if parent and parent.isVisible() and not item.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
                item.show()
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        elif item is STRETCH:
            layout.addStretch(1)
        else:
            layout.addSpacing(item)


def clear(layout: QLayout) -> None:
    """Delete all that is in it."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def _fill(layout: QBoxLayout, items: tuple[Item, ...], gap: int, margin: int) -> QBoxLayout:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    add(layout, *items)
    return layout
