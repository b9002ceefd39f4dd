from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sansi.audit.network import USER
from sansi.i18n import tr
from sansi.reach.cascade import Numbers
from sansi.reach.communities import Community
from sansi.reach.wording import percent
from sansi.ui.friends.map import PeopleMap
from sansi.ui.friends.map_node import MapNode, Shape, paint_shape
from sansi.ui.reach.state import ReachState
from sansi.ui.reach.tags import Tag, paint_tags
from sansi.ui.theme import theme
from sansi.ui.widgets.flow import Flow
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import row

_SHAPES: dict[str, Shape] = {"you": "square", "reads": "circle", "may_hear": "ring", "kept_from": "diamond"}
_WAYS_DRAWN = 25
_FEW = 8


def _colour(role: str) -> str:
    colours = theme.colours
    return {"you": colours.ink, "reads": colours.accent, "kept_from": colours.tone["warn"]}.get(
        role, colours.channel["history"]
    )


class SpreadMap(PeopleMap):
    """The privacy map with one audience's forecast on it, and the links along which the post would most likely go."""

    def __init__(self, state: ReachState) -> None:
        super().__init__()
        self._state = state
        self.tags: dict[int, Tag] = {}
        self.setMinimumHeight(120)
        self.chosen.connect(self._choose)
        state.changed.connect(self._follow)
        state.focused.connect(self._follow)
        theme.changed.connect(self._follow)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            paint_tags(painter, self.tags, self.positions(), self.rect().toRectF())

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        was_whole = self.zoom == 1
        super().zoom_by(factor, about)
        if was_whole != (self.zoom == 1):
            self.restyle(self._looks())

    def fit(self) -> None:
        super().fit()
        self.restyle(self._looks())

    def _choose(self, person: int | None) -> None:
        self._state.focus_on(None if person == USER else person)

    def _follow(self) -> None:
        state, focus = self._state, self._state.focus
        links = state.circle.network.links()
        links = links[(links != USER).all(axis=1)]
        routes = state.plan.left_out if state.scope == "list" else []
        route = next((each.people for each in routes if each.people[0] == focus), ())
        self.tags = self._tags(route)
        self.show_people(self._looks(), state.circle.points, links)
        self.select(focus if isinstance(focus, int) else None)
        self.light_up(route or (focus.members if isinstance(focus, Community) else None))
        self.highlight_links(self._likeliest(links) if focus is None else list(pairwise(route)))

    def _tags(self, route: tuple[int, ...]) -> dict[int, Tag]:
        """A route's people; else the protected, if they are few, and each community at its central person."""
        circle, protected = self._state.circle, self._state.plan.protected.tolist()
        people = route or (protected if len(protected) <= _FEW else ())
        names = {person: circle.name_of(person) for person in people}
        for community in () if route else circle.communities[:_FEW]:
            names[community.centre] = " · ".join(filter(None, (community.name, circle.name_of(community.centre))))
        return {person: Tag(name, "warn" if person in protected else "info") for person, name in names.items()}

    def _looks(self) -> list[MapNode]:
        plan, circle = self._state.plan, self._state.circle
        forecast = plan.forecasts.get(self._state.scope)
        sees, passes = (forecast.sees, forecast.passes) if forecast else np.zeros((2, len(circle.people)))
        protected = set(plan.protected.tolist())
        keenest = max(passes.max(), 1e-9)
        close_up = self.zoom > 1 or self._state.focus is not None  # On the whole map, names would drown the tags.
        nodes = [MapNode(tr("ui_reach.you"), _colour("you"), _SHAPES["you"], size=1.2)]
        for number, person in enumerate(circle.people[1:], 1):
            role = "kept_from" if number in protected else "reads" if sees[number] == 1 else "may_hear"
            weight = passes[number] / keenest if role == "reads" else min(5 * sees[number], 1)
            size = 1.0 if role == "kept_from" else round(0.6 + 0.5 * weight, 1)
            chances = tr("ui_reach.chances", sees=percent(sees[number]), passes=percent(passes[number]))
            tip = f"{person.name}\n{chances}" if forecast else person.name
            label = person.name if close_up and number not in self.tags else ""
            nodes.append(MapNode(label, _colour(role), _SHAPES[role], tip, size))
        return nodes

    def _likeliest(self, links: Numbers) -> Numbers:
        """Those that lead out of the audience, if any do, and first those to a protected person."""
        plan = self._state.plan
        if not (forecast := plan.forecasts.get(self._state.scope)):
            return links[:0]
        links = np.vstack([links, links[:, ::-1]])
        if (outwards := forecast.sees[links[:, 1]] < 1).any():
            links = links[outwards]
        tellers, hearers = links.T
        chances = forecast.passes[tellers] * plan.circle.hears[tellers, hearers]
        return links[
            np.argsort(-chances * np.where(np.isin(hearers, plan.protected), 10, 1), kind="stable")[:_WAYS_DRAWN]
        ]


class _Mark(QWidget):
    def __init__(self, role: str) -> None:
        super().__init__()
        self._role = role
        self.setFixedSize(14, 14)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._role in _SHAPES:
                paint_shape(painter, _SHAPES[self._role], _colour(self._role), QPointF(7, 7), 5)
            else:
                painter.fillRect(0, 7, 14, 1, theme.colours.accent)


def legend() -> Flow:
    keys = {role: QWidget() for role in ("reads", "may_hear", "kept_from", "way")}
    for role, key in keys.items():
        row(_Mark(role), Label(tr(f"ui_reach.legend_{role}"), "small", wrap=False), 6, gap=4, on=key)
    return Flow(*keys.values(), gap=4)
