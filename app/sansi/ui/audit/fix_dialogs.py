"""What is asked before posts are changed."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QAbstractItemView, QWidget

from sansi.audit.graded import GradedPost
from sansi.audit.wording import counted
from sansi.i18n import tr
from sansi.service.fixing_batch import Plan
from sansi.ui.account.ways_in import open_way
from sansi.ui.audit.post_list import PostList
from sansi.ui.links import open_in_browser
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.dialog import Dialog
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add
from sansi.ui.workspace import Workspace

_WIDTH = 600
_PREVIEW_ROWS = 2.6


def duration(seconds: float) -> str:
    minutes = math.ceil(seconds / 60)
    return tr("ui_audit.minutes", count=minutes) if minutes < 90 else tr("ui_audit.hours", count=round(minutes / 60))


class PlanDialog(Dialog):
    """The preview, the estimate and the question. Enter declines all but hiding."""

    def __init__(
        self, parent: QWidget, plan: Plan, waiting: int, unread: int, start: Callable[[list[int]], object]
    ) -> None:
        action, count = plan.action, len(plan.posts)
        title = counted(f"ui_audit.ask_{action}", count) if count else tr("ui_audit.ask_nothing")
        super().__init__(parent, title, width=_WIDTH)
        if count > 1 and action != "restore":
            add(self.body, _six_months())
        if count:
            add(self.body, Label(tr(f"ui_audit.ask_{action}_text")), _preview(plan.posts))
        notes = [
            count > 1 and tr("ui_audit.estimate", time=duration(plan.seconds)),
            count > 1 and plan.days > 1 and tr("ui_audit.estimate_days", days=plan.days),
            plan.without_id and tr("ui_audit.without_id", count=plan.without_id),
            count > 1 and unread and tr("ui_audit.ask_unread", count=unread),
            count > 1 and waiting and tr("ui_audit.ask_waiting", count=waiting),
            not count and not plan.without_id and tr("ui_audit.ask_nothing_text"),
        ]
        if told := [note for note in notes if isinstance(note, str)]:
            add(self.body, Label(tr("verdict.between_sentences").join(told), "muted"))
        if count:
            self.add_action(
                counted(f"ui_audit.go_{action}", count), self.accept, "primary" if action == "hide" else "danger"
            )
            self.accepted.connect(lambda: start([each.key for each in plan.posts]))


class ByHandDialog(Dialog):
    """Without a sign-in, Sansi can only be told what the user has done on Weibo."""

    def __init__(
        self, parent: QWidget, workspace: Workspace, posts: Sequence[GradedPost], note: Callable[[], object] | None
    ) -> None:
        text = tr("ui_audit.by_hand_demo" if workspace.demo else "ui_audit.by_hand_text")
        super().__init__(parent, tr("ui_audit.by_hand"), text, width=_WIDTH)
        if len(posts) > 1:
            add(self.body, _six_months())
        add(self.body, _preview(posts))
        if len(posts) == 1 and posts[0].url:
            open_it = partial(open_in_browser, workspace, posts[0].url)
            self.buttons.insertWidget(0, Button(tr("audit.open_on_weibo"), open_it, "quiet", icon="open"))
        if note:
            self.add_action(counted("ui_audit.hidden_by_hand", len(posts)), partial(self._finish, note), "plain")
        if workspace.overview.state != "memory":
            sign_in = partial(open_way, "sign_in", parent, workspace)
            self.add_action(tr("ui_account.sign_in"), partial(self._finish, sign_in))

    def _finish(self, then: Callable[[], object]) -> None:
        self.accept()
        then()


def _six_months() -> Card:
    title, text = Label(tr("ui_audit.six_months"), "strong"), Label(tr("ui_audit.six_months_text"), "small")
    return Card(title, text, tone="info", gap=2, margin=12)


def _preview(posts: Sequence[GradedPost]) -> Card:
    preview = PostList()
    preview.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
    preview.setFixedHeight(round(preview.verticalHeader().defaultSectionSize() * min(len(posts), _PREVIEW_ROWS)))
    preview.show_items(posts)
    return Card(preview, margin=4)
