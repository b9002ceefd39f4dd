from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from sansi.errors import SansiError
from sansi.service.jobs import Job, Progress
from sansi.store.errors import PassphraseNeeded
from sansi.ui.widgets.dialog import Dialog
from sansi.ui.workspace import Workspace


class JobDialog(Dialog):
    """Watches one job at a time, asks for a passphrase if the job needs one, and cancels it on closing."""

    def __init__(self, parent: QWidget, workspace: Workspace, title: str) -> None:
        super().__init__(parent, title, width=500)
        self.workspace = workspace
        self.job: Job | None = None
        workspace.job_changed.connect(self._follow)
        self.finished.connect(self.stop)

    def watch(self, start: Callable[[], Job], done: Callable[[Any], object]) -> None:
        self.stop()
        self.problem.hide()
        self._start, self._done = start, done
        self.job = start()

    def show_progress(self, progress: Progress) -> None:
        """For a subclass."""

    def stop(self) -> None:
        if self.job:
            self.job.cancel()
            self.job = None

    def _follow(self, job: Job) -> None:
        if job is not self.job:
            return
        if job.active:
            self.show_progress(job.progress)
            return
        self.job = None
        if isinstance(job.error, PassphraseNeeded):
            self.workspace.passphrase_wanted.emit(lambda: self.watch(self._start, self._done), self.reject)
        elif job.state == "done":
            self._done(job.result)
        else:
            self.show_error(job.error or SansiError("ui_account.stopped"))
