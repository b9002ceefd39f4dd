from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu

from sansi.check.kinds import CATEGORIES
from sansi.i18n import tr
from sansi.reach.wording import category_names, exact_percent
from sansi.ui.reach.people_tree import PeopleTree
from sansi.ui.reach.state import ReachState
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.choice import Choice
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import column, row
from sansi.ui.widgets.rule import Rule
from sansi.ui.widgets.text import tip

_TOLERANCES = 0.01, 0.02, 0.05, 0.1, 0.2


class WishPanel(Card):
    """Whom to keep the post from, how strictly, and whether to remember that."""

    def __init__(self, state: ReachState) -> None:
        self._state = state
        self.tree = PeopleTree(state)
        self.search = QLineEdit(placeholderText=tr("ui_reach.search"), clearButtonEnabled=True, maxLength=100)
        self.search.setAccessibleName(tr("ui_reach.search"))
        self.search.setToolTip(tip(tr("ui_reach.search_tip")))
        tolerances = {each: exact_percent(each) for each in sorted({*_TOLERANCES, state.wish.tolerance})}
        self.tolerance = Choice(tr("ui_reach.tolerance"), tolerances, state.wish.tolerance, state.tolerate)
        self.tolerance.setToolTip(tip(tr("ui_reach.tolerance_tip")))
        self.memory = Button(tr("ui_reach.remember"), kind="quiet", icon="save")
        self._remembered = Label(role="small")
        tolerance = row(Label(tr("ui_reach.tolerance")), self.tolerance)
        tolerance.setStretch(0, 1)
        title = column(Label(tr("ui_reach.keep_from"), "strong"), Label(tr("ui_reach.keep_from_hint"), "small"), gap=0)
        super().__init__(
            title, self.search, self.tree, Rule(), tolerance, self.memory, self._remembered, gap=8, margin=14
        )
        self._menu = QMenu(self)
        self.memory.setMenu(self._menu)
        self.search.textChanged.connect(self.tree.search)
        self.search.returnPressed.connect(self._add_typed)
        state.changed.connect(self._follow)

    def _add_typed(self) -> None:
        if name := self.search.text().strip():
            self._state.keep_from_name(name, self.search.clear)

    def _follow(self) -> None:
        state, menu = self._state, self._menu
        menu.clear()
        if state.wish.keep_from:
            if state.categories:
                text = tr("ui_reach.remember_these", categories=category_names(state.categories))
                menu.addAction(text, partial(state.remember, state.categories))
            for category in CATEGORIES:
                text = tr("ui_reach.remember_one", category=category_names([category]))
                menu.addAction(text, partial(state.remember, [category]))
            menu.insertSeparator(menu.actions()[-len(CATEGORIES)])
            menu.addSeparator()
        for category in state.remembered:
            menu.addAction(tr("ui_reach.forget", category=category_names([category])), partial(state.forget, category))
        self.memory.setEnabled(not menu.isEmpty())
        same = [
            category
            for category, wish in state.remembered.items()
            if (state.circle.protected_by(wish), wish.tolerance) == (state.wish.keep_from, state.wish.tolerance)
        ]
        self._remembered.say(tr("ui_reach.remembered", categories=category_names(same)) if same else "")
