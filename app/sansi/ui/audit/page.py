from collections.abc import Callable, Collection
from functools import partial

from sansi.audit.graded import GradedPost
from sansi.audit.report import audit_report
from sansi.audit.search import Filter
from sansi.audit.tables import posts_csv
from sansi.audit.timeline import Audit
from sansi.i18n import tr
from sansi.service.audit import Auditor
from sansi.ui.audit.batch_bar import BatchBar
from sansi.ui.audit.exposure_row import Handlers
from sansi.ui.audit.fixes import Fixes
from sansi.ui.audit.posts_view import PostsView
from sansi.ui.audit.results_page import ResultsPage
from sansi.ui.audit.summary import Summary
from sansi.ui.widgets.layout import add
from sansi.ui.workspace import Workspace


class AuditPage(ResultsPage[Audit]):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "audit", Auditor)
        self.fixes, self.batch = Fixes(workspace), BatchBar(workspace)
        handlers = Handlers(self._hide, self._show_posts, lambda keys: self.fixes.set_disregarded(keys, True))
        self.summary, self.posts = Summary(workspace, handlers), PostsView(workspace, self.fixes)
        self.tabs.add(tr("ui_audit.tab_summary"), self.summary)
        self.tabs.add(tr("ui_audit.tab_posts"), self.posts)
        add(self.banners, self.batch, self.fixes)
        self.fixes.changed.connect(self._audit_again)
        self.batch.moved_on.connect(self.refresh)
        self.batch.skipped_wanted.connect(self._show_skipped)
        self.batch.undo_wanted.connect(self._undo)
        self.summary.category_chosen.connect(self._show_category)
        workspace.account_changed.connect(self.posts.filters.reset)

    def has_content(self, result: Audit) -> bool:
        return bool(result.posts or result.exposures)

    def show_result(self, result: Audit) -> None:
        self.fixes.unread = result.gaps.unread
        self.summary.show_audit(result)
        self.posts.show_audit(result)

    def exporter(self, result: Audit, ending: str) -> Callable[[], str]:
        """From the list's own tab, the posts that it shows."""
        listed = self.posts.list.items if self.posts.isVisible() else result.posts
        return partial(posts_csv if ending == "csv" else audit_report, result, listed)

    def _audit_again(self) -> None:
        self.refresh(anyway=True)

    def _hide(self, keys: list[int]) -> None:
        self.fixes.ask("hide", self._with_keys(keys))

    def _undo(self, keys: set[int]) -> None:
        self.fixes.ask("restore", self._with_keys(keys))

    def _with_keys(self, keys: Collection[int]) -> list[GradedPost]:
        return Filter(keys=set(keys)).apply(self.result.posts if self.result else ())

    def _show_posts(self, keys: Collection[int], topic: str) -> None:
        self.posts.filters.reset(set(keys), tr("ui_audit.only_about", topic=topic))
        self.tabs.turn_to(self.posts)

    def _show_skipped(self, keys: set[int]) -> None:
        self._show_posts(keys, tr("ui_audit.batch_skipped"))

    def _show_category(self, category: str) -> None:
        self.posts.filters.show_category(category)
        self.tabs.turn_to(self.posts)
