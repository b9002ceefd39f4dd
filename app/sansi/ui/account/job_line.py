from PySide6.QtWidgets import QWidget

from sansi.i18n import tr
from sansi.service.jobs import Job
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import column, row
from sansi.ui.widgets.progress_bar import ProgressBar
from sansi.ui.workspace import Workspace


class JobLine(QWidget):
    """In the side bar while a job whose name starts with `kind` runs, or has failed."""

    def __init__(self, workspace: Workspace, kind: str) -> None:
        super().__init__()
        self._workspace, self._kind = workspace, kind
        self._job: Job | None = None
        self._label = Label(role="small")
        self._bar = ProgressBar(tr(f"ui_account.job_{kind}"))
        self._button = Button.of_icon("pause", tr("ui_account.pause"), self._act)
        heading = row(self._label, self._button, gap=0)
        column(heading, self._bar, gap=2, on=self).setContentsMargins(10, 0, 4, 0)
        workspace.job_changed.connect(self._follow)
        self.hide()
        for job in workspace.jobs.values():
            self._follow(job)

    def _follow(self, job: Job) -> None:
        if not job.name.startswith(self._kind) or (job is not self._job and self._job and self._job.active):
            return
        self._job, progress = job, job.progress
        text = progress.note or tr(f"ui_account.job_{self._kind}")
        if job.error:
            text, icon, action = tr(f"ui_account.job_{self._kind}_failed"), "warn", "why"
        elif job.state == "paused":
            text, icon, action = tr("ui_account.paused"), "resume", "resume"
        else:
            icon = action = "pause"
        counts = f"\n{progress.done:,} / {progress.total:,}" if progress.total and job.active else ""
        self._label.setText(text + counts)
        self._button.show_icon(icon, tr(f"ui_account.{action}"))
        self._bar.show_progress(progress)
        self._bar.setVisible(job.active)
        self.setVisible(job.active or bool(job.error))

    def _act(self) -> None:
        if job := self._job:
            if job.error:
                self._workspace.report(job.error)
            elif job.state == "paused":
                job.resume()
            else:
                job.pause()
