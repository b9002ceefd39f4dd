import secrets
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.service.jobs import Job
from sansi.service.sign_in import QrPrompt, risk_notice
from sansi.store.account import StoredAccount
from sansi.ui.account.job_dialog import JobDialog
from sansi.ui.account.passphrase_dialog import secret_field
from sansi.ui.account.qr_code import QrCode
from sansi.ui.tasks import on_interface_thread
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add
from sansi.ui.workspace import Workspace


class SignInDialog(JobDialog):
    """The risk comes first: nothing is sent to Weibo until the user has chosen a way."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, workspace, tr("ui_account.way_sign_in"))
        self.code = QrCode()
        self.cookie = secret_field("Cookie")
        self._text = Label(risk_notice())
        add(self.body, self._text, self.code, self.cookie)
        self.body.setAlignment(self.code, Qt.AlignmentFlag.AlignHCenter)
        self._by_cookie = self.add_action(tr("ui_account.by_cookie"), self._ask_for_cookie, "plain")
        self._by_code = self.add_action(tr("ui_account.by_code"), self._ask_for_code)
        self._submit = self.add_action(tr("ui_account.sign_in"), self._send_cookie)
        self._show_only(self._by_cookie, self._by_code)
        self._by_code.setDefault(True)

    def show_error(self, error: SansiError) -> None:
        super().show_error(error)
        self._submit.setEnabled(True)
        if self.cookie.isHidden():
            self._text.setText(risk_notice())
            self._show_only(self._by_cookie, self._by_code)

    def _show_only(self, *shown: QWidget) -> None:
        for widget in self.code, self.cookie, self._by_cookie, self._by_code, self._submit:
            widget.setVisible(widget in shown)

    def _ask_for_code(self) -> None:
        def show(job: Job, prompt: QrPrompt) -> None:
            on_interface_thread(self, partial(self._show_code, job, QrCode.encode(prompt.text), prompt.scanned))

        self._text.setText(tr("ui_account.fetching_code"))
        self._show_only(self._by_cookie)
        self._sign_in(lambda job: self.workspace.service.sign_in.with_qr(partial(show, job), job.checkpoint))

    def _show_code(self, job: Job, rows: list[list[int]], scanned: bool) -> None:
        if job is self.job:
            self.code.show_rows(rows)
            self._text.setText(tr("cli_login.confirm" if scanned else "cli_login.scan"))
            self._show_only(self.code, self._by_cookie)

    def _ask_for_cookie(self) -> None:
        self.stop()
        self.problem.hide()
        self._text.setText(tr("ui_account.cookie_text"))
        self._show_only(self.cookie, self._submit)
        self._submit.setDefault(True)
        self.cookie.setFocus()

    def _send_cookie(self) -> None:
        pasted = self.cookie.text()
        self._submit.setEnabled(False)
        self._sign_in(lambda job: self.workspace.service.sign_in.with_cookie(pasted, job.checkpoint))

    def _sign_in(self, way: Callable[[Job], StoredAccount]) -> None:
        # A name of its own each time: a cancelled attempt may still be waiting for Weibo.
        jobs = self.workspace.service.jobs
        self.watch(lambda: jobs.start(f"sign_in/{secrets.token_hex(4)}", lambda job: way(job).name), self._finish)

    def _finish(self, name: str) -> None:
        self.workspace.tell(tr("ui_account.signed_in_as", name=name))
        self.accept()
