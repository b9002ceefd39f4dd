from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from sansi.ui.theme import restyle
from sansi.ui.tokens import Tone

Role = Literal["display", "title", "headline", "strong", "body", "muted", "small", "caption"]


class Label(QLabel):
    """Plain text, whatever it holds."""

    def __init__(self, text: str = "", role: Role = "body", *, wrap: bool = True, tone: Tone | None = None) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setProperty("tone", tone)
        if wrap:
            self.setWordWrap(True)
            self.setMinimumWidth(1)  # Or one long word would widen the window.

    def say(self, text: str) -> None:
        """With nothing to say it takes no room."""
        self.setText(text)
        self.setVisible(bool(text))

    def set_tone(self, tone: Tone | None) -> None:
        restyle(self, tone=tone)
