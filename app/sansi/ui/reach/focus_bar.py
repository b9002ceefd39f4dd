from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from sansi.i18n import tr
from sansi.reach.communities import Community
from sansi.reach.wording import percent
from sansi.service.reach import MAX_NAME
from sansi.ui.reach.state import ReachState
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.dialog import Dialog
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, add, clear, column, row
from sansi.ui.widgets.text import clipped


class FocusBar(QWidget):
    """The chosen person or community, and what can be done with them."""

    def __init__(self, state: ReachState) -> None:
        super().__init__()
        self._state = state
        self._title, self._detail = Label(role="strong"), Label(role="small")
        self._actions = row(gap=6)
        column(self._title, self._detail, 4, self._actions, STRETCH, gap=2, on=self)
        self.setMinimumHeight(78)  # The map above does not jump when someone is chosen.
        state.changed.connect(self._follow)
        state.focused.connect(self._follow)

    def _follow(self) -> None:
        clear(self._actions)
        if isinstance(focus := self._state.focus, Community):
            self._show_community(focus)
        elif focus:
            self._show_person(focus)
        else:
            self._title.say("")
            self._detail.say(tr("ui_reach.map_hint"))
        add(self._actions, STRETCH)

    def _show_community(self, community: Community) -> None:
        circle = self._state.circle
        self._title.say(circle.title(community))
        self._detail.say(
            tr("ui_reach.community", count=len(community.members), centre=circle.name_of(community.centre))
        )
        ask = partial(self._ask_name, "name_community", community.members, community.name)
        add(self._actions, self._keep_button(community.members), Button(tr("ui_reach.name"), ask, "chip"))

    def _show_person(self, number: int) -> None:
        state, circle = self._state, self._state.circle
        self._title.say(clipped(circle.name_of(number), 40))
        if (forecast := state.plan.forecasts.get(state.scope)) and not state.outdated:
            sees, passes = percent(forecast.sees[number]), percent(forecast.passes[number])
            self._detail.say(tr("ui_reach.chances", sees=sees, passes=passes))
        else:
            self._detail.say(tr("ui_reach.working" if state.outdated else "ui_reach.not_on_list"))
        add(self._actions, self._keep_button([number]))
        if not circle.is_friend(number):
            return
        if state.scope == "list" and circle.people[number] not in state.wish.keep_from:
            text = tr("ui_reach.take_off" if number in state.plan.members else "ui_reach.put_on")
            add(self._actions, toggle := Button(text, partial(state.toggle_on_list, number), "chip"))
            toggle.setEnabled(not state.outdated)
        community = circle.community_of(number)
        ask = partial(self._ask_name, "move_person", [number], community.name if community else "")
        add(self._actions, Button(tr("ui_reach.move"), ask, "chip"))

    def _keep_button(self, numbers: Sequence[int]) -> Button:
        people = {self._state.circle.people[number] for number in numbers}
        kept = people <= self._state.wish.keep_from
        return Button(
            tr("ui_reach.unkeep" if kept else "ui_reach.keep"), partial(self._state.keep_from, people, not kept), "chip"
        )

    def _ask_name(self, question: str, numbers: Sequence[int], name: str) -> None:
        dialog = Dialog(self.window(), tr(f"ui_reach.{question}"), tr(f"ui_reach.{question}_text"))
        field = QLineEdit(name, placeholderText=tr("ui_reach.name_example"), maxLength=MAX_NAME)
        field.setAccessibleName(tr(f"ui_reach.{question}"))
        field.setCompleter(QCompleter([each.name for each in self._state.circle.communities if each.name], field))
        add(dialog.body, field)

        def save() -> None:
            self._state.put_in_community(numbers, field.text())
            dialog.accept()

        dialog.add_action(tr("ui_reach.save"), save)
        dialog.open()
        field.setFocus()
