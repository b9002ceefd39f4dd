"""Each channel's share of a leak, by exact Shapley values."""

from collections.abc import Mapping
from itertools import combinations
from math import comb

from sansi.check.verdict import CHANNELS, CONTEXT_CHANNELS, PRIVATE_GRADE, ContextChannel

Subset = frozenset[ContextChannel]

_COUNT = len(CONTEXT_CHANNELS)
SUBSETS: tuple[Subset, ...] = tuple(
    frozenset(channels) for size in range(_COUNT + 1) for channels in combinations(CONTEXT_CHANNELS, size)
)


def shares(grades: Mapping[Subset, int]) -> dict[str, float]:
    """From the draft's grade with each subset of the context. They sum to 1, or are all 0 for a clear draft."""
    if grades[SUBSETS[-1]] < PRIVATE_GRADE:
        return dict.fromkeys(CHANNELS, 0.0)
    values = {"draft": grades[frozenset()] - 1.0}
    for channel in CONTEXT_CHANNELS:
        gain = sum(
            (grades[others | {channel}] - grades[others]) / (_COUNT * comb(_COUNT - 1, len(others)))
            for others in SUBSETS
            if channel not in others
        )
        values[channel] = max(gain, 0.0)
    total = sum(values.values())
    return {channel: value / total for channel, value in values.items()}
