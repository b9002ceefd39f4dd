from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QWidget

from sansi.account import Post
from sansi.check.verdict import Verdict
from sansi.i18n import tr
from sansi.ui.tasks import Task
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add, clear, column, row
from sansi.ui.widgets.text import caption, clipped
from sansi.ui.workspace import Workspace

if TYPE_CHECKING:
    from sansi.learn.correction import Correction, Say


class CorrectionControls(QWidget):
    """What the user can say of one verdict, or has said. The owner checks again on `workspace.data_changed`."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._looking = Task(self)
        self._shown: tuple[Post, Verdict, Correction | None] | None = None
        self._body = column(gap=4, on=self)
        self.hide()
        workspace.data_changed.connect(self._look_again)

    def follow(self, post: Post, verdict: Verdict | None) -> None:
        """With no verdict, what is shown is of an older text: it stays in place, but cannot be pressed."""
        self._looking.cancel()
        self.setEnabled(False)
        if verdict:
            service = self._workspace.service
            self._looking.run(
                lambda: service.corrections.of(post), partial(self._show, post, verdict), self._workspace.report
            )

    def _look_again(self) -> None:
        """A correction need not change the verdict."""
        if self._shown and self.isEnabled():
            self.follow(*self._shown[:2])

    def _show(self, post: Post, verdict: Verdict, said: "Correction | None") -> None:
        self.setEnabled(True)
        self.show()
        if self._shown == (post, verdict, said):
            return
        self._shown = post, verdict, said
        clear(self._body)
        self._offer(post, verdict)
        if said:
            take_back = Button(tr("learning.take_back"), partial(self._take_back, said), "quiet", icon="undo")
            line = QWidget()
            row(Label(said.describe(), "small"), take_back, on=line).setStretch(0, 1)
            add(self._body, line)

    def _offer(self, post: Post, verdict: Verdict) -> None:
        from sansi.learn import offers  # It loads NumPy, which the window starts without.

        words = {tr(f"learning.{word}"): partial(self._correct, post, word) for word in offers.words_for(verdict)}
        grades = {
            tr(f"learning.grade_{each}"): partial(self._correct, post, each) for each in offers.grades_for(verdict)
        }
        facts = {clipped(fact, 40): partial(self._make_public, fact) for fact in offers.facts_of(verdict)}
        if not grades:
            return
        button = Button(tr("ui_learning.correct"), kind="link")
        menu = QMenu(button)
        _list(menu, words)
        for title, choices in ("ui_learning.grade", grades), ("ui_learning.public_anyway", facts):
            if choices:
                _list(menu.addMenu(tr(title)), choices)
        button.setMenu(menu)
        add(self._body, button)

    def _correct(self, post: Post, say: "Say") -> None:
        workspace = self._workspace
        self._write(lambda: workspace.service.corrections.add(post, say, workspace.checker()), "ui_learning.learnt")

    def _take_back(self, correction: "Correction") -> None:
        self._write(lambda: self._workspace.service.corrections.take_back(correction.id), "learning.taken_back")

    def _make_public(self, fact: str) -> None:
        service, account_id = self._workspace.service, self._workspace.account_id
        self._write(
            lambda: service.preferences.make_public(fact, service.account(account_id)), "ui_learning.now_public"
        )

    def _write(self, work: Callable[[], object], told: str) -> None:
        workspace = self._workspace
        workspace.write(work, lambda _: workspace.tell(tr(told)))


def _list(menu: QMenu, choices: Mapping[str, Callable[[], object]]) -> None:
    for label, choose in choices.items():
        menu.addAction(caption(label), choose)
