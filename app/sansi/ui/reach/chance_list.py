from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from sansi.ui.theme import theme
from sansi.ui.widgets.text import tip

_Index = QModelIndex | QPersistentModelIndex


class Line(NamedTuple):
    text: str
    figure: str = ""
    detail: str = ""
    person: int | None = None  # Without one it is a heading.


class ChanceList(QListWidget):
    """People under headings, each with a chance and perhaps a second line."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self.setItemDelegate(_Painter(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setMinimumHeight(120)
        self.itemSelectionChanged.connect(self._choose)

    def sizeHint(self) -> QSize:
        return self.minimumSize()  # It takes the room that the text above it leaves.

    def show_lines(self, lines: Iterable[Line]) -> None:
        if (lines := list(lines)) == self.lines:
            return
        with QSignalBlocker(self):
            self.clear()
            self.lines = lines
            for line in lines:
                item = QListWidgetItem(f"{line.text} {line.detail}  {line.figure}", self)
                item.setToolTip(tip(item.text()))
                item.setSizeHint(QSize(0, 44 if line.detail else 28))
                if line.person is None:
                    item.setFlags(Qt.ItemFlag.NoItemFlags)

    def mark(self, person: object) -> None:
        with QSignalBlocker(self):
            self.setCurrentRow(
                next((row for row, line in enumerate(self.lines) if person and line.person == person), -1)
            )

    def _choose(self) -> None:
        if self.selectedItems():
            self.chosen.emit(self.lines[self.row(self.selectedItems()[0])].person)


class _Painter(QStyledItemDelegate):
    def __init__(self, owner: ChanceList) -> None:
        super().__init__(owner)
        self._owner = owner

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        line, colours = self._owner.lines[index.row()], theme.colours
        painter.save()
        painter.setOpacity(1 if self._owner.isEnabled() else 0.35)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(colours.wash["info"]))
        small = QFont(option.font)
        small.setPixelSize(12)
        small.setBold(line.person is None)
        first = option.rect.adjusted(4, 0, -6, 0)
        first.setHeight(28)
        room = first.adjusted(0, 0, -QFontMetrics(small).horizontalAdvance(f"{line.figure}  "), 0)
        heading = line.person is None
        for text, box, font, colour, side in (
            (
                line.text,
                room,
                small if heading else option.font,
                colours.muted if heading else colours.ink,
                Qt.AlignmentFlag.AlignLeft,
            ),
            (line.figure, first, small, colours.muted, Qt.AlignmentFlag.AlignRight),
            (line.detail, first.translated(0, 18), small, colours.muted, Qt.AlignmentFlag.AlignLeft),
        ):
            painter.setFont(font)
            painter.setPen(QColor(colour))
            fitted = QFontMetrics(font).elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, fitted)
        painter.restore()
