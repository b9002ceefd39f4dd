from collections.abc import Iterator

import numpy as np
from PySide6.QtGui import QGuiApplication

from sansi.i18n import tr
from sansi.reach import explain
from sansi.reach.plan import Plan, Scope
from sansi.reach.wording import percent
from sansi.ui.reach.chance_list import ChanceList, Line
from sansi.ui.reach.state import ReachState
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import column
from sansi.ui.widgets.scroller import Scroller
from sansi.ui.widgets.text import announce


class ResultPanel(Card):
    """What the chosen audience means, in words and person by person."""

    def __init__(self, state: ReachState) -> None:
        self._state = state
        self._headline, self._exposure = Label(role="headline"), Label()
        self._cautions, self._spread, self._how = (
            Label(role="small", tone="note"),
            Label(role="small"),
            Label(role="small"),
        )
        self._copy = Button(tr("ui_reach.copy"), self._copy_list, "primary", icon="copy")
        self._again = Button(tr("ui_reach.choose_again"), state.choose_again, "quiet")
        self.people = ChanceList()
        self.people.setAccessibleName(tr("ui_reach.people"))
        self._copy.hide()
        self._again.hide()
        buttons = column(self._copy, self._again, gap=6)  # Side by side, they are wider than the panel.
        scroller = Scroller(
            self._headline, self._exposure, self._cautions, self._spread, buttons, self._how, self.people, gap=8
        )
        scroller.body.setStretchFactor(self.people, 1)
        super().__init__(scroller, margin=14)
        self.people.chosen.connect(state.focus_on)
        state.changed.connect(self._follow)
        state.focused.connect(self._follow_focus)

    def _follow(self) -> None:
        plan, scope, outdated = self._state.plan, self._state.scope, self._state.outdated
        self._copy.setEnabled(not outdated)
        self._copy.setText(tr("ui_reach.copy"))
        self.people.setEnabled(not outdated)
        if outdated:
            self._headline.setText(tr("ui_reach.working"))
            self._headline.set_tone("neutral")
            self._exposure.set_tone("neutral")
            return
        forecast, is_list = plan.forecasts.get(scope), scope == "list"
        asked = bool(len(plan.protected)) or plan.own_list
        self._headline.setText(explain.headline(plan) if is_list and asked else tr(f"ui_reach.headline_{scope}"))
        self._headline.set_tone("warn" if is_list and asked and not plan.meets else None)
        self._exposure.say(explain.exposure(plan, scope) or tr(f"ui_reach.about_{scope}"))
        self._exposure.set_tone("warn" if not is_list and plan.above_tolerance(scope) else None)
        self._cautions.say("\n".join(explain.cautions(plan, scope)))
        self._spread.say(explain.spread(forecast) if forecast else "")
        self._copy.setVisible(is_list and bool(forecast))
        self._again.setVisible(is_list and plan.own_list)
        self._how.say(tr("reach.how_to_use") if is_list and forecast else "")
        self.people.show_lines(_lines(plan, scope))
        self._follow_focus()
        announce(self, self._headline.text())

    def _follow_focus(self) -> None:
        self.people.mark(self._state.focus)

    def _copy_list(self) -> None:
        QGuiApplication.clipboard().setText(explain.members_text(self._state.plan))
        self._copy.setText(tr("ui_reach.copied"))


def _lines(plan: Plan, scope: Scope) -> Iterator[Line]:
    circle, forecast = plan.circle, plan.forecasts.get(scope)
    if scope == "list" and plan.left_out:
        yield Line(tr("ui_reach.left_out", count=len(plan.left_out)), tr("ui_reach.gets_there"))
        for route in plan.left_out:
            yield Line(
                circle.name_of(route.people[0]), percent(route.chance), explain.way(circle, route), route.people[0]
            )
    if not forecast:
        return
    readers = plan.members if scope == "list" else circle.friends
    for key, figure, people, chances in (
        ("on_list" if scope == "list" else "friends", "passes_on", readers, forecast.passes),
        ("kept_from", "sees", plan.protected, forecast.sees),
    ):
        if len(people):
            yield Line(tr(f"ui_reach.{key}", count=len(people)), tr(f"ui_reach.{figure}"))
        for person in people[np.argsort(-chances[people], kind="stable")].tolist():
            yield Line(circle.name_of(person), percent(chances[person]), person=person)
