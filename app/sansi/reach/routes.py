"""Through whom a post would have travelled."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from sansi.reach.cascade import Cascade, Chances, Flags, Numbers

_LONGEST = 4  # Links.


@dataclass(frozen=True)
class Route:
    people: tuple[int, ...]  # From the one who was left out to a protected person.
    chance: float  # That it would get there by any way, if the first alone were shown it.
    assumed: bool  # No chain of known links explains it.


def routes(cascade: Cascade, known: Flags, left_out: Numbers, protected: Numbers, risks: Chances) -> list[Route]:
    """To the protected person whom each would most likely reach, the likeliest first. `risks` is the `Chooser`'s."""
    found = []
    column = risks[left_out].argmax(axis=1)
    for each in np.unique(column).tolist():
        starts, end = left_out[column == each], int(protected[each])
        for start, people in zip(starts, _likeliest_ways(cascade, known, starts, end), strict=True):
            found.append(Route(people, float(risks[start, each]), not all(known[link] for link in pairwise(people))))
    return sorted(found, key=lambda route: (-route.chance, route.people))


def _likeliest_ways(cascade: Cascade, known: Flags, starts: Numbers, end: int) -> list[tuple[int, ...]]:
    """Known links tell the user more than an assumed one, so they are preferred unless far less likely."""
    best = np.zeros(cascade.size)
    best[end] = 1
    onward = np.full(cascade.size, end)
    improved = np.array([end])
    for _ in range(_LONGEST):
        chances = cascade.passes[:, None] * (cascade.hears[:, improved] * known[:, improved]) * best[improved]
        better = np.flatnonzero(chances.max(axis=1) > best)
        if not len(better):
            break
        best[better], onward[better] = chances[better].max(axis=1), improved[chances[better].argmax(axis=1)]
        improved = better
    ways = []
    for start in starts.tolist():
        way = [start]
        while way[-1] != end:
            way.append(int(onward[way[-1]]))
        direct = cascade.passes[start] * cascade.hears[start, end]
        ways.append(tuple(way) if 10 * best[start] >= direct else (start, end))
    return ways
