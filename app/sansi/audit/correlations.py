"""Privacy Detective's analyses: does a person's score go with that of those around them, or with their following?"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from sansi.audit.network import USER, Network

MIN_PEOPLE = 10

Against = Literal["friends", "mentioned", "followers"]
Values = NDArray[np.float64]


class Correlation(NamedTuple):
    """Spearman's. With too few people, or with all of them alike, there is no `rho` or `p`."""

    against: Against
    n: int
    rho: float | None = None
    p: float | None = None


def correlations_of(scores: Sequence[int | None], followers: Sequence[int], network: Network) -> list[Correlation]:
    own = np.array([score or np.nan for score in scores])
    # Everyone follows the user, so that would only add the same score to every mean.
    among_friends = csr_array(network.follows + network.follows.T) * (np.arange(len(own)) != USER)
    return [
        _correlation("friends", own, _mean_score(among_friends, own)),
        _correlation("mentioned", own, _mean_score(network.mentions, own)),
        _correlation("followers", own, np.array([count or np.nan for count in followers], float)),
    ]


def _mean_score(links: csr_array, scores: Values) -> Values:
    """Of those with a score to whom each person has a link, each counted once."""
    linked = csr_array(links > 0, dtype=float)
    counts = linked @ np.isfinite(scores)
    means: Values = (linked @ np.nan_to_num(scores)) / np.where(counts > 0, counts, np.nan)
    return means


def _correlation(against: Against, scores: Values, other: Values) -> Correlation:
    known = np.isfinite(scores) & np.isfinite(other)
    count = int(known.sum())
    if count < MIN_PEOPLE or not np.ptp(scores[known]) or not np.ptp(other[known]):
        return Correlation(against, count)
    from scipy.stats import spearmanr  # It takes half a second to load.

    result = spearmanr(scores[known], other[known])
    return Correlation(against, count, float(result.statistic), float(result.pvalue))
