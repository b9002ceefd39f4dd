"""The leader-follower cascade, many runs at a time.

Whoever sees the post decides once whether to pass it on. If they do, they lead: each other person follows, that is
hears of it from them, with a chance of that pair's own.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Chances = NDArray[np.floating]
Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]

_ALMOST_SURE = np.float32(1 - 1e-7)


class Walk(NamedTuple):
    """A cell is one person in one run: `person * runs + run`."""

    seen: list[Numbers]  # For each step, the cells that first saw it then.
    leaders: list[Numbers]  # Those of them that passed it on.
    tellings: list[tuple[Numbers, Numbers]]  # Who told whom, also those who knew already.


class Cascade:
    def __init__(self, passes: Chances, hears: Chances) -> None:
        """`hears[u, v]` is the chance that v hears of it if u passes it on."""
        self.size = len(passes)
        self.passes = passes
        self.hears = hears

    def walk(self, starts: Numbers, runs: int, random: Generator, *, starts_lead: bool = False) -> Walk:
        """From the cells that see it first."""
        walk = Walk([], [], [])
        knows = np.zeros(self.size * runs, bool)
        fresh = starts
        while len(fresh):
            knows[fresh] = True
            sure = starts_lead and not walk.seen
            leaders = fresh if sure else fresh[random.random(len(fresh)) < self.passes[fresh // runs]]
            tellers, hearers = self._tell(leaders, runs, random)
            walk.seen.append(fresh)
            walk.leaders.append(leaders)
            walk.tellings.append((tellers, hearers))
            fresh = np.sort(hearers[~knows[hearers]])
            fresh = fresh[np.diff(fresh, prepend=-1) != 0]
        return walk

    @cached_property
    def backwards(self) -> "Cascade":
        """The leaders of a walk from one person are then all those from whom it would have come to that person."""
        return Cascade(self.passes, self.hears.T)

    def _tell(self, leaders: Numbers, runs: int, random: Generator) -> tuple[Numbers, Numbers]:
        """A link of chance p fires when a Poisson process of rate -log(1 - p) does.

        So one draw says how many of a leader's links fire, and the work grows with those, not with all the links.
        """
        ends = self._running_rates[self.size - 1 :: self.size]
        totals = np.diff(ends, prepend=0)
        tellers = np.repeat(leaders, random.poisson(totals[leaders // runs]))
        person, run = np.divmod(tellers, runs)
        links = self._running_rates.searchsorted(ends[person] - totals[person] * random.random(len(tellers)))
        return tellers, links % self.size * runs + run

    @cached_property
    def _running_rates(self) -> NDArray[np.float64]:
        return np.cumsum(-np.log1p(-np.minimum(self.hears, _ALMOST_SURE)), dtype=np.float64)


def cells(people: Numbers, runs: int) -> Numbers:
    """Each of these people in every run."""
    return (people[:, None] * runs + np.arange(runs)).ravel()


def joined(steps: list[Numbers]) -> Numbers:
    return np.concatenate([np.zeros(0, np.int64), *steps])
