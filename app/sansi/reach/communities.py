"""Communities: the clusters of the gravitational-repulsive layout, and what the user has made of them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import fcluster, ward
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from sansi.audit.layout import Points
from sansi.reach.cascade import Numbers

_SMALLEST = 3
_TIDYING_ROUNDS = 4


@dataclass(frozen=True)
class Community:
    members: tuple[int, ...]
    centre: int  # The member who is most closely linked with the others.
    name: str = ""  # Given by the user.


def clusters(weights: csr_array, points: Points) -> list[list[int]]:
    """`weights` must leave out the user's links. Someone with too few links to go by is in no cluster."""
    linked = np.flatnonzero(weights.sum(axis=1))
    if len(linked) < _SMALLEST:
        return []
    among = csr_array(weights[linked][:, linked])
    tree = ward(points[linked])
    cuts = (fcluster(tree, count, "maxclust") for count in range(1, int(np.sqrt(len(linked))) + 2))
    labels = max((_tidied(among, cut) for cut in cuts), key=lambda each: _modularity(among, each))
    # People may lie side by side on the map by chance. A cluster has to hang together.
    rows, columns = among.nonzero()
    inside = labels[rows] == labels[columns]
    _, pieces = connected_components(csr_array((inside[inside], (rows[inside], columns[inside])), among.shape))
    return [linked[pieces == piece].tolist() for piece in np.flatnonzero(np.bincount(pieces) >= _SMALLEST)]


def communities_of(found: list[list[int]], names: Mapping[int, str], weights: csr_array) -> list[Community]:
    """The named ones first, then by size.

    A person stays in the community that the user put them in, however the clusters shift. The others join the name
    that most of their cluster has. An empty name keeps someone out of the named communities.
    """
    named: dict[str, list[int]] = {}
    for person, name in names.items():
        if name:
            named.setdefault(name, []).append(person)
    unnamed = []
    for cluster in found:
        name, count = Counter(names.get(person, "") for person in cluster).most_common(1)[0]
        if name and 2 * count >= len(cluster):
            named[name] += [person for person in cluster if person not in names]
        elif rest := [person for person in cluster if not names.get(person)]:
            unnamed.append(("", rest))
    communities = [_community(sorted(members), name, weights) for name, members in [*named.items(), *unnamed]]
    return sorted(communities, key=lambda each: (not each.name, -len(each.members), each.centre))


def _community(members: list[int], name: str, weights: csr_array) -> Community:
    return Community(tuple(members), members[weights[members][:, members].sum(axis=1).argmax()], name)


def _tidied(weights: csr_array, labels: Numbers) -> Numbers:
    """A flat map cannot give everyone the right neighbours: people move to where they have unusually many links."""
    strength = weights.sum(axis=1)
    labels = labels.copy()
    for turn in range(2 * _TIDYING_ROUNDS):
        member = np.eye(labels.max() + 1)[labels]
        by_chance = strength[:, None] * (strength @ member - member * strength[:, None]) / strength.sum()
        moving = slice(turn % 2, None, 2)  # All at once, two neighbours might change places for ever.
        labels[moving] = (weights @ member - by_chance).argmax(axis=1)[moving]
    return labels


def _modularity(weights: csr_array, labels: Numbers) -> float:
    member = np.eye(labels.max() + 1)[labels]
    between = member.T @ (weights @ member) / weights.sum()
    return float(between.trace() - np.square(between.sum(axis=1)).sum())
