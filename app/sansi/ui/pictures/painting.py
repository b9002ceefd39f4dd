"""A picture with its findings outlined, and how its state is put."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from sansi.check import explain
from sansi.i18n import tr
from sansi.ui.pictures.attachments import Attachment, Version
from sansi.ui.tokens import LIGHT, Tone


def paint_version(painter: QPainter, version: Version, box: QRectF, pen_width: float) -> None:
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(box, version.preview)
    colour = QColor(LIGHT.category["identifier"])  # The picture does not change with the theme.
    wash = QColor(colour)
    wash.setAlphaF(0.14)
    painter.setBrush(wash)
    for outline in version.outlines:
        scale = box.width() / version.size[0]
        polygon = QPolygonF([box.topLeft() + QPointF(x, y) * scale for x, y in outline])
        painter.setPen(QPen(colour, pen_width))
        painter.drawPolygon(polygon)


def state_of(attachment: Attachment) -> tuple[Tone, str, str]:
    """Its tone, its icon and a few words."""
    if not (verdict := attachment.verdict):
        return "neutral", "sync", tr("ui_pictures.covering" if attachment.wants_cover else "ui_verdict.checking")
    words = explain.describe_level(verdict)
    if attachment.copy:
        words = tr("ui_pictures.copy_checked", level=words)
    level = verdict.level
    return ("warn", "unseen", words) if level == "unchecked" else (level, level, words)
