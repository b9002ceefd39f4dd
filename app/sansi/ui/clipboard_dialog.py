from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from sansi.account import Post
from sansi.check.verdict import Verdict
from sansi.i18n import tr
from sansi.service.drafts import Draft
from sansi.ui.compose.safer_panel import preview
from sansi.ui.learning.controls import CorrectionControls
from sansi.ui.tasks import Task
from sansi.ui.verdict.view import VerdictView
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.dialog import Dialog
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, add, clear, column
from sansi.ui.widgets.scroller import Scroller
from sansi.ui.widgets.text import clipped
from sansi.ui.workspace import Workspace


class ClipboardDialog(Dialog):
    """The verdict on text from another app. The clipboard is read only here, and kept only if corrected."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        text = self._text = QGuiApplication.clipboard().text()
        super().__init__(parent, tr("ui.check_clipboard"), clipped(text, 60))
        self.setWindowModality(Qt.WindowModality.NonModal)
        self.cancel.setText(tr("ui.close"))
        self.view = VerdictView()
        self._workspace, self._checking = workspace, Task(self)
        self._offer, self._corrections = column(), CorrectionControls(workspace)
        add(self.view.controls, self._corrections)
        scroller = Scroller(Card(self.view), STRETCH)
        scroller.setFixedHeight(300)
        add(self.body, scroller, self._offer)
        if text.strip():
            self.view.show_checking()
            workspace.data_changed.connect(self._check)
            self._check()
        else:
            self.view.show_message("neutral", tr("ui.clipboard_empty"), tr("ui.clipboard_empty_text"))

    def _check(self) -> None:
        checker = self._workspace.checker
        self._checking.run(lambda: checker().check(self._text), self._show_verdict, self.view.show_failure)

    def _show_verdict(self, verdict: Verdict) -> None:
        self.view.show_verdict(verdict)
        self._corrections.follow(Post(text=self._text), verdict)
        clear(self._offer)
        if suggestion := verdict.suggestion:
            offer = Card(
                Label(tr("ui_compose.safer_wording"), "caption", tone="info"),
                Label(preview(Draft(self._text), suggestion)),
                Button(tr("ui.copy_wording"), lambda: self._copy(suggestion.text), "primary"),
                tone="info",
                gap=8,
                margin=14,
            )
            add(self._offer, offer)

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.accept()
