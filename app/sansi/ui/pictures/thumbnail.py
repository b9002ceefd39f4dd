from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from sansi.i18n import tr
from sansi.ui.icons import paint_icon
from sansi.ui.pictures.attachments import Attachment
from sansi.ui.pictures.painting import paint_version, state_of
from sansi.ui.theme import theme
from sansi.ui.widgets.text import tip

SIDE = 68
_BADGE = 22


class Thumbnail(QAbstractButton):
    def __init__(self, attachment: Attachment) -> None:
        super().__init__()
        self.attachment = attachment
        self.setFixedSize(SIDE, SIDE)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def follow(self, number: int) -> None:
        name = tr("pictures.number", number=number)
        self.setAccessibleName(name)
        self.setAccessibleDescription(words := state_of(self.attachment)[2])
        self.setToolTip(tip(f"{name}\n{words}"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, version = theme.colours, self.attachment.shown
        tone, icon, _ = state_of(self.attachment)
        frame = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        rounded = QPainterPath()
        rounded.addRoundedRect(frame, 8, 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(rounded, QColor(colours.sunken))
            if version.preview.isNull():
                paint_icon(painter, "picture", colours.muted, frame.adjusted(20, 20, -20, -20))
            else:
                box = QRectF()
                box.setSize(
                    QSizeF(version.preview.size()).scaled(frame.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
                )
                box.moveCenter(frame.center())
                painter.setClipPath(rounded)
                paint_version(painter, version, box, 1)
                painter.setClipping(False)
            edge = colours.accent if self.hasFocus() else colours.tone[tone] if tone == "warn" else colours.line
            painter.strokePath(rounded, QPen(QColor(edge), 2))
            badge = QRectF(SIDE - _BADGE - 4, SIDE - _BADGE - 4, _BADGE, _BADGE)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.card))
            painter.drawEllipse(badge)
            paint_icon(painter, icon, colours.tone[tone], badge.adjusted(3, 3, -3, -3))
