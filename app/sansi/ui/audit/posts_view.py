from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from sansi.audit import wording
from sansi.audit.graded import GradedPost
from sansi.audit.timeline import Audit
from sansi.i18n import tr
from sansi.ui.audit.filter_bar import FilterBar
from sansi.ui.audit.fixes import Fixes
from sansi.ui.audit.post_detail import PostDetail
from sansi.ui.audit.post_list import PostList
from sansi.ui.tasks import Task
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import column, row
from sansi.ui.widgets.rule import Rule
from sansi.ui.workspace import Workspace


class PostsView(QWidget):
    """Every post by risk: the filters, the list, and the chosen post."""

    def __init__(self, workspace: Workspace, fixes: Fixes) -> None:
        super().__init__()
        self._workspace, self._fixes = workspace, fixes
        self._audit: Audit | None = None
        self._filtering = Task(self)
        self._refiltered = False
        self.filters = FilterBar(workspace)
        self.list = PostList()
        self.detail = PostDetail(workspace, fixes)
        self._count = Label(role="small")
        self._hide = Button(tr("ui_audit.hide_all"), lambda: fixes.ask("hide", self._many()), "quiet", icon="hide")
        self._delete = Button(
            tr("ui_audit.delete_all"), lambda: fixes.ask("delete", self._many()), "quiet", icon="delete"
        )
        foot = row(10, self._count, self._hide, self._delete, gap=0)
        foot.setStretchFactor(self._count, 1)
        lower = row(Card(self.list, Rule(), foot, gap=4, margin=6), self.detail)
        lower.setStretch(0, 8)
        lower.setStretch(1, 5)
        column(self.filters, lower, gap=10, on=self).setStretchFactor(lower, 1)
        self.filters.changed.connect(self._filter)
        self.list.picked.connect(self._follow_choice)

    def show_audit(self, audit: Audit) -> None:
        self._audit = audit
        self._filter(keep_place=True)

    def _filter(self, *, keep_place: bool = False) -> None:
        if not self._audit:
            return
        wanted, posts = self.filters.wanted, () if self.filters.problem else self._audit.posts

        def work() -> tuple[list[GradedPost], dict[int, int]]:
            found = wanted.apply(posts)
            return found, {each.key: number for number, each in enumerate(found)}

        self._refiltered |= not keep_place
        if self._refiltered:  # Until the list is the one asked for, "all" would mean the wrong posts.
            self._hide.setEnabled(False)
            self._delete.setEnabled(False)
        self._filtering.run(work, lambda found: self._show_found(*found), self._workspace.report)

    def _show_found(self, posts: list[GradedPost], rows: dict[int, int]) -> None:
        """After a new audit the same posts stay chosen, or failing that the one that has taken their place."""
        # A first row that nobody is looking at is no choice: the list should open on the gravest post.
        unseen = not self.isVisible() and self.list.chosen() == list(self.list.items[:1])
        keep_place, self._refiltered = not (self._refiltered or unseen), False
        still = sorted(rows[each.key] for each in self.list.chosen() if keep_place and each.key in rows)
        nearest = min(max(0, self.list.currentIndex().row()) * keep_place, len(posts) - 1)
        self.list.show_items(posts, still or [nearest][: len(posts)], keep_place=keep_place)

    def _follow_choice(self) -> None:
        chosen, listed = self.list.chosen(), len(self.list.items)
        several = len(chosen) > 1
        count = tr("ui_audit.chosen", count=len(chosen)) if several else wording.counted("ui_audit.listed", listed)
        self._count.setText(self.filters.problem or count)
        self._count.set_tone("warn" if self.filters.problem else None)
        for button, name in (self._hide, "hide"), (self._delete, "delete"):
            button.setText(tr(f"ui_audit.{name}_{'chosen' if several else 'all'}"))
            button.setEnabled(listed > 0 and not self._refiltered)
        self.detail.show_posts(chosen)

    def _many(self) -> Sequence[GradedPost]:
        return chosen if len(chosen := self.list.chosen()) > 1 else self.list.items
