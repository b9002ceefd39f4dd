from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from sansi.i18n import tr
from sansi.service.fixing_batch import Batch, Queue, seconds_for
from sansi.service.jobs import Job, Progress
from sansi.ui.audit.fix_dialogs import duration
from sansi.ui.tasks import Task
from sansi.ui.theme import restyle
from sansi.ui.tokens import SMALL
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add, clear, column, row
from sansi.ui.widgets.progress_bar import ProgressBar
from sansi.ui.workspace import Workspace

_REASONS = 3


class BatchBar(Card):
    """How far a batch of fixes has got, also one left over from the last start, and how it ended."""

    moved_on = Signal()
    skipped_wanted = Signal(object)  # Their keys.
    undo_wanted = Signal(object)

    def __init__(self, workspace: Workspace) -> None:
        self._title, self._text = Label(role="strong"), Label(role="small")
        self._bar, self._buttons = ProgressBar(tr("ui_audit.batch")), row(gap=SMALL)
        top = row(column(self._title, self._text, gap=1), self._buttons)
        top.setStretch(0, 1)
        super().__init__(top, self._bar, tone="info", gap=8, margin=12)
        self._workspace = workspace
        self._offered: object = None
        self._settled = 0
        self._looking = Task(self)
        workspace.data_changed.connect(self.look)
        workspace.job_changed.connect(self._follow_job)
        self.hide()
        self.look()

    def look(self) -> None:
        service, account_id = self._workspace.service, self._workspace.account_id

        def look() -> tuple[Queue, Job | None]:
            if not account_id:
                return Queue(), None
            batch = Batch(service, account_id)
            return batch.queue(), service.jobs.get(batch.name)

        self._looking.run(look, lambda found: self._show(*found), self._workspace.report)

    def _follow_job(self, job: Job) -> None:
        if job.name.startswith("fixing/"):
            self.look()

    def _show(self, queue: Queue, job: Job | None) -> None:
        self.setVisible(queue.total > 0)
        settled = queue.total - len(queue.waiting)
        running = bool(job and job.state == "running")
        if not queue.waiting:
            state, title = "ended", tr("ui_audit.batch_ended", done=len(queue.done), total=queue.total)
            reasons = list(queue.reasons().items())[:_REASONS]
            text = "\n".join(tr("ui_audit.batch_reason", count=len(keys), why=why) for why, keys in reasons)
        else:
            state = "running" if running else "paused"
            action = tr(f"ui_audit.batch_{queue.waiting[0][0]}", done=settled, total=queue.total)
            title = action if running else tr("ui_audit.batch_paused", what=action)
            left = tr("ui_audit.batch_left", time=duration(seconds_for(len(queue.waiting))))
            text = str(job.error or job.progress.note or left) if job else left
        troubled = bool(job and job.error and queue.waiting) or (bool(queue.skipped) and not queue.waiting)
        restyle(self, tone="note" if troubled else "clear" if state == "ended" else "info")
        self._title.setText(title)
        self._text.say(text)
        self._bar.show_progress(Progress(settled, queue.total))
        self._bar.setVisible(bool(queue.waiting))
        if (offered := (state, job, queue.total)) != self._offered:
            self._offered = offered
            clear(self._buttons)
            add(self._buttons, *(self._after(queue) if state == "ended" else self._during(job if running else None)))
        if settled != self._settled:
            self._settled = settled
            self.moved_on.emit()

    def _during(self, running: Job | None) -> list[Button]:
        resume = partial(self._tell_batch, Batch.resume)
        return [
            Button(tr("ui_account.pause"), running.pause) if running else Button(tr("ui_account.resume"), resume),
            Button(tr("ui_audit.batch_stop"), partial(self._tell_batch, Batch.stop)),
        ]

    def _after(self, queue: Queue) -> list[Button]:
        buttons = []
        if skipped := {key for key, *_ in queue.skipped}:
            buttons.append(Button(tr("ui_audit.batch_show"), lambda: self.skipped_wanted.emit(skipped)))
        if hidden := {key for action, key in queue.done if action == "hide"}:
            buttons.append(Button(tr("ui_audit.undo"), lambda: self.undo_wanted.emit(hidden), icon="undo"))
        return [*buttons, Button.of_icon("close", tr("ui.close"), partial(self._tell_batch, Batch.dismiss))]

    def _tell_batch(self, word: Callable[[Batch], object]) -> None:
        service, account_id = self._workspace.service, self._workspace.account_id
        self._workspace.write(lambda: word(Batch(service, account_id)))
