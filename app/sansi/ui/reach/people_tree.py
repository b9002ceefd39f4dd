from collections.abc import Iterator, Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from sansi.i18n import tr
from sansi.reach.roster import spelling
from sansi.ui.reach.state import Focus, ReachState
from sansi.ui.widgets.text import tip

_Checked = Qt.CheckState
_FEW = 24  # With no more people than this, every community starts open.


class _Row(QTreeWidgetItem):
    def __init__(self, text: str, people: Sequence[int], focus: Focus) -> None:
        super().__init__([text])
        self.people, self.focus = people, focus
        self.setToolTip(0, tip(text))


class PeopleTree(QTreeWidget):
    """The communities and their members, with a tick for those whom the post is kept from."""

    def __init__(self, state: ReachState) -> None:
        super().__init__()
        self._state = state
        self._built_for: object = None
        self._groups: dict[_Row, list[_Row]] = {}
        self.setAccessibleName(tr("ui_reach.keep_from"))
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setIndentation(16)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(0)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.itemChanged.connect(self._tick)
        self.currentItemChanged.connect(self._focus)
        state.changed.connect(self._follow)
        state.focused.connect(self._follow_focus)

    def search(self, words: str) -> None:
        wanted = spelling(words)
        for group, rows in self._groups.items():
            whole = wanted in spelling(group.text(0)) and group.focus is not None
            for row in rows:
                row.setHidden(not whole and wanted not in spelling(row.text(0)))
            group.setHidden(all(row.isHidden() for row in rows))
            group.setExpanded(bool(wanted) or self._starts_open(group))

    def _rows(self) -> Iterator[_Row]:
        for group, rows in self._groups.items():
            yield group
            yield from rows

    def _follow(self) -> None:
        circle = self._state.circle
        rebuilt = self._built_for != (circle.people, circle.communities)
        with QSignalBlocker(self):
            if rebuilt:
                self._build()
            kept = circle.roster.find_all(self._state.wish.keep_from)
            for row in self._rows():
                some, every = not kept.isdisjoint(row.people), kept.issuperset(row.people)
                row.setCheckState(
                    0, _Checked.Checked if every else _Checked.PartiallyChecked if some else _Checked.Unchecked
                )
        if rebuilt:
            self.search("")

    def _build(self) -> None:
        circle = self._state.circle
        self._built_for, self._groups = (circle.people, circle.communities), {}
        self.clear()
        groups = [
            _Row(tr("ui_reach.outsiders"), range(len(circle.friends) + 1, len(circle.people)), None),
            *(_Row(circle.title(community), community.members, community) for community in circle.communities),
            _Row(tr("reach.no_community"), circle.in_no_community(), None),
        ]
        bold = self.font()
        bold.setBold(True)
        for group in groups:
            if group.people:
                rows = self._groups[group] = [_Row(circle.name_of(each), [each], each) for each in group.people]
                group.addChildren(list(rows))
                group.setText(1, str(len(rows)))
                group.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                group.setFont(0, bold)
                self.addTopLevelItem(group)

    def _starts_open(self, group: _Row) -> bool:
        few = len(self._state.circle.friends) <= _FEW or len(self._groups) == 1
        outside = not self._state.circle.is_friend(group.people[0])
        return few or outside or group.checkState(0) == _Checked.PartiallyChecked

    def _tick(self, row: _Row) -> None:
        people = self._state.circle.people
        self._state.keep_from((people[number] for number in row.people), row.checkState(0) == _Checked.Checked)

    def _focus(self, row: _Row | None) -> None:
        self._state.focus_on(row.focus if row else None)

    def _follow_focus(self) -> None:
        if (focus := self._state.focus) is None:
            self.clearSelection()
        elif row := next((row for row in self._rows() if row.focus == focus), None):
            self.setCurrentItem(row)
