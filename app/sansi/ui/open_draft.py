"""The draft in the compose box. It outlives the page, follows the account, and is saved as it is typed."""

from datetime import datetime
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from sansi.account import BEIJING
from sansi.errors import SansiError
from sansi.service.drafts import Draft
from sansi.ui.tasks import Task

if TYPE_CHECKING:
    from sansi.ui.workspace import Workspace

_SAVE_EVERY_MS = 500


def is_written(draft: Draft) -> bool:
    return bool(draft.text.strip() or draft.place.strip())


class OpenDraft(QObject):
    replaced = Signal()  # By something other than typing.
    saved = Signal()  # Or not: see `problem`.

    def __init__(self, workspace: "Workspace") -> None:
        super().__init__(workspace)
        self.draft = Draft()
        self.problem: SansiError | None = None
        self._workspace = workspace
        self._owner: str | None = None
        self._loaded = False  # Until then, saving would overwrite the stored draft.
        self._unsaved: dict[str | None, Draft] = {}
        self._last_saved: Draft | None = None
        self._task = Task(self)
        self._timer = QTimer(self, singleShot=True, interval=_SAVE_EVERY_MS)
        self._timer.timeout.connect(self.flush)
        workspace.account_changed.connect(self._follow_account)

    def edit(self, draft: Draft) -> None:
        if draft != self.draft:
            self.draft = draft
            if not self._timer.isActive():
                self._timer.start()

    def replace(self, draft: Draft) -> None:
        self.edit(draft)
        self.replaced.emit()

    def flush(self) -> None:
        self._timer.stop()
        if self._loaded:
            unsaved = self._unsaved = self._unsaved | {self._owner: self.draft}
            self._task.run(lambda: self._save(unsaved), self._after_saving, self._fail)
        elif self.problem and not self._task.busy:
            self._follow_account()

    def _follow_account(self) -> None:
        overview = self._workspace.overview
        known = {account.id for account in overview.accounts}
        if self._owner in known and self._owner != self._workspace.account_id:
            if self._loaded:
                self._unsaved[self._owner] = self.draft
            self.replace(Draft())
        elif self._owner and overview.state == "empty":  # Erased: saving the draft would make the store again.
            self.replace(Draft())
        owner = self._owner = self._workspace.account_id
        unsaved = self._unsaved = {each: draft for each, draft in self._unsaved.items() if each in known}
        self._loaded = False

        def load() -> Draft:
            self._save(unsaved)
            return self._workspace.service.drafts.autosaved(owner)

        self._task.run(load, self._restore, self._fail)

    def _restore(self, stored: Draft) -> None:
        if not is_written(self.draft):
            self._resume(stored if is_written(stored) else self.draft)
        elif is_written(stored) and stored not in (self.draft, self._last_saved):
            # One was typed while the other was locked away. The older joins the drafts kept for later.
            owner, drafts = self._owner, self._workspace.service.drafts
            self._task.run(
                lambda: drafts.postpone(stored, datetime.now(BEIJING), owner), self._after_parting, self._fail
            )
        else:
            self._resume(self.draft)

    def _after_parting(self, _: object) -> None:
        self._workspace.refresh()
        self._resume(self.draft)

    def _resume(self, draft: Draft) -> None:
        self._loaded = True
        if draft != self.draft:
            self.replace(draft)
        self.flush()

    def _save(self, unsaved: dict[str | None, Draft]) -> None:
        for owner, draft in unsaved.items():
            self._workspace.service.drafts.autosave(draft, owner)
            self._last_saved = draft

    def _after_saving(self, _: None) -> None:
        if self._owner is None and is_written(self.draft):
            self._workspace.refresh()  # The first save makes an account.
        self._unsaved = {}
        self.problem = None
        self.saved.emit()

    def _fail(self, error: SansiError) -> None:
        self.problem = error
        self.saved.emit()
