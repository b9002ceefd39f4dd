from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sansi.check.explain import describe_channels
from sansi.check.verdict import CHANNELS, Verdict
from sansi.i18n import tr
from sansi.ui.theme import theme

_ROW = 23
_BAR = 6
_GAP = 12


class ChannelChart(QWidget):
    """A named bar for each channel's share of the risk."""

    def __init__(self) -> None:
        super().__init__()
        self.shares = dict.fromkeys(CHANNELS, 0.0)
        self.setFixedHeight(_ROW * len(CHANNELS))
        font = self.font()
        font.setPixelSize(13)
        self.setFont(font)

    def show_verdict(self, verdict: Verdict) -> None:
        self.shares = verdict.channels
        self.setAccessibleName(describe_channels(verdict))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours
        names = {channel: tr(f"verdict.channel_{channel}") for channel in CHANNELS}
        left = max(map(self.fontMetrics().horizontalAdvance, names.values())) + _GAP
        length = self.width() - left - self.fontMetrics().horizontalAdvance("100%") - _GAP
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, channel in enumerate(CHANNELS):
                share = self.shares[channel]
                line = QRectF(0, index * _ROW, self.width(), _ROW)
                painter.setPen(QColor(colours.ink if share else colours.muted))
                painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, names[channel])
                painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, f"{share:.0%}")
                painter.setPen(Qt.PenStyle.NoPen)
                for colour, part in (colours.sunken, 1), (colours.channel[channel], share):
                    painter.setBrush(QColor(colour))
                    bar = QRectF(left, line.center().y() - _BAR / 2, length * part, _BAR)
                    painter.drawRoundedRect(bar, _BAR / 2, _BAR / 2)
