"""The whole answer for one draft: each audience's forecast, and the list that meets the user's wish."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

import numpy as np

from sansi.audit.network import USER
from sansi.check.checker import MAX_LENGTH
from sansi.errors import InputError
from sansi.reach.beyond import Beyond
from sansi.reach.cascade import Cascade, Numbers
from sansi.reach.chooser import Chooser
from sansi.reach.circle import Circle
from sansi.reach.forecast import Forecast, forecast
from sansi.reach.habits import Appeal
from sansi.reach.routes import Route, routes
from sansi.reach.wish import Person, Wish

Scope = Literal["public", "followers", "friends", "list"]
SCOPES: tuple[Scope, ...] = ("public", "followers", "friends", "list")

_READING = 0.2  # The share of someone's followers who read what they post.
_ASSUMED_FOLLOWERS = 200
_MOST_FOLLOWERS = 10**9
_STRANGER_REPOSTS = 0.003
_MOST_GROWTH = 0.6  # New readers for each reader among strangers. From 1 on, a post would never stop.
_RUNS, _LIST_RUNS = 1000, 5000


@dataclass(frozen=True, eq=False)
class Plan:
    circle: Circle
    appeal: Appeal
    protected: Numbers
    tolerance: float
    forecasts: dict[Scope, Forecast]  # There is one for "list" only if that has members.
    members: Numbers  # Of the list.
    own_list: bool  # The user made it.
    meets: bool  # Whether there is a list, and it keeps every protected person within the tolerance.
    left_out: list[Route]

    def most_exposed(self, scope: Scope) -> tuple[int, float]:
        """The protected person who is likeliest to see it, and their chance."""
        chances = self.forecasts[scope].sees[self.protected]
        return int(self.protected[chances.argmax()]), float(chances.max())

    def above_tolerance(self, scope: Scope) -> bool:
        if not len(self.protected):
            return False
        return not self.meets if scope == "list" else self.most_exposed(scope)[1] > self.tolerance


def make_plan(
    circle: Circle, text: str, wish: Wish | None = None, own_list: Collection[Person] | None = None, seed: int = 0
) -> Plan:
    """With `own_list` that list is judged, and none is chosen. The same arguments give the same plan."""
    if len(text) > MAX_LENGTH:
        raise InputError("input.too_long", limit=MAX_LENGTH)
    wish = wish or Wish()
    people = circle.protected_by(wish)
    circle = circle.including(people)
    protected = _numbers(circle, people)
    appeal = circle.habits.appeal(text)
    retelling = Cascade(appeal.retells, circle.hears)
    members = _numbers(circle, own_list or ())
    for person in own_list or ():
        if not any(map(circle.is_friend, circle.roster.find(person))):
            raise InputError("reach.not_a_friend", name=person.name)
    chooser = Chooser(retelling, protected, seed) if people else None
    if chooser and own_list is None:
        members = chooser.choose(circle.friends, wish.tolerance)
    forecasts = _forecasts(circle, appeal, retelling, members, seed)
    meets, left_out = len(members) > 0, []
    if chooser:
        meets = meets and chooser.meets(members, wish.tolerance)
        others = np.setdiff1d(circle.friends, np.union1d(members, protected))
        left_out = routes(retelling, circle.known, others, protected, chooser.risks)
        if "list" in forecasts:  # From the sample that passed it, which is also much the larger.
            forecasts["list"].sees[protected] = chooser.chances(members)
    return Plan(circle, appeal, protected, wish.tolerance, forecasts, members, own_list is not None, meets, left_out)


def _numbers(circle: Circle, people: Collection[Person]) -> Numbers:
    return np.array(sorted(circle.roster.find_all(people)), np.int64)


def _forecasts(
    circle: Circle, appeal: Appeal, retelling: Cascade, members: Numbers, seed: int
) -> dict[Scope, Forecast]:
    followers = np.array([0, *(min(each.followers, _MOST_FOLLOWERS) for each in circle.account.friends)], float)
    counts = followers[followers > 0] if followers.any() else np.array([_ASSUMED_FOLLOWERS], float)
    readers = _READING * np.where(followers > 0, followers, np.median(counts))
    # The user's own count is not known: it is taken to be like that of one of the friends, the famous ones aside.
    own_readers = _READING * np.minimum(counts, np.quantile(counts, 0.9, method="lower"))
    no_reposts = np.zeros(retelling.size)
    restricted = Beyond(np.zeros(1), no_reposts, readers)
    passes = 1 - (1 - appeal.retells) * (1 - appeal.reposts)
    # More reposts than the friends can account for show a larger readership.
    by_strangers = min(appeal.expected_reposts - appeal.reposts[USER + 1 :].sum(), _MOST_FOLLOWERS)
    typical = float(np.median(readers))
    public = Beyond(
        np.maximum(own_readers, by_strangers / (_STRANGER_REPOSTS * appeal.quality)),
        appeal.reposts / passes,
        readers,
        _STRANGER_REPOSTS * appeal.quality,
        min(typical, _MOST_GROWTH / (_STRANGER_REPOSTS * appeal.quality)),
    )
    # Anyone can read a public post, and anyone can become a follower: protected outsiders count as reached by both.
    everyone = np.arange(USER + 1, retelling.size)
    cases: dict[Scope, tuple[Cascade, Numbers, int, Beyond]] = {
        "public": (Cascade(passes, circle.hears), everyone, _RUNS, public),
        "followers": (retelling, everyone, _RUNS, Beyond(own_readers, no_reposts, readers)),
        "friends": (retelling, circle.friends, _RUNS, restricted),
        "list": (retelling, members, _LIST_RUNS, restricted),
    }
    return {
        scope: forecast(cascade, audience, runs, np.random.default_rng(seed), beyond)
        for scope, (cascade, audience, runs, beyond) in cases.items()
        if len(audience)
    }
