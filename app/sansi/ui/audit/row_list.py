"""A list that paints only the rows in sight, so that its length costs nothing."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from sansi.ui.theme import theme

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_Flag = QItemSelectionModel.SelectionFlag


class _Model(QAbstractListModel):
    def __init__(self, spoken: Callable[[Any], str]) -> None:
        super().__init__()
        self.items: Sequence[Any] = ()
        self._spoken = spoken

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return self._spoken(self.items[index.row()]) if role == Qt.ItemDataRole.AccessibleTextRole else None


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: _Model, paint_row: Callable[[QPainter, QRectF, Any], None]) -> None:
        super().__init__()
        self._model, self._paint_row = model, paint_row

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            painter.setPen(QColor(theme.colours.accent) if focused else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.colours.wash["info"]))
            painter.drawRoundedRect(box.adjusted(0.5, 1.5, -0.5, -1.5), 8, 8)
        elif index.row() + 1 < len(self._model.items):
            painter.fillRect(QRectF(box.left() + 10, box.bottom() - 1, box.width() - 20, 1), theme.colours.line)
        self._paint_row(painter, box.adjusted(10, 9, -10, -8), self._model.items[index.row()])
        painter.restore()


class RowList(QTableView, Generic[T]):
    """A table of one column, because a list view asks its model about every row whenever it is laid out."""

    picked = Signal()

    def __init__(
        self, name: str, height: int, paint_row: Callable[[QPainter, QRectF, T], None], spoken: Callable[[T], str]
    ) -> None:
        super().__init__()
        self._model = _Model(spoken)
        self._delegate = _Delegate(self._model, paint_row)
        self.setModel(self._model)
        self.setItemDelegate(self._delegate)
        self.setAccessibleName(name)
        self.setProperty("kind", "rows")
        self.setShowGrid(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(20)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(height)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.selectionModel().selectionChanged.connect(self.picked)

    @property
    def items(self) -> Sequence[T]:
        return self._model.items

    def show_items(self, items: Sequence[T], chosen: Sequence[int] = (), *, keep_place: bool = False) -> None:
        """`chosen` are rows, in order."""
        place = self.verticalScrollBar().value() if keep_place else 0
        self._model.beginResetModel()
        self._model.items = items
        self._model.endResetModel()
        self.updateGeometries()
        selection = QItemSelection()
        for _, run in groupby(enumerate(chosen), key=lambda pair: pair[1] - pair[0]):
            rows = [row for _, row in run]
            selection.select(self._model.index(rows[0]), self._model.index(rows[-1]))
        if chosen:
            self.selectionModel().setCurrentIndex(self._model.index(chosen[0]), _Flag.NoUpdate)
            self.selectionModel().select(selection, _Flag.Select)
        else:
            self.picked.emit()
        self.verticalScrollBar().setValue(place)

    def chosen(self) -> list[T]:
        selection = self.selectionModel().selection()
        ranges = sorted((selection.at(at).top(), selection.at(at).bottom()) for at in range(selection.count()))
        return [item for top, bottom in ranges for item in self.items[top : bottom + 1]]

    def keyboardSearch(self, search: str) -> None:
        """Qt would go through all rows for a typed letter."""


def write(painter: QPainter, box: QRectF, text: str, colour: str, size: int, *, right: bool = False) -> None:
    """One line, cut short if need be."""
    font = QFont(painter.font())
    font.setPixelSize(size)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    line = painter.fontMetrics().elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, int(box.width()))
    side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, line)
