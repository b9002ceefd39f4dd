"""What the audit's and the friends' pages share: work that runs while the page is in sight, and its states."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from sansi.audit.report import save_text
from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.service.jobs import Job
from sansi.service.service import Service
from sansi.ui.audit.choosing import choose_file
from sansi.ui.audit.tabs import Tabs
from sansi.ui.tasks import Task, run_once
from sansi.ui.widgets.banner import Banner
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.empty_state import EmptyState
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add, clear, column, row
from sansi.ui.widgets.page import Page
from sansi.ui.widgets.progress_bar import ProgressBar
from sansi.ui.workspace import Workspace

T = TypeVar("T")


class Worker(Protocol):
    def start(self) -> Job: ...


class ResultsPage(Page, Generic[T]):
    """Its texts are `title`, `loading`, `empty`, `empty_text` and `failed` in the area `ui_NAME`."""

    def __init__(self, workspace: Workspace, name: str, make_worker: Callable[[Service, str], Worker]) -> None:
        super().__init__(tr(f"ui_{name}.title"))
        self.workspace = workspace
        self.result: T | None = None
        self.job: Job | None = None
        self.tabs = Tabs()
        self.problem = Banner()
        self._name, self._make_worker = name, make_worker
        self._workers: dict[str, Worker] = {}
        self._worked_on: object = None
        self._other_jobs: set[Job] = set()
        self._let_pass = False
        self._blank_title = ""
        self._starting = Task(self)
        self._note = Label(role="small", wrap=False)
        self._bar = ProgressBar(tr(f"ui_{name}.loading"))
        self._bar.setFixedWidth(90)
        self._export = Button(tr("ui_audit.export"), icon="save")
        menu = QMenu(self._export)
        menu.addAction(tr("ui_audit.export_html"), partial(self._choose_file, "html"))
        menu.addAction(tr("ui_audit.export_csv"), partial(self._choose_file, "csv"))
        self._export.setMenu(menu)
        self.header.insertSpacing(1, 14)
        self.header.insertWidget(2, self.tabs)
        add(self.header, self._note, self._bar, 4, self._export)
        self.banners = column(self.problem, gap=6)
        self._screens, blank = QStackedWidget(), QWidget()
        self._blank = row(on=blank)
        self._screens.addWidget(blank)
        self._screens.addWidget(self.tabs.stack)
        add(self.body, self.banners, self._screens)
        self.body.setStretchFactor(self._screens, 1)
        workspace.account_changed.connect(self._forget)
        workspace.data_changed.connect(self._follow_data)
        workspace.settings_changed.connect(self.refresh)
        workspace.job_changed.connect(self._follow_job)
        self._show_state()

    def has_content(self, result: T) -> bool:
        raise NotImplementedError

    def show_result(self, result: T) -> None:
        raise NotImplementedError

    def exporter(self, result: T, ending: str) -> Callable[[], str]:
        """What it returns runs off the interface thread."""
        raise NotImplementedError

    def refresh(self, *, anyway: bool = False) -> None:
        """Work again if the store has changed. Out of sight it waits until the page is shown."""
        if anyway:
            self._worked_on = None
        if not self.isVisible() or not (account_id := self.workspace.account_id):
            return
        service, workers, worked_on = self.workspace.service, self._workers, self._worked_on

        def start() -> tuple[object, Job | None]:
            now = service.store.generation, service.settings.friend_confidence
            if now == worked_on:
                return now, None
            if account_id not in workers:
                workers[account_id] = self._make_worker(service, account_id)
            return now, workers[account_id].start()

        self._starting.run(start, self._started, self._fail)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _started(self, started: tuple[object, Job | None]) -> None:
        self._worked_on, job = started
        if job:
            self.job = job
            self._follow_job(job)

    def _forget(self) -> None:
        if self.job:
            self.job.cancel()
        self._starting.cancel()
        self.job = self.result = self._worked_on = None
        self._workers, self._let_pass = {}, False
        self.problem.hide()
        self._show_state()

    def _follow_data(self) -> None:
        if not self._let_pass:
            self.refresh()
        self._let_pass = False

    def _follow_job(self, job: Job) -> None:
        if job is not self.job:
            self._other_jobs = {each for each in (*self._other_jobs, job) if each.active}
            return
        # The end of any job counts as news. While a sync keeps changing the store, this one's would start it for ever.
        self._let_pass = not job.active and any(each.active for each in self._other_jobs)
        if job.result is not None and job.result is not self.result:
            self.result = job.result
            self.show_result(job.result)
        if job.error:
            self._fail(job.error)
        else:
            self.problem.hide()
            self._show_state()

    def _fail(self, error: SansiError) -> None:
        again = Button(tr("ui.try_again"), partial(self.refresh, anyway=True))
        self.problem.tell(tr("ui_audit.failed_because", what=self._text("failed"), cause=error), "warn", again)
        self._show_state()

    def _show_state(self) -> None:
        working = bool(self.job and self.job.active)
        if self.job and working:
            progress = self.job.progress
            self._note.setText(f"{progress.note}  {progress.done:,} / {progress.total:,}" if progress.total else "")
            self._bar.show_progress(progress)
        counting = working and bool(self._note.text())
        self._note.setVisible(counting)
        self._bar.setVisible(counting)
        full = self.result is not None and self.has_content(self.result)
        self.tabs.setVisible(full)
        self._export.setVisible(full and not counting)
        self._screens.setCurrentIndex(full)
        if not full:
            self._show_blank(working)

    def _show_blank(self, working: bool) -> None:
        overview = self.workspace.overview
        if not self.problem.isHidden():
            state = "warn", self._text("failed"), tr("ui_audit.failed_text")
        elif overview.state == "locked":
            state = "lock", tr("ui_audit.locked"), tr("ui_audit.locked_text")
        elif working or not overview.state or (overview.current and self.result is None):
            state = "sync", self._text("loading"), tr("ui_audit.loading_text")
        else:
            state = self._name, self._text("empty"), self._text("empty_text")
        if state[1] != self._blank_title:
            self._blank_title = state[1]
            clear(self._blank)
            to_account = partial(self.workspace.show_page, "account")
            ways_on = [Button(tr("ui_audit.to_account"), to_account, "primary")] if state[0] == self._name else []
            add(self._blank, EmptyState(*state, *ways_on))

    def _text(self, name: str) -> str:
        return tr(f"ui_{self._name}.{name}")

    def _choose_file(self, ending: str) -> None:
        choose_file(self, f"sansi-{self._name}.{ending}", partial(self.export, ending))

    def export(self, ending: str, path: Path) -> None:
        if self.result is not None:
            make, workspace = self.exporter(self.result, ending), self.workspace
            told = partial(workspace.tell, tr("ui_audit.saved", name=path.name))
            run_once(workspace, lambda: save_text(path, make()), lambda _: told(), workspace.report)
