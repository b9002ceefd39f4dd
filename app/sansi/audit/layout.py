"""The gravitational-repulsive layout: everyone repels everyone, links pull, and so does the centre."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from sansi.audit.network import USER

Points = NDArray[np.float32]

_STEPS = 70
_SMOOTHING_STEPS = 12
_PULL = 2.5  # Of all of a person's links together, against the centre's 1.
_USER_MASS = 0.04  # As a share of all the others': it keeps room around the user.
_ROWS = 128  # Of distances at a time, so that they stay in the processor's cache.


def lay_out(weights: csr_array) -> Points:
    """A point in the unit disc for each person, with the user at the centre. The same weights give the same points.

    People who are linked among themselves end up together, so the points can be clustered into communities.
    """
    count = weights.shape[0]
    strength = weights.sum(axis=1)[:, None].astype(np.float32)
    towards = csr_array(weights / np.maximum(strength, 1e-9), dtype=np.float32)  # To the mean of one's neighbours.
    pull = _PULL * strength / (strength + 1)
    masses = np.full(count, 1 / count, np.float32)
    masses[USER] += _USER_MASS
    points = _start(towards, strength[:, 0] > 0)
    for limit in np.geomspace(0.15, 0.003, _STEPS, dtype=np.float32):
        force = (_repulsion(points, masses) - points + pull * (towards @ points - points)) / (1 + pull)
        points += force * (limit / np.maximum(np.linalg.norm(force, axis=1, keepdims=True), limit))
        points[USER] = 0
    points /= max(np.linalg.norm(points, axis=1).max(), 1e-9)
    return points


def _start(towards: csr_array, linked: NDArray[np.bool_]) -> Points:
    """Random points, averaged along the links: a community begins in one place, and few steps are needed."""
    scattered = np.random.default_rng(0).normal(0, 0.45, (len(linked), 2)).astype(np.float32)
    points = scattered.copy()
    if linked.any():
        for _ in range(_SMOOTHING_STEPS):
            points[linked] = (points + towards @ points)[linked] / 2
        points[linked] -= points[linked].mean(axis=0)
        points[linked] *= 0.45 / np.maximum(points[linked].std(axis=0), 1e-6)
        points[linked] += scattered[linked] / 8
    points[USER] = 0
    return points


def _repulsion(points: Points, masses: NDArray[np.float32]) -> Points:
    """From each other person, by their mass over the distance."""
    squares = np.square(points).sum(axis=1, keepdims=True)
    ones = np.ones_like(squares)
    softening = 0.05 / len(points)
    # One product gives the squared distances, and a second one the sums over them.
    left, right = np.hstack([points, squares + softening, ones]), np.hstack([-2 * points, ones, squares]).T
    weighed = np.hstack([points, ones]) * masses[:, None]
    sums = np.vstack([np.reciprocal(left[at : at + _ROWS] @ right) @ weighed for at in range(0, len(points), _ROWS)])
    force: Points = points * sums[:, 2:] - sums[:, :2]
    return force
