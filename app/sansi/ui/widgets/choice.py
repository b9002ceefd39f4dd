from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate


class Choice(QComboBox):
    """One of a few values, each with its text. `on_choice` hears only what the user chooses."""

    def __init__(self, name: str, texts: Mapping[Any, str], value: object, on_choice: Callable[[Any], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))  # The default one ignores the style sheet.
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for each, text in texts.items():
            self.addItem(text, each)
        self.select(value)
        self.activated.connect(lambda: on_choice(self.currentData()))

    def select(self, value: object) -> None:
        self.setCurrentIndex(self.findData(value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling past it must not change it.
