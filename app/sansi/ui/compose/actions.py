from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut

from sansi.check.verdict import Verdict
from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.ui.account.ways_in import open_way
from sansi.ui.compose.editor import Editor
from sansi.ui.compose.hold_dialog import HoldDialog
from sansi.ui.links import WEIBO, open_in_browser
from sansi.ui.pictures.post_check import PostCheck
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.dialog import confirm
from sansi.ui.widgets.layout import STRETCH, add
from sansi.ui.widgets.text import tip
from sansi.ui.workspace import Workspace


class Actions(QObject):
    """The ways in which a draft leaves the box. Copying and sending get the full check first."""

    def __init__(self, workspace: Workspace, editor: Editor, post: PostCheck) -> None:
        super().__init__(editor)
        self._post, check = post, post.text
        self._workspace, self._editor, self._check = workspace, editor, check
        self._copy = Button(tr("ui_compose.copy"), partial(check.check_then, self._copy_checked), "quiet", icon="copy")
        self._remind = Button.of_icon("bell", tr("ui_compose.remind"), self.remind)
        self._send = Button(tr("ui_compose.send"), partial(post.check_then, self._send_checked), "primary")
        self._send.setMinimumWidth(88)
        weibo = Button(tr("ui_compose.open_weibo"), partial(open_in_browser, workspace, WEIBO), "quiet", icon="open")
        add(editor.footer, self._copy, weibo, self._remind, STRETCH, self._send)
        self._bind(self._copy, "Ctrl+Shift+C")
        self._bind(self._send, "Ctrl+Return", "Ctrl+Enter")
        post.changed.connect(self._enable)
        workspace.outbox.changed.connect(self._follow_outbox)
        self._enable()

    def remind(self) -> None:
        from sansi.ui.compose.remind_dialog import RemindDialog

        RemindDialog(self._editor, self._workspace).open()

    def _bind(self, button: Button, *keys: str) -> None:
        button.setToolTip(tip(QKeySequence(keys[0]).toString(QKeySequence.SequenceFormat.NativeText)))
        for each in keys:
            QShortcut(QKeySequence(each), self._editor, button.click, autoRepeat=False)

    def _enable(self) -> None:
        sending = self._workspace.outbox.busy
        self._editor.setEnabled(not sending)
        resting = "ui_verdict.checking" if self._post.is_waited_for else "ui_compose.send"
        self._send.setText(tr("ui_compose.sending" if sending else resting))
        for button in self._copy, self._remind:
            button.setEnabled(bool(self._check.draft.text.strip()))
        self._send.setEnabled(bool(self._check.draft.text.strip() or self._post.pictures.all))

    def _copy_checked(self) -> None:
        verdict, text = self._check.verdict, self._check.draft.text

        def copy() -> None:
            QGuiApplication.clipboard().setText(text)
            self._workspace.tell(tr("ui_compose.copied"))

        if not verdict:
            confirm(self._editor, tr("ui_verdict.failed"), str(self._check.error), tr("ui_compose.copy_anyway"), copy)
        elif verdict.level == "warn":  # Whatever the audience: nobody knows where it will be pasted.
            self._hold(verdict, "ui_compose.copy_anyway", copy)
        else:
            copy()

    def _send_checked(self) -> None:
        if not (verdict := self._post.verdict):
            self._workspace.report(SansiError("ui_compose.not_checked", cause=self._check.error))
        elif verdict.holds:
            self._hold(verdict, "ui_compose.send_anyway", self._sender(anyway=True))
        else:
            self._sender(anyway=False)()

    def _sender(self, *, anyway: bool) -> Callable[[], None]:
        """It covers this draft, audience and account, and no other."""
        workspace, draft, overview = self._workspace, self._check.draft, self._workspace.overview

        def send() -> None:
            if overview.state == "memory":
                workspace.tell(tr("ui_demo.not_sent"))
            elif overview.current and overview.current.sign_in == "signed_in":
                workspace.outbox.send(draft, overview.current.id, anyway=anyway)
            else:
                open_way("sign_in", self._editor, workspace)

        return send

    def _follow_outbox(self) -> None:
        from sansi.service.publishing import Held

        self._enable()
        outbox = self._workspace.outbox
        if not outbox.busy:
            self._editor.box.setFocus()
        if isinstance(held := outbox.outcome, Held):  # The account has changed since the window's own check.
            outbox.dismiss()
            self._check.check()
            self._hold(held.verdict, "ui_compose.send_anyway", self._sender(anyway=True))

    def _hold(self, verdict: Verdict, anyway: str, then: Callable[[], object]) -> None:
        HoldDialog(self._editor.window(), verdict, tr(anyway), then).open()
