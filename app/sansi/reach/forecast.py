"""What many runs of the cascade say about one audience."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from sansi.reach.beyond import Beyond
from sansi.reach.cascade import Cascade, Chances, Numbers, Walk, cells, joined

INTERVAL = 0.9
_CELLS_AT_ONCE = 1_000_000


@dataclass(frozen=True, eq=False)
class Forecast:
    breadth: float  # How many people are expected to see it.
    low: int  # Nine runs in ten fall between these two.
    high: int
    outsiders: float  # The part of the breadth that lies beyond the known people.
    depth_shortest: float  # Steps to the furthest reader, each taken by their shortest way. The audience is step 1.
    depth_longest: float  # The longest chain of tellings.
    sees: Chances  # For each person.
    passes: Chances


def forecast(
    cascade: Cascade, audience: Numbers, runs: int, random: Generator, beyond: Beyond | None = None
) -> Forecast:
    """Everyone in the audience counts as having seen it."""
    sees = np.zeros(cascade.size)
    measures = []
    at_once = max(1, _CELLS_AT_ONCE // cascade.size)
    for done in range(0, runs, at_once):
        batch = min(at_once, runs - done)
        walk = cascade.walk(cells(audience, batch), batch, random)
        sees += np.bincount(joined(walk.seen) // batch, minlength=cascade.size)
        measures.append(_measure(walk, cascade.size, batch, beyond, random))
    inside, outside, shortest, longest = np.hstack(measures)
    breadth = inside + outside
    return Forecast(
        breadth=float(breadth.mean()),
        low=int(np.quantile(breadth, (1 - INTERVAL) / 2, method="lower")),
        high=int(np.quantile(breadth, (1 + INTERVAL) / 2, method="higher")),
        outsiders=float(outside.mean()),
        depth_shortest=float(shortest.mean()),
        depth_longest=float(longest.mean()),
        sees=sees / runs,
        passes=sees / runs * cascade.passes,
    )


def _measure(walk: Walk, size: int, runs: int, beyond: Beyond | None, random: Generator) -> Numbers:
    """For each run: the known people who see it, the outsiders, and the two depths."""
    shortest = np.zeros(size * runs, np.int16)
    for step, seen in enumerate(walk.seen, 1):
        shortest[seen] = step
    inside = np.count_nonzero(shortest.reshape(size, runs), axis=0)
    depths = shortest, _longest(walk, shortest, runs, random)
    outside, own_steps = np.zeros((2, runs), np.int64)
    if beyond:
        leaders = joined(walk.leaders)
        outside, own_steps = beyond.from_user(runs, random)
        count, steps = beyond.from_leaders(leaders // runs, random)
        np.add.at(outside, leaders % runs, count)
        for depth in depths:
            depth[leaders] += steps
    return np.array([inside, outside, *(np.maximum(depth.reshape(size, runs).max(0), own_steps) for depth in depths)])


def _longest(walk: Walk, shortest: np.ndarray, runs: int, random: Generator) -> np.ndarray:
    """Leaders take turns, step by step and within a step by lot. A telling extends a chain if it comes in time.

    That leaves no cycles, among which the longest path could not be found in any reasonable time.
    """
    size = len(shortest) // runs
    lots = random.permutation(size)
    turn = np.full(len(shortest), np.iinfo(np.int32).max, np.int32)
    for step, leaders in enumerate(walk.leaders):
        turn[leaders] = step * size + lots[leaders // runs]
    longest = shortest.copy()
    for tellers, hearers in walk.tellings:
        in_time = turn[tellers] < turn[hearers]
        tellers, hearers = tellers[in_time], hearers[in_time]
        while (longer := longest[tellers] >= longest[hearers]).any():
            np.maximum.at(longest, hearers[longer], longest[tellers[longer]] + 1)
    return longest
