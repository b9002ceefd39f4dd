from collections.abc import Sequence

from PySide6.QtCore import Signal

from sansi.audit import wording
from sansi.audit.scores import MIN_POSTS
from sansi.audit.timeline import Audit
from sansi.i18n import tr
from sansi.ui.audit.category_chart import CategoryChart
from sansi.ui.audit.course_chart import CourseChart
from sansi.ui.audit.exposure_row import ExposureRow, Handlers
from sansi.ui.audit.score_marks import ScoreShape, ShareScale
from sansi.ui.audit.watch_section import WatchSection
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.glyph import Glyph
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, Item, add, clear, row
from sansi.ui.widgets.rule import Rule
from sansi.ui.widgets.scroller import Scroller
from sansi.ui.workspace import Workspace

_OTHERS = 12


class Summary(Scroller):
    """The audit's first screen. A card is built anew only when what it shows has changed."""

    category_chosen = Signal(str)

    def __init__(self, workspace: Workspace, handlers: Handlers) -> None:
        self._to_do, self._score, self._categories, self._facts, self._others = (
            Card(),
            Card(gap=8),
            Card(),
            Card(),
            Card(),
        )
        charts = row(self._score, self._categories)
        charts.setStretch(0, 1)
        charts.setStretch(1, 1)
        super().__init__(self._to_do, charts, self._facts, self._others, WatchSection(workspace), STRETCH)
        self._handlers = handlers
        self._shown: dict[Card, object] = {}

    def show_audit(self, audit: Audit) -> None:
        handlers = self._handlers
        if self._emptied(self._to_do, "audit.first", audit.to_do, audit.gaps, not audit.posts):
            steps: list[Item] = [ExposureRow(step, handlers, urgent=step is audit.to_do[0]) for step in audit.to_do]
            calm = Glyph("clear", "clear") if audit.finished and audit.posts else Glyph("neutral")
            gaps = row(Glyph("info", size=15), Label(" ".join(wording.gaps(audit)), "small"), gap=8)
            _fill(self._to_do, [*(steps or [row(calm, Label(wording.nothing_to_do(audit)), gap=8)]), gaps])
        if self._emptied(self._score, "audit.score", audit.tally, audit.course, audit.gaps.unread > 0):
            add(self._score.body, *_score(audit), STRETCH)
        if self._emptied(self._categories, "audit.categories", audit.categories):
            chart = CategoryChart(audit.categories)
            chart.chosen.connect(self.category_chosen)
            add(self._categories.body, chart, STRETCH)
        if self._emptied(self._facts, "audit.facts", audit.facts, audit.finished):
            facts = [ExposureRow(fact, handlers, fact=True) for fact in audit.facts]
            _fill(self._facts, facts or [Label(tr("audit.no_facts" if audit.finished else "audit.nothing_yet"))])
        others = audit.others
        if self._emptied(self._others, "audit.others", others):
            _fill(self._others, [ExposureRow(exposed, handlers) for exposed in others[:_OTHERS]])
            if len(others) > _OTHERS:
                add(self._others.body, Label(tr("audit.and_more", count=len(others) - _OTHERS), "small"))
            self._others.setVisible(bool(others))

    def _emptied(self, card: Card, title: str, *content: object) -> bool:
        if self._shown.get(card) == content:
            return False
        self._shown[card] = content
        clear(card.body)
        add(card.body, Label(tr(title), "headline"))
        return True


def _fill(card: Card, rows: Sequence[Item]) -> None:
    for number, each in enumerate(rows):
        add(card.body, *([Rule()] if number else []), each)


def _score(audit: Audit) -> list[Item]:
    tally = audit.tally
    so_far = [Label(tr("ui_audit.so_far"), "small", wrap=False)] if audit.gaps.unread else []
    headline = row(
        ScoreShape(tally.score, 26), Label(wording.score(tally), "title", wrap=False), *so_far, STRETCH, gap=8
    )
    scale = ShareScale(tally)
    items: list[Item] = [headline, Label(wording.share(tally), "muted"), scale, Label(tr("audit.score_scale"), "small")]
    if audit.course:
        chart = CourseChart(audit.course)
        items += [4, chart, Label(tr("audit.course_key", least=MIN_POSTS), "small")]
    return items
