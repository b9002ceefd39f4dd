"""What all pages share: the service, who is posting, and the ways to reach the user."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from sansi.errors import SansiError
from sansi.service.jobs import Job
from sansi.service.service import Service
from sansi.store.errors import PassphraseNeeded
from sansi.ui.open_draft import OpenDraft
from sansi.ui.outbox import Outbox
from sansi.ui.overview import Overview, look_at
from sansi.ui.pictures.attachments import Attachments
from sansi.ui.tasks import OnError, Task, on_interface_thread, run_once

if TYPE_CHECKING:
    from sansi.check.checker import Checker

T = TypeVar("T")


class Workspace(QObject):
    """Connect methods of widgets to these signals, not lambdas: Qt then disconnects them when a page is deleted."""

    account_changed = Signal()  # Another account is current, or the store was opened or erased: load anew.
    data_changed = Signal()  # What is stored may have changed, and `overview` is fresh.
    settings_changed = Signal()
    job_changed = Signal(object)  # A `Job` of the service started, moved on or ended.
    page_wanted = Signal(str)
    told = Signal(str)
    notified = Signal(str)  # For the system's notifications, which others may see: never a draft or a post.
    error_reported = Signal(object)
    passphrase_wanted = Signal(object, object)  # What to call once the store is open, and if the user declines.

    def __init__(self, service: Service, *, demo: bool = False) -> None:
        super().__init__()
        self.service = service
        self.demo = demo
        self.settings = service.settings
        self.overview = Overview()
        self.open_draft = OpenDraft(self)
        self.pictures = Attachments(self)
        self.outbox = Outbox(self)
        self.jobs: dict[str, Job] = {}  # The latest of each name, for a widget that is built while one runs.
        self._looking = Task(self)
        self._saving = Task(self)
        self._unsaved_settings: dict[str, Any] = {}
        self._jobs_to_tell: set[Job] = set()
        service.jobs.subscribe(self._hear_job)

    @property
    def account_id(self) -> str | None:
        """Hand this to the service: its own current account can be switched by another process at any time."""
        return self.overview.current.id if self.overview.current else None

    def checker(self) -> "Checker":
        """For a task's work only. While the store is locked it checks the draft alone, and its verdicts say so."""
        return self.service.draft_checker() if self.service.state == "locked" else self.service.checker(self.account_id)

    def refresh(self) -> None:
        """Call it after changing the store."""
        self._looking.run(lambda: look_at(self.service), self._take_overview, self.report)

    def catch_up(self) -> None:
        """With what the terminal or the browser's host has changed meanwhile."""
        if not self._looking.busy:
            self._looking.run(lambda: look_at(self.service), self._take_overview_if_new, self.report)
        self.change_settings()

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        changes = self._unsaved_settings = self._unsaved_settings | changes

        def save() -> None:
            self.service.reload_settings()
            if changes:
                self.service.change_settings(replace(self.service.settings, **changes))

        self._saving.run(save, self._take_settings, self.report)

    def switch_account(self, account_id: str) -> None:
        self.write(lambda: self.service.switch(account_id))

    def unlock(self) -> None:
        def unless_declined(error: SansiError) -> None:
            if not isinstance(error, PassphraseNeeded):
                self.report(error)

        self.write(self.service.unlock, failed=unless_declined)

    def write(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        failed: OnError | None = None,
        *,
        owner: QObject | None = None,
    ) -> None:
        """Run work that needs the store. If that takes a passphrase, the user is asked and the work runs again.

        `done` and `failed` are not called once their `owner` has been deleted.
        """

        def finish(result: T) -> None:
            self.refresh()
            if done and isValid(owner or self):
                done(result)

        def give_up(error: SansiError) -> None:
            (failed if failed and isValid(owner or self) else self.report)(error)

        def ask(error: SansiError) -> None:
            if isinstance(error, PassphraseNeeded):
                self.passphrase_wanted.emit(lambda: run_once(self, work, finish, give_up), lambda: give_up(error))
            else:
                give_up(error)

        run_once(self, work, finish, ask)

    def show_page(self, name: str) -> None:
        self.page_wanted.emit(name)

    def tell(self, text: str) -> None:
        """A passing word that something went well."""
        self.told.emit(text)

    def report(self, error: SansiError) -> None:
        """It stays above the page until it is closed."""
        self.error_reported.emit(error)

    def _take_settings(self, _: None) -> None:
        changed = self._unsaved_settings or self.settings != self.service.settings
        self.settings, self._unsaved_settings = self.service.settings, {}
        if changed:
            self.settings_changed.emit()

    def _take_overview_if_new(self, overview: Overview) -> None:
        if overview != self.overview:
            self._take_overview(overview)

    def _take_overview(self, overview: Overview) -> None:
        before = self.overview.state, self.account_id
        self.overview = overview
        if (overview.state, self.account_id) != before:
            self.account_changed.emit()
        self.data_changed.emit()

    def _hear_job(self, job: Job) -> None:
        # A job may report faster than the window can follow: at most one word from it is on its way.
        if job not in self._jobs_to_tell:
            self._jobs_to_tell.add(job)
            on_interface_thread(self, lambda: self._tell_job(job))

    def _tell_job(self, job: Job) -> None:
        self._jobs_to_tell.discard(job)
        self.jobs[job.name] = job
        self.job_changed.emit(job)
        if not job.active:
            self.refresh()
