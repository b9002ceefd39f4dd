from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from sansi.i18n import tr
from sansi.reach import explain
from sansi.reach.plan import SCOPES, Plan, Scope
from sansi.reach.wording import percent
from sansi.ui.reach.state import ReachState
from sansi.ui.tokens import Tone
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, column, row


class Tile(QPushButton):
    """One audience: how many would see it, and what that means for the protected people."""

    def __init__(self, scope: Scope) -> None:
        super().__init__()
        self._scope = scope
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(tr(f"reach.scope_{scope}"))
        self._breadth, self._range = Label("", "title", wrap=False), Label("", "small", wrap=False)
        self._exposure = Label("", "small", wrap=False)
        figures = row(self._breadth, self._range, STRETCH, gap=8)
        figures.setAlignment(self._range, Qt.AlignmentFlag.AlignBottom)
        self._range.setContentsMargins(0, 0, 0, 4)
        body = column(Label(tr(f"reach.scope_{scope}"), "caption", wrap=False), figures, self._exposure, gap=0, on=self)
        body.setContentsMargins(14, 10, 8, 10)

    def show_plan(self, plan: Plan, outdated: bool) -> None:
        forecast = plan.forecasts.get(self._scope)
        self._breadth.setText(explain.people_count(forecast.breadth) if forecast else "—")
        self._range.setText(explain.interval(forecast) if forecast else "")
        text, tone = (tr("ui_reach.working"), None) if outdated else self._summary(plan)
        self._exposure.setText(text)
        self._exposure.set_tone(tone)
        self.setAccessibleDescription(f"{explain.spread(forecast) if forecast else ''} {text}")

    def _summary(self, plan: Plan) -> tuple[str, Tone | None]:
        if self._scope not in plan.forecasts:
            none_found = len(plan.protected) and not plan.own_list
            return (tr("ui_reach.tile_none"), "warn") if none_found else (tr("ui_reach.tile_unchosen"), None)
        if not len(plan.protected):
            return tr("ui_reach.tile_readers"), None
        _, chance = plan.most_exposed(self._scope)
        if chance == 1:
            return tr("ui_reach.tile_reached"), "warn"
        return tr("ui_reach.tile_chance", chance=percent(chance)), "warn" if plan.above_tolerance(
            self._scope
        ) else "info"


class Tiles(QWidget):
    def __init__(self, state: ReachState) -> None:
        super().__init__()
        self._state = state
        self._tiles = {scope: Tile(scope) for scope in SCOPES}
        row(*self._tiles.values(), gap=10, on=self)
        for scope, tile in self._tiles.items():
            tile.toggled.connect(partial(self._choose, scope))
        state.changed.connect(self._follow)

    def _choose(self, scope: Scope, chosen: bool) -> None:
        if chosen and scope != self._state.scope:
            self._state.show_scope(scope)

    def _follow(self) -> None:
        self._tiles[self._state.scope].setChecked(True)
        for tile in self._tiles.values():
            tile.show_plan(self._state.plan, self._state.outdated)
