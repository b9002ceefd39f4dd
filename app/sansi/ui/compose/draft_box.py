from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QKeySequence, QPaintEvent, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QToolTip

from sansi.check.explain import describe_finding
from sansi.errors import InputError
from sansi.i18n import tr
from sansi.ui.compose.underlines import Underlines
from sansi.ui.pictures.intake import has_pictures
from sansi.ui.widgets.text import tip

_REVISION = int(QTextFormat.Property.UserProperty)


class DraftBox(QPlainTextEdit):
    edited = Signal()  # The text itself has changed: what an input method is still composing is not text.
    copied = Signal()
    refused = Signal(object)
    pasted_pictures = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self.underlines = Underlines(self)
        self.setAccessibleName(tr("ui_compose.draft"))
        self.setPlaceholderText(tr("ui_compose.placeholder"))
        self.setTabChangesFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(84)
        self.document().setDocumentMargin(2)
        self.textChanged.connect(self._notice_change)

    @property
    def revision(self) -> int:
        """That of the last `rewrite` that has not been undone."""
        return self.document().rootFrame().frameFormat().intProperty(_REVISION)

    def rewrite(self, text: str, revision: int) -> None:
        """One step for undo. The revision is kept in the document, so that undo and redo carry it along."""
        cursor = self.textCursor()
        cursor.beginEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(text)
        marked = self.document().rootFrame().frameFormat()
        marked.setProperty(_REVISION, revision)
        self.document().rootFrame().setFrameFormat(marked)
        cursor.endEditBlock()
        self.setTextCursor(cursor)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        if has_pictures(source):
            return True
        # Any other dropped file is left to the window: its path is nothing to post.
        return super().canInsertFromMimeData(source) and not any(url.isLocalFile() for url in source.urls())

    def insertFromMimeData(self, source: QMimeData) -> None:
        from sansi.check.checker import MAX_LENGTH

        length = len(self.text) - len(self.textCursor().selectedText()) + len(source.text())
        if has_pictures(source):
            self.pasted_pictures.emit(source)
        elif length > MAX_LENGTH:
            self.refused.emit(InputError("input.too_long", length=length, limit=MAX_LENGTH))
        else:
            super().insertFromMimeData(source)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copied.emit()
        super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.underlines.paint()
        super().paintEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            finding = self.underlines.at(event.pos())
            QToolTip.showText(event.globalPos(), tip(describe_finding(finding)) if finding else "", self)
            return True
        return super().viewportEvent(event)

    def _notice_change(self) -> None:
        text = self.toPlainText()
        if len(text.encode("utf-16-le", "surrogatepass")) // 2 < self.document().characterCount() - 1:
            self._keep_only(text)
        elif text != self.text:
            self.text = text
            self.underlines.follow(text)
            self.edited.emit()

    def _keep_only(self, text: str) -> None:
        """Half an emoji does not reach Python, and would put every underline after it out of place."""
        cursor = self.textCursor()
        from_end = self.document().characterCount() - 1 - cursor.position()
        cursor.joinPreviousEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(text)
        cursor.endEditBlock()
        cursor.setPosition(max(0, cursor.position() - from_end))
        self.setTextCursor(cursor)
