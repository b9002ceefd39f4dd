"""What the user has chosen in the sheet, and the plan that answers it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from sansi.check.kinds import Category
from sansi.reach.circle import Circle
from sansi.reach.communities import Community
from sansi.reach.plan import SCOPES, Plan, Scope, make_plan
from sansi.reach.wish import Person, Wish
from sansi.ui.reach.start import Start
from sansi.ui.tasks import Task, run_once
from sansi.ui.workspace import Workspace

Focus = int | Community | None


class ReachState(QObject):
    """While `outdated`, `plan` answers an earlier wish: it may be shown faintly, and its list must not be copied."""

    changed = Signal()
    focused = Signal()
    failed = Signal(object)

    def __init__(self, workspace: Workspace, start: Start, owner: QObject) -> None:
        super().__init__(owner)
        self.categories, self.remembered = start.categories, start.remembered
        self.wish, self.plan = start.wish, start.plan
        self.outdated = False
        self.focus: Focus = None
        drafted = next((scope for scope in SCOPES if scope == start.draft.audience), SCOPES[0])
        self.scope: Scope = "list" if self.wish.keep_from else drafted
        self._workspace, self._account_id, self._text = workspace, start.account_id, start.draft.text
        self._circle = start.circle
        self._own_list: frozenset[Person] | None = None
        self._planning = Task(self)

    @property
    def circle(self) -> Circle:
        """The one by which the people of `plan` and `focus` are numbered."""
        return self.plan.circle

    def show_scope(self, scope: Scope) -> None:
        self.scope = scope
        self.changed.emit()

    def focus_on(self, focus: Focus) -> None:
        if focus != self.focus:
            self.focus = focus
            self.focused.emit()

    def keep_from(self, people: Iterable[Person], kept: bool) -> None:
        before = self.wish.keep_from
        self._choose(replace(self.wish, keep_from=before.union(people) if kept else before.difference(people)))

    def keep_from_name(self, name: str, done: Callable[[], object]) -> None:
        def found(people: frozenset[Person]) -> None:
            self.keep_from(people, True)
            done()

        run_once(self, lambda: self._circle.look_up(name), found, self.failed.emit)

    def tolerate(self, tolerance: float) -> None:
        self._choose(replace(self.wish, tolerance=tolerance))

    def choose_again(self) -> None:
        self._choose(self.wish)

    def toggle_on_list(self, number: int) -> None:
        people = self.circle.people
        members = frozenset(people[each] for each in self.plan.members) if self._own_list is None else self._own_list
        self._own_list = members ^ {people[number]}
        self._plan_anew()

    def put_in_community(self, numbers: Iterable[int], name: str) -> None:
        reach, people = self._workspace.service.reach, [self.circle.people[number] for number in numbers]

        def put() -> Circle:
            reach.put_in_community(people, name, self._account_id)
            return reach.circle(self._account_id)

        def take(circle: Circle) -> None:
            self._circle = circle
            self._plan_anew()

        self._workspace.write(put, take, self.failed.emit, owner=self)

    def remember(self, categories: list[Category]) -> None:
        wish = self.wish
        self._change_memory(lambda: self._workspace.service.reach.remember(categories, wish, self._account_id))

    def forget(self, category: Category) -> None:
        self._change_memory(lambda: self._workspace.service.reach.forget([category], self._account_id))

    def _change_memory(self, change: Callable[[], None]) -> None:
        def write() -> dict[Category, Wish]:
            change()
            return self._workspace.service.reach.remembered(self._account_id)

        def take(remembered: dict[Category, Wish]) -> None:
            self.remembered = remembered
            self.changed.emit()

        self._workspace.write(write, take, self.failed.emit, owner=self)

    def _choose(self, wish: Wish) -> None:
        self.wish, self._own_list = wish, None
        if wish.keep_from:
            self.scope = "list"
        self._plan_anew()

    def _plan_anew(self) -> None:
        question = self._circle, self._text, self.wish, self._own_list
        self.outdated = True
        self._planning.run(lambda: make_plan(*question), self._take_plan, self.failed.emit)
        self.changed.emit()

    def _take_plan(self, plan: Plan) -> None:
        if (plan.circle.people, plan.circle.communities) != (self.circle.people, self.circle.communities):
            self.focus = None
        self.plan, self.outdated = plan, False
        self.changed.emit()
