"""What the audit's buttons do."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import Signal

from sansi.audit.graded import GradedPost
from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.service import audit, watch
from sansi.service.fixing import Action, Fixing, Hidden
from sansi.service.fixing_batch import Batch, Plan
from sansi.ui.audit.choosing import choose_folder
from sansi.ui.audit.fix_dialogs import ByHandDialog, PlanDialog
from sansi.ui.tasks import run_once
from sansi.ui.widgets.banner import Banner
from sansi.ui.widgets.button import Button
from sansi.ui.workspace import Workspace

T = TypeVar("T")


class Kept(NamedTuple):
    """What Sansi holds of a post that is out of sight."""

    hidden: Hidden | None
    pictures: int


class Fixes(Banner):
    """As a banner, it tells how the fix of a single post goes."""

    changed = Signal()  # The audit is out of date.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(closable=True)
        self.unread = 0  # Posts that the audit has not got to, and that "all" therefore leaves out.
        self._workspace = workspace
        self._under_way: set[int] = set()
        workspace.account_changed.connect(self.hide)

    def hide_post(self, each: GradedPost) -> None:
        """With no question, since it can be undone."""
        if self._signed_in:
            self.fix("hide", each.key)
        else:
            self.ask("hide", [each])

    def ask(self, action: Action, posts: Sequence[GradedPost]) -> None:
        if not self._signed_in:
            keys = [each.key for each in posts if each.readable]
            note = partial(self._write, lambda fixing: fixing.note_hidden(keys))
            ByHandDialog(self.window(), self._workspace, posts, note if action == "hide" else None).open()
            return
        service, account_id = self._workspace.service, self._workspace.account_id

        def plan() -> tuple[Plan, int]:
            batch = Batch(service, account_id)
            return batch.plan(action, posts), len(batch.queue().waiting)

        def start(keys: list[int]) -> None:
            if len(keys) == 1:
                self.fix(action, keys[0])
            else:
                self._workspace.write(lambda: Batch(service, account_id).start(action, keys))

        def show(planned: tuple[Plan, int]) -> None:
            PlanDialog(self.window(), *planned, self.unread, start).open()

        run_once(self, plan, show, self._workspace.report)

    def fix(self, action: Action, key: int) -> None:
        if key in self._under_way:
            return

        def work(fixing: Fixing) -> Hidden | None:
            fixing.fix(action, key)
            watch.settle(fixing.account, [key])
            return fixing.hidden(key)

        def done(hidden: Hidden | None) -> None:
            can_undo = action == "hide" and hidden and hidden.before != "unknown"
            undo = [Button(tr("ui_audit.undo"), partial(self.fix, "restore", key), icon="undo")] if can_undo else []
            self.tell(tr(f"ui_audit.done_{action}"), "clear", *undo)
            end()

        def failed(error: SansiError) -> None:
            self.tell(tr("ui_audit.failed_because", what=tr(f"ui_audit.not_done_{action}"), cause=error), "warn")
            self._workspace.refresh()
            end()

        def end() -> None:
            self._under_way.discard(key)
            self.changed.emit()

        self._under_way.add(key)
        self.tell(tr(f"ui_audit.doing_{action}"), icon="sync")
        self._workspace.write(self._with_fixing(work), done, failed, owner=self)

    def set_fine(self, keys: list[int], fine: bool) -> None:
        self._write(lambda fixing: audit.set_fine(fixing.account, keys, fine))

    def set_disregarded(self, keys: list[int], disregarded: bool) -> None:
        self._write(lambda fixing: audit.set_disregarded(self._workspace.service, fixing.account, keys, disregarded))

    def take_note_back(self, key: int) -> None:
        self._write(lambda fixing: fixing.take_note_back(key))

    def save_pictures(self, key: int) -> None:
        def save(folder: Path) -> None:
            self._workspace.write(
                self._with_fixing(lambda fixing: fixing.save_pictures(key, folder)),
                lambda count: self._workspace.tell(tr("ui_audit.pictures_saved", count=count)),
            )

        choose_folder(self, save)

    def kept_of(self, each: GradedPost) -> Callable[[], Kept]:
        """For a task."""
        key = each.key
        return self._with_fixing(lambda fixing: Kept(fixing.hidden(key), fixing.account.kept_pictures.count(key)))

    @property
    def _signed_in(self) -> bool:
        current = self._workspace.overview.current
        return bool(current and current.sign_in == "signed_in")

    def _write(self, work: Callable[[Fixing], object]) -> None:
        self._workspace.write(self._with_fixing(work), lambda _: self.changed.emit(), owner=self)

    def _with_fixing(self, work: Callable[[Fixing], T]) -> Callable[[], T]:
        service, account_id = self._workspace.service, self._workspace.account_id
        return lambda: work(Fixing(service, account_id))
