from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from sansi.check.kinds import Category
from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.reach.wish import Wish
from sansi.reach.wording import category_names, few_of
from sansi.service.reach import categories_of
from sansi.ui.compose.draft_check import DraftCheck
from sansi.ui.tasks import Task
from sansi.ui.widgets.banner import Banner
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.layout import column
from sansi.ui.workspace import Workspace

if TYPE_CHECKING:
    from sansi.ui.reach.start import Start


class ReachEntry(QWidget):
    """One quiet button. Above it, a reminder if the user has chosen to keep such posts from someone."""

    def __init__(self, workspace: Workspace, check: DraftCheck) -> None:
        super().__init__()
        self._workspace, self._check = workspace, check
        self._has_friends = False
        self._remembered: dict[Category, Wish] = {}
        self._looking, self._opening = Task(self), Task(self)
        self._reminder = Banner()
        self._button = Button(tr("ui_reach.open"), self._open, "quiet", icon="friends")
        column(self._reminder, self._button, gap=6, on=self)
        check.changed.connect(self._follow)
        workspace.account_changed.connect(self._stop_opening)
        workspace.data_changed.connect(self._look)
        self._follow()
        self._look()

    def _look(self) -> None:
        service, account_id = self._workspace.service, self._workspace.account_id

        def look() -> tuple[bool, dict[Category, Wish]]:
            account = service.account(account_id) if account_id else None
            return (len(account.friends) > 0, service.reach.remembered(account_id)) if account else (False, {})

        self._looking.run(look, self._take_look, self._workspace.report)

    def _take_look(self, found: tuple[bool, dict[Category, Wish]]) -> None:
        self._has_friends, self._remembered = found
        self._follow()

    def _follow(self) -> None:
        draft, verdict = self._check.draft, self._check.verdict
        self.setVisible(self._has_friends and bool(draft.text.strip()))
        if not draft.text.strip() or draft.audience == "self":
            self._reminder.hide()
        elif verdict:  # While the next check runs, the reminder stays as it is.
            self._remind([category for category in categories_of(verdict) if category in self._remembered])

    def _remind(self, categories: list[Category]) -> None:
        if not categories:
            self._reminder.hide()
            return
        people = Wish.strictest(self._remembered[category] for category in categories).keep_from
        names = few_of(sorted(person.name for person in people))
        self._reminder.tell(
            tr("ui_reach.reminder", categories=category_names(categories), names=names), "note", icon="hide"
        )

    def _open(self) -> None:
        workspace, draft, verdict = self._workspace, self._check.draft, self._check.verdict
        account_id = workspace.account_id

        def start() -> "Start":
            from sansi.ui.reach.start import start_for  # It loads SciPy, which takes a while.

            return start_for(
                workspace.service,
                account_id,
                draft,
                verdict or workspace.checker().check(draft.text, place=draft.place),
            )

        self._button.setText(tr("ui_reach.working"))
        self._opening.run(start, self._show_sheet, self._fail)

    def _show_sheet(self, start: "Start") -> None:
        from sansi.ui.reach.sheet import ReachSheet

        self._stop_opening()
        if start.draft == self._check.draft:  # Else the user has typed on, and the sheet would take the keys.
            ReachSheet(self.window(), self._workspace, start).open()

    def _fail(self, error: SansiError) -> None:
        self._stop_opening()
        self._workspace.report(error)

    def _stop_opening(self) -> None:
        self._opening.cancel()
        self._button.setText(tr("ui_reach.open"))
