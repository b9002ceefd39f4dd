"""When a draft is checked: screened at each keystroke, and in full after a pause or on demand."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from sansi.check.verdict import Verdict
from sansi.errors import SansiError
from sansi.service.drafts import Draft
from sansi.ui.open_draft import is_written
from sansi.ui.tasks import Task
from sansi.ui.workspace import Workspace

if TYPE_CHECKING:
    from sansi.check.screen import Screening

FLAGGED_PAUSE_MS = 250
IDLE_PAUSE_MS = 1000


class DraftCheck(QObject):
    """`verdict` and `error` are always about `draft` as it is now. With neither, it has not been checked yet."""

    changed = Signal()
    screened = Signal(object)  # The identifiers in the draft, as findings.

    def __init__(self, workspace: Workspace, owner: QObject) -> None:
        super().__init__(owner)
        self.draft = Draft()
        self.verdict: Verdict | None = None
        self.error: SansiError | None = None
        self.pause = QTimer(self, singleShot=True)
        self.pause.timeout.connect(self.check)
        self._workspace = workspace
        self._screening = Task(self)
        self._checking = Task(self)
        self._then: Callable[[], object] | None = None
        workspace.account_changed.connect(self._start_over)
        workspace.data_changed.connect(self.check)
        workspace.settings_changed.connect(self.check)

    def follow(self, draft: Draft) -> None:
        if draft == self.draft:
            return
        typed = (draft.text, draft.place) != (self.draft.text, self.draft.place)
        self.draft = draft
        self._start_over()
        if not typed:
            self.check()
        elif is_written(draft):
            self._screening.run(lambda: self._workspace.checker().screen(draft.text), self._after_screen, self._fail)

    def check(self) -> None:
        self.pause.stop()
        if is_written(draft := self.draft):
            self._checking.run(
                lambda: self._workspace.checker().check(draft.text, place=draft.place, audience=draft.audience),
                self._finish,
                self._fail,
            )

    def check_then(self, then: Callable[[], object]) -> None:
        """Check in full now. If the draft or the account changes before the answer, `then` is not called."""
        self._screening.cancel()
        self._then = then
        self.check()

    def _start_over(self) -> None:
        self._screening.cancel()
        self._checking.cancel()
        self._then = self.verdict = self.error = None
        self.pause.start(IDLE_PAUSE_MS)
        self.changed.emit()

    def _after_screen(self, screening: "Screening") -> None:
        if self.pause.isActive() and (screening.flagged or self.draft.place):
            self.pause.start(FLAGGED_PAUSE_MS)
        if not self.verdict:
            self.screened.emit(screening.findings)

    def _fail(self, error: SansiError) -> None:
        self._finish(None, error)

    def _finish(self, verdict: Verdict | None, error: SansiError | None = None) -> None:
        self.verdict, self.error = verdict, error
        then, self._then = self._then, None
        self.changed.emit()
        if then:
            then()
