"""The marks under a draft's findings. They are painted over the text, so the document and its undo are not touched."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextBlock
from PySide6.QtWidgets import QPlainTextEdit

from sansi.check.verdict import WARN_GRADE, Finding
from sansi.ui.compose.edits import after_edit, edit_between, to_utf16
from sansi.ui.theme import theme

_MOST = 300  # Past this, moving them all on each keystroke would be felt. The gravest are kept.


class Underlines:
    def __init__(self, box: QPlainTextEdit) -> None:
        self.findings: list[Finding] = []
        self._box = box
        self._text = ""

    def follow(self, text: str) -> None:
        if self.findings:
            self.findings = after_edit(self.findings, edit_between(self._text, text))
        self._text = text

    def replace(self, findings: Sequence[Finding]) -> None:
        in_text = sorted((each for each in findings if not each.in_place), key=lambda each: -each.grade)
        if in_text[:_MOST] != self.findings:
            self.findings = in_text[:_MOST]
            self._box.viewport().update()

    def add(self, findings: Sequence[Finding]) -> None:
        """Beside those that are there, until the full check replaces them all."""
        places = {(each.start, each.end) for each in self.findings}
        self.replace([*self.findings, *(each for each in findings if (each.start, each.end) not in places)])

    def at(self, point: QPoint) -> Finding | None:
        return next((finding for finding, box in self.boxes() if box.contains(point)), None)

    def paint(self) -> None:
        with QPainter(self._box.viewport()) as painter:
            for finding, box in self.boxes():
                colour = QColor(theme.colours.category[finding.category])
                grave = finding.grade >= WARN_GRADE
                style = Qt.PenStyle.SolidLine if grave else Qt.PenStyle.DotLine
                painter.setPen(QPen(colour, 2, style, Qt.PenCapStyle.FlatCap))
                painter.drawLine(QLineF(box.bottomLeft(), box.bottomRight()))
                if grave:
                    colour.setAlphaF(0.12)
                    painter.fillRect(box, colour)

    def boxes(self) -> Iterator[tuple[Finding, QRectF]]:
        """A box for each line of each finding in the paragraphs in view."""
        if not self.findings:
            return
        position = to_utf16(self._text)
        spans = [(finding, position(finding.start), position(finding.end)) for finding in self.findings]
        block = self._box.firstVisibleBlock()
        while block.isValid() and self._origin(block).y() < self._box.viewport().height():
            first, last = block.position(), block.position() + block.length()
            for finding, start, end in spans:
                if start < last and end > first:
                    yield from ((finding, box) for box in self._in_block(block, start, end))
            block = block.next()

    def _origin(self, block: QTextBlock) -> QPointF:
        return self._box.blockBoundingGeometry(block).translated(self._box.contentOffset()).topLeft()

    def _in_block(self, block: QTextBlock, start: int, end: int) -> Iterator[QRectF]:
        origin = self._origin(block)
        layout = block.layout()
        start, end = max(start - block.position(), 0), min(end - block.position(), block.length() - 1)
        stretches = [(start, end)]
        if composing := layout.preeditAreaText():  # It is laid out with the text, but is no part of it yet.
            at, length = layout.preeditAreaPosition(), to_utf16(composing)(len(composing))
            stretches = [(start, min(end, at)), (max(start, at) + length, end + length)]
        for start, end in stretches:
            while start < end and (line := layout.lineForTextPosition(start)).isValid():
                stop = min(end, line.textStart() + line.textLength())
                if stop <= start:
                    break
                left, right = line.cursorToX(start)[0], line.cursorToX(stop)[0]  # type: ignore[index]
                yield QRectF(left, line.y() + 1, right - left, line.height() - 2).translated(origin)
                start = stop
