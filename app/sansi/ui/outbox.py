"""The post on its way to Weibo. It outlives the compose page, so that the answer is never lost."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from sansi.errors import SansiError
from sansi.service.drafts import Draft

if TYPE_CHECKING:
    from sansi.service.publishing import Sent
    from sansi.ui.workspace import Workspace


class Outbox(QObject):
    changed = Signal()

    def __init__(self, workspace: "Workspace") -> None:
        super().__init__(workspace)
        self.busy = False
        self.outcome: Sent | SansiError | None = None
        self._workspace = workspace

    def send(self, draft: Draft, account_id: str | None, *, anyway: bool) -> None:
        service, pictures = self._workspace.service, self._workspace.pictures.data
        self._workspace.open_draft.flush()
        self._start(lambda: service.publishing.send(draft, pictures, send_anyway=anyway, account_id=account_id))

    def look_again(self) -> None:
        """For the post that Weibo never confirmed."""
        service, account_id = self._workspace.service, self._workspace.account_id
        self._start(lambda: service.publishing.settle(account_id) or SansiError("publishing.not_arrived"))

    def give_up(self) -> None:
        service, account_id = self._workspace.service, self._workspace.account_id
        self._start(lambda: service.publishing.give_up(account_id))

    def dismiss(self) -> None:
        self.outcome = None
        self.changed.emit()

    def _start(self, work: Callable[[], "Sent | SansiError | None"]) -> None:
        if not self.busy:
            self.busy = True
            self.dismiss()
            self._workspace.write(work, self._finish, self._finish)

    def _finish(self, outcome: "Sent | SansiError | None") -> None:
        self.busy, self.outcome = False, outcome
        open_draft = self._workspace.open_draft
        if isinstance(outcome, SansiError):
            self._workspace.refresh()  # The sign-in may have expired, or the post's fate be unknown.
        elif outcome and outcome.draft == open_draft.draft:
            open_draft.replace(Draft(audience=outcome.draft.audience))
            open_draft.flush()
            self._workspace.pictures.remove(*self._workspace.pictures.all)
        self.changed.emit()
