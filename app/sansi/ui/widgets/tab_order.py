"""Tab follows the layout. Left to itself, Qt would visit a control that was added later after all the others."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

_Place = tuple[int, ...]  # The index in each layout on the way down to a widget.


def order_tabs(root: QWidget) -> None:
    for before, after in pairwise(tab_stops(root)):
        QWidget.setTabOrder(before, after)


def tab_stops(widget: QWidget) -> Iterator[QWidget]:
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
    children = [child for child in widget.children() if isinstance(child, QWidget)]
    places = dict(_places(layout, children, ())) if (layout := widget.layout()) else {}
    for child in sorted(children, key=lambda child: places.get(child, ())):
        if child.isVisible() and not child.isWindow():
            yield from tab_stops(child)


def _places(layout: QLayout, widgets: list[QWidget], way: _Place) -> Iterator[tuple[QWidget, _Place]]:
    yield from ((each, (*way, layout.indexOf(each))) for each in widgets if layout.indexOf(each) >= 0)
    for inner in layout.children():
        if isinstance(inner, QLayout):
            yield from _places(inner, widgets, (*way, layout.indexOf(inner)))
