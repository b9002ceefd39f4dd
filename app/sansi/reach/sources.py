"""Samples of the cascade run backwards: in one run, the people from whom a post would come to a given person.

An audience reaches that person in just the runs in which it holds one of these sources, so one sample judges any
audience.
"""

import numpy as np
from numpy.random import Generator
from scipy.special import bdtr

from sansi.reach.cascade import Cascade, Chances, Numbers, joined

DOUBT = 0.002  # The chance of passing an audience that is in truth above the tolerance.
_CELLS_AT_ONCE = 1 << 23
_TRIAL_RUNS = 500
_MOST_ROUNDS = 100_000


class Sources:
    """Run `i * rounds + r` is round r for `targets[i]`. Entry k says that `people[k]` is a source in `runs[k]`."""

    def __init__(self, cascade: Cascade, targets: Numbers, random: Generator, work: int, least_rounds: int) -> None:
        """As many rounds as make about `work` tellings in all."""
        self.size, self.targets = cascade.size, targets
        _, _, effort = _sample(cascade, np.resize(targets, max(_TRIAL_RUNS, len(targets))), random)
        self.rounds = int(np.clip(work / effort / len(targets), least_rounds, _MOST_ROUNDS))
        self.people, self.runs, _ = _sample(cascade, np.repeat(targets, self.rounds), random)

    def counts(self) -> Numbers:
        """In how many rounds each person (row) is a source for each target (column)."""
        width = len(self.targets)
        return np.bincount(self.people * width + self.runs // self.rounds, minlength=self.size * width).reshape(
            -1, width
        )

    def chances(self, audience: Numbers) -> Chances:
        """Q(S, o) for each target."""
        chances: Chances = np.mean(self._first_reached(audience) < len(audience), axis=1)
        return chances

    def allowed(self, tolerance: float) -> int:
        """The most rounds in which a target may be reached, if its true chance is to be within the tolerance."""
        reached = np.arange(int(self.rounds * tolerance) + 1)
        return int(np.count_nonzero(bdtr(reached, self.rounds, tolerance) <= DOUBT)) - 1

    def longest_start(self, order: Numbers, tolerance: float) -> int:
        """How many of these people, from the first on, can be in the audience.

        The chances only rise along the order, so a wrong answer needs one test to fail: that of the first audience
        which is truly above the tolerance. `DOUBT` thus holds for the whole, if the order came from another sample.
        """
        if (allowed := self.allowed(tolerance)) < 0:
            return 0
        return int(np.partition(self._first_reached(order), allowed, axis=1)[:, allowed].min())

    def _first_reached(self, order: Numbers) -> Numbers:
        """For each target and round, the position of the first source in the order."""
        position = np.full(self.size, len(order))
        position[order] = np.arange(len(order))
        first = np.full(len(self.targets) * self.rounds, len(order))
        np.minimum.at(first, self.runs, position[self.people])
        return first.reshape(-1, self.rounds)


def _sample(cascade: Cascade, targets: Numbers, random: Generator) -> tuple[Numbers, Numbers, float]:
    """One run for each target. Returns the sources, their runs, and the work that a run took."""
    people, runs, tellings = [], [], 0
    at_once = max(1, _CELLS_AT_ONCE // cascade.size)
    for done in range(0, len(targets), at_once):
        batch = targets[done : done + at_once]
        walk = cascade.backwards.walk(batch * len(batch) + np.arange(len(batch)), len(batch), random, starts_lead=True)
        person, run = np.divmod(joined(walk.leaders), len(batch))
        people.append(person)
        runs.append(run + done)
        tellings += sum(len(tellers) for tellers, _ in walk.tellings)
    return joined(people), joined(runs), 1 + tellings / len(targets)
