from datetime import datetime
from functools import partial

from PySide6.QtWidgets import QWidget

from sansi.account import BEIJING
from sansi.i18n import tr
from sansi.service.drafts import Postponed
from sansi.ui.open_draft import is_written
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.dialog import Dialog, confirm
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, add, clear, row
from sansi.ui.widgets.scroller import Scroller
from sansi.ui.widgets.text import clipped
from sansi.ui.workspace import Workspace

_CARD_HEIGHT = 120


class LaterDialog(Dialog):
    """The drafts that are kept for later."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent.window(), tr("ui_compose.later"), width=520)
        self._workspace = workspace
        self._list = Scroller(gap=8)
        self._list.setFixedHeight(min(len(workspace.overview.postponed), 3) * _CARD_HEIGHT)
        self.cancel.setText(tr("ui.close"))
        add(self.body, self._list)
        workspace.data_changed.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        clear(self._list.body)
        add(self._list.body, *map(self._card, self._workspace.overview.postponed), STRETCH)
        if not self._workspace.overview.postponed:
            self.accept()

    def _card(self, postponed: Postponed) -> Card:
        actions = row(
            Label(tr("ui_compose.due_at", until=postponed.until.astimezone()), "small", wrap=False),
            STRETCH,
            Button(tr("ui_compose.delete"), partial(self._delete, postponed), "quiet"),
            Button(tr("ui_compose.reopen"), partial(self._reopen, postponed)),
            gap=4,
        )
        return Card(Label(clipped(postponed.draft.text or postponed.draft.place, 80)), actions, gap=6, margin=14)

    def _reopen(self, postponed: Postponed) -> None:
        reopen(self._workspace, postponed)
        self.accept()

    def _delete(self, postponed: Postponed) -> None:
        workspace = self._workspace
        discard = partial(workspace.service.drafts.discard, postponed, workspace.account_id)
        title, text = tr("ui_compose.delete_question"), clipped(postponed.draft.text, 80)
        confirm(self, title, text, tr("ui_compose.delete"), lambda: workspace.write(discard))


def reopen(workspace: Workspace, postponed: Postponed) -> None:
    """What was in the box takes its place among the kept drafts."""
    drafts, account_id, in_box = workspace.service.drafts, workspace.account_id, workspace.open_draft.draft

    def swap() -> None:
        if is_written(in_box):
            drafts.postpone(in_box, datetime.now(BEIJING), account_id)
        drafts.autosave(postponed.draft, account_id)
        drafts.discard(postponed, account_id)

    workspace.write(swap, lambda _: workspace.open_draft.replace(postponed.draft))
