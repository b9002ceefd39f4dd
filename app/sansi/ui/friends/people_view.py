from collections import Counter
from collections.abc import Sequence

from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLineEdit, QWidget

from sansi.audit import wording
from sansi.audit.friends import Circle, Scored
from sansi.audit.layout import lay_out
from sansi.audit.looks import COLOURS, SCORES, SHAPES
from sansi.i18n import tr
from sansi.text.normalise import fold
from sansi.ui.audit.row_list import RowList, write
from sansi.ui.audit.score_marks import ScoreShape, paint_scale, paint_score
from sansi.ui.friends.map import PeopleMap
from sansi.ui.friends.map_node import MapNode
from sansi.ui.tasks import Task
from sansi.ui.theme import theme
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.choice import Choice
from sansi.ui.widgets.flow import Flow
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add, clear, column, row
from sansi.ui.widgets.rule import Rule
from sansi.ui.workspace import Workspace

_LISTS: dict[str, tuple[int | None, ...]] = {
    "all": SCORES,
    "1": (1,),
    "1_2": (1, 2),
    "2": (2,),
    "3": (3,),
    "none": (None,),
}
_LIST_WIDTH = 340
_SCALE = 96


class PeopleView(QWidget):
    """The friends by score, beside the privacy map. Choosing someone in one chooses them in the other."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._circle: Circle | None = None
        self._numbers: dict[int, int] = {}  # By the identity of a `Scored`: two friends may be alike in every way.
        self._laying_out = Task(self)
        self.search = QLineEdit(placeholderText=tr("ui_friends.search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("ui_friends.search"))
        lists = {name: tr(f"ui_friends.list_{name}") for name in _LISTS}
        self.scores = Choice(tr("friends.score"), lists, "all", lambda _: self._narrow())
        self.list = RowList(tr("friends.scores"), 56, _paint_friend, _told)
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.map = PeopleMap()
        self._count, self._caption, self._legend = Label(role="small"), Label(role="small"), column()
        self._copy = Button(tr("ui_friends.copy"), self._copy_names, "quiet", icon="copy")
        side = Card(
            row(self.search, self.scores, gap=6), self.list, Rule(), row(6, self._count, self._copy), margin=8, gap=4
        )
        side.setFixedWidth(_LIST_WIDTH)
        chart = Card(self._legend, self.map, self._caption, gap=4, margin=14)
        chart.body.setStretchFactor(self.map, 1)
        self._caption.setMinimumHeight(36)
        row(side, chart, on=self)
        self.search.textChanged.connect(lambda: self._narrow())
        self.list.picked.connect(self._follow_list)
        self.map.chosen.connect(self._follow_map)

    def show_circle(self, circle: Circle) -> None:
        def show(placed: tuple[ArrayLike, ArrayLike]) -> None:
            self._circle = circle
            self._numbers = {id(each): number for number, each in enumerate(circle.people)}
            self.map.show_people(_nodes(circle.people), *placed)
            clear(self._legend)
            counts = Counter(each.tally.score for each in circle.people[1:])
            shown = [score for score in SCORES if score or counts[score] or not circle.people[0].tally.score]
            add(self._legend, Flow(*(_key(score, counts[score]) for score in shown), gap=14))
            self._narrow(keep_place=True)

        network = circle.network
        self._laying_out.run(lambda: (lay_out(network.weights()), network.links()), show, self._workspace.report)

    def _narrow(self, *, keep_place: bool = False) -> None:
        if not (circle := self._circle):
            return
        words = fold(self.search.text()).casefold().strip().removeprefix("@")
        wanted = circle.with_scores(_LISTS[self.scores.currentData()])
        listed = [each for each in wanted if words in fold(each.name).casefold()]
        numbers = [self._numbers[id(each)] for each in listed]
        self.map.light_up(numbers if len(listed) < len(circle.people) - 1 else None)
        chosen = numbers[0] if words and len(listed) == 1 else self.map.selected
        self.list.show_items(listed, [numbers.index(chosen)] if chosen in numbers else [], keep_place=keep_place)
        self._count.setText(wording.counted("ui_friends.listed", len(listed)))
        self._copy.setEnabled(bool(listed))

    def _follow_list(self) -> None:
        chosen = self.list.chosen()
        self.map.select(self._numbers[id(chosen[0])] if chosen else None)
        self._tell_of(self.map.selected)

    def _follow_map(self, person: int | None) -> None:
        if person and all(self._numbers[id(each)] != person for each in self.list.items):
            self.scores.select("all")
            self.search.clear()
            self._narrow()
        rows = [number for number, each in enumerate(self.list.items) if self._numbers[id(each)] == person]
        self.list.clearSelection()
        if rows:
            self.list.selectRow(rows[0])
        self.map.select(person)
        self._tell_of(person)

    def _tell_of(self, person: int | None) -> None:
        if circle := self._circle:
            text = " ".join(wording.friends_gaps(circle)) if person is None else _told(circle.people[person])
            self._caption.setText(text)

    def _copy_names(self) -> None:
        names = [each.name for each in self.list.items if each.name]
        QApplication.clipboard().setText("\n".join(names))
        self._workspace.tell(tr("ui_friends.copied", count=len(names)))


def _nodes(people: Sequence[Scored]) -> list[MapNode]:
    nodes = [MapNode(each.name, COLOURS[each.tally.score], SHAPES[each.tally.score], _told(each)) for each in people]
    return [nodes[0]._replace(label=tr("friends.me"), size=1.6), *nodes[1:]]


def _key(score: int | None, count: int) -> QWidget:
    key = QWidget()
    row(ScoreShape(score, 14), Label(f"{wording.band(score)}  ({count:,})", "small", wrap=False), gap=5, on=key)
    return key


def _told(friend: Scored) -> str:
    tally = friend.tally
    share = tally.score and tr("ui_friends.share", share=tally.share, posts=tally.posts, range=wording.interval(tally))
    parts = friend.name, wording.friend_score(friend), share, wording.categories(friend.categories)
    return "  ·  ".join(part for part in parts if isinstance(part, str) and part)


def _paint_friend(painter: QPainter, box: QRectF, friend: Scored) -> None:
    colours, tally = theme.colours, friend.tally
    paint_score(painter, tally.score, QPointF(box.left() + 7, box.top() + 11), 6)
    first = QRectF(box.left() + 22, box.top(), box.width() - 22 - _SCALE - 8, 21)
    write(painter, first, friend.name, colours.ink, 14)
    if not tally.score:
        write(painter, first.translated(0, 20), wording.friend_score(friend), colours.muted, 12)
        return
    basis = wording.categories(friend.categories) or tr("ui_friends.of_posts", count=tally.posts)
    write(painter, first.translated(0, 20), basis, colours.muted, 12)
    side = QRectF(box.right() - _SCALE, box.top(), _SCALE, 21)
    write(
        painter, side.translated(0, 20), f"{tally.share:.0%} ({wording.interval(tally)})", colours.muted, 12, right=True
    )
    paint_scale(painter, side.adjusted(0, 7, 0, -5), tally)
