"""Users' text stays text: Qt would take it for markup in a tool tip, and for a shortcut on a button or in a menu."""

from html import escape

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def tip(text: str) -> str:
    return f"<span>{escape(text)}</span>".replace("\n", "<br>")


def caption(text: str) -> str:
    return text.replace("&", "&&")


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say what has appeared away from the focus."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def clipped(text: str, length: int) -> str:
    """Its beginning, on one line."""
    return " ".join(text[:length].split()) + "…" * (len(text) > length)
