"""Chooses the audience with the greatest expected reach that keeps each protected person's chance within a tolerance.

One sample puts the candidates in order. A second, which the ordering has never seen, says where to stop: a search
among many audiences would otherwise find the one that the sample happens to flatter.
"""

from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from sansi.reach.cascade import Cascade, Chances, Numbers
from sansi.reach.sources import Sources

_ORDERING_WORK = 300_000
_REACH_WORK = 100_000
_CHECKING_WORK = 4_000_000
_LEAST_CHECKING_ROUNDS = 400
_TRUSTED_COUNT = 30  # A person who was a source in fewer rounds is judged mostly by their links.
_MOST_STEPS = 500


class Chooser:
    def __init__(self, cascade: Cascade, protected: Numbers, seed: int = 0) -> None:
        self._cascade, self._protected, self._seed = cascade, protected, seed
        self._check = Sources(
            cascade, protected, np.random.default_rng([seed, 0]), _CHECKING_WORK, _LEAST_CHECKING_ROUNDS
        )

    def choose(self, candidates: Numbers, tolerance: float) -> Numbers:
        """Empty if no audience can be shown to meet the tolerance."""
        order = self._in_order(np.setdiff1d(candidates, self._protected), tolerance)
        return np.sort(order[: self._check.longest_start(order, tolerance)])

    def chances(self, audience: Numbers) -> Chances:
        """Of each protected person."""
        return self._check.chances(audience)

    def meets(self, audience: Numbers, tolerance: float) -> bool:
        return self._check.longest_start(audience, tolerance) == len(audience)

    @cached_property
    def risks(self) -> Chances:
        """The chance that it comes to each protected person (column) if one person (row) alone is shown it."""
        return _risks(self._cascade, self._check)

    def _in_order(self, candidates: Numbers, tolerance: float) -> Numbers:
        """Next is always whoever adds the most reach for their share of what is left of each tolerance."""
        cascade, random = self._cascade, np.random.default_rng([self._seed, 1])
        reach = _Uncovered(Sources(cascade, np.arange(cascade.size), random, _REACH_WORK, 10), pooled=True)
        sample = Sources(cascade, self._protected, random, _ORDERING_WORK, 50)
        leaks = _Uncovered(sample, pooled=False)
        each = _risks(cascade, sample) / (leaks.counts + 1)
        left = np.full(len(self._protected), max(self._check.allowed(tolerance), 0) / self._check.rounds)
        waiting = np.zeros(cascade.size, bool)
        waiting[candidates] = True
        costs = ((leaks.counts + 1) * each).astype(np.float32)
        order: list[int] = []
        while waiting.any():
            price = costs @ (1 / np.maximum(left, tolerance / 50 + 1e-9)).astype(np.float32)
            value = (reach.counts[:, 0] + 1) / (price + 1e-9)
            ranked = np.flatnonzero(waiting)[np.argsort(-value[waiting], kind="stable")]
            fitting = ranked[(costs[ranked] <= left).all(axis=1)]
            if not len(fitting):
                # The check may yet have room, and then for those who overstep the least.
                return np.array([*order, *ranked[np.argsort((costs[ranked] - left).max(axis=1), kind="stable")]])
            for person in fitting[: 1 + len(candidates) // _MOST_STEPS].tolist():
                order.append(person)
                waiting[person] = False
                left -= costs[person]
                reach.cover(person)
                changed = leaks.cover(person)
                costs[changed] = (leaks.counts[changed] + 1) * each[changed]
        return np.array(order, np.int64)


class _Uncovered:
    """For each person and target, the runs in which they are a source and nobody chosen so far is."""

    def __init__(self, sources: Sources, *, pooled: bool) -> None:
        """`pooled` counts all targets as one."""
        runs = len(sources.targets) * sources.rounds
        self._rounds = runs if pooled else sources.rounds
        self._runs_of = csr_array(
            (np.ones(len(sources.runs), bool), (sources.people, sources.runs)), (sources.size, runs)
        )
        self._people_of = csr_array(self._runs_of.T)
        self._open = np.ones(runs, bool)
        self.counts = np.diff(self._runs_of.indptr)[:, None] if pooled else sources.counts()

    def cover(self, person: int) -> tuple[Numbers, Numbers]:
        """Returns where the counts have changed."""
        runs = self._runs_of.indices[self._runs_of.indptr[person] : self._runs_of.indptr[person + 1]]
        runs = runs[self._open[runs]]
        self._open[runs] = False
        rows = self._people_of[runs]
        changed = rows.indices, np.repeat(runs // self._rounds, np.diff(rows.indptr))
        np.subtract.at(self.counts, changed, 1)
        return changed


def _risks(cascade: Cascade, sources: Sources) -> Chances:
    """Small counts are mostly luck, so they are drawn towards what the person's links and their neighbours' give."""
    counts = sources.counts()
    by_links = cascade.passes[:, None] * np.minimum(cascade.hears @ (counts / sources.rounds).astype(np.float32), 1)
    risks: Chances = (counts + _TRUSTED_COUNT) / (sources.rounds + _TRUSTED_COUNT / np.maximum(by_links, 1e-12))
    return risks
