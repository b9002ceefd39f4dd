"""From the encoder's chances for each token to marked phrases."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sansi.check.kinds import CATEGORIES, KIND_NAMES, KINDS, About, Category
from sansi.check.reading import Floats
from sansi.check.verdict import PRIVATE_GRADE

_FINDING_CHANCE = 0.4
_PIECE_CHANCE = 0.25
_PIECE_GRADE = PRIVATE_GRADE - 1
_MAY_BE_PRIVATE = -2.0  # A logit from which the grader, or a correction, may yet call the post private.
# A kind of another category has to be clearly likelier to be chosen.
_KIND_PRIOR = np.array(
    [[1.0 if kind.category == category else 0.3 for kind in KINDS.values()] for category in CATEGORIES]
)


class Span(NamedTuple):
    start: int
    end: int
    category: Category
    about: About
    kind: str
    grade: int
    confidence: float


def read_spans(
    offsets: Sequence[tuple[int, int]], tags: Floats, kinds: Floats, others: Floats, logits: Floats
) -> list[Span]:
    """Findings come from the category tags, and pieces from whatever else has a kind. Class 0 of both is "none"."""
    if not offsets:
        return []
    marked = 1 - tags[:, 0]
    # A post that is private as a whole must show where, even if no token is sure.
    floor = min(_FINDING_CHANCE, 0.7 * marked.max()) if logits[1] > _MAY_BE_PRIVATE else _FINDING_CHANCE
    by_category = tags[:, 1:].reshape(len(tags), len(CATEGORIES), 2)
    spans = []
    found_kind = np.full(len(tags), -1)
    for category, run in _runs(by_category.sum(2).argmax(1), marked >= floor):
        kind = int((kinds[run, 1:].sum(0) * _KIND_PRIOR[category]).argmax())
        own, other = by_category[run, category].sum(0)
        found_kind[run] = kind
        grade = KINDS[KIND_NAMES[kind]].grade
        spans.append(_span(offsets[run], CATEGORIES[category], other > own, kind, grade, marked[run].max()))
    chances = kinds[:, 1:].max(1)
    for kind, run in _runs(kinds[:, 1:].argmax(1), chances >= _PIECE_CHANCE):
        if kind not in found_kind[run]:
            usual = KINDS[KIND_NAMES[kind]].category
            spans.append(_span(offsets[run], usual, others[run].mean() > 0.5, kind, _PIECE_GRADE, chances[run].max()))
    return spans


def _span(
    offsets: Sequence[tuple[int, int]], category: Category, other: object, kind: int, grade: int, confidence: float
) -> Span:
    about: About = "other" if other else "self"
    return Span(offsets[0][0], offsets[-1][1], category, about, KIND_NAMES[kind], grade, round(float(confidence), 3))


def _runs(classes: NDArray[np.intp], chosen: NDArray[np.bool_]) -> Iterator[tuple[int, slice]]:
    """Each stretch of chosen tokens of one class. A gap of a single token does not end it."""
    labels = np.where(chosen, classes, -1)
    gaps = np.flatnonzero((labels[1:-1] == -1) & (labels[:-2] == labels[2:])) + 1
    labels[gaps] = labels[gaps - 1]
    start = 0
    for label, group in groupby(labels.tolist()):
        end = start + len(list(group))
        if label >= 0:
            yield label, slice(start, end)
        start = end
