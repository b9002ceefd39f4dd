"""The MF-CNN's `fuse` graph: how the draft and each item of the account go together."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from sansi.check import model_files
from sansi.check.exposures import Vote
from sansi.check.item import PROFILE_ITEMS, Item
from sansi.check.kinds import KIND_INDEX, KINDS
from sansi.check.reading import VECTOR_SIZE, Floats, Reading
from sansi.check.runtime import Graph
from sansi.check.verdict import CONTEXT_CHANNELS, TOP_GRADE, Finding

_AGES = (1, 3, 10, 30, 100, 300)
TEXT_FEATURES = VECTOR_SIZE + 3 * len(KINDS) + TOP_GRADE - 1
ITEM_FEATURES = TEXT_FEATURES + len(CONTEXT_CHANNELS) + len(PROFILE_ITEMS) + len(_AGES)


def text_features(reading: Reading, marks: Sequence[Finding]) -> Floats:
    """The vector; each kind's chance, then its marks about the author and about others; the grades' chances."""
    marked = np.zeros((2, len(KINDS)))
    for mark in marks:
        cell = int(mark.about == "other"), KIND_INDEX[mark.kind]
        marked[cell] = max(marked[cell], mark.confidence)
    grades = 1 / (1 + np.exp(-reading.logits / 2))
    return np.concatenate([reading.vector, np.sqrt(reading.kinds), marked.ravel(), grades], dtype=np.float32)


def item_features(item: Item) -> Floats:
    # A post of a tied friend speaks of the friend as one's own speaks of oneself.
    channel = "history" if item.via else item.evidence.channel
    age = 100 if item.age is None else item.age
    source = [channel == each for each in CONTEXT_CHANNELS] + [item.evidence.item == each for each in PROFILE_ITEMS]
    recency = [math.exp(-age / days) for days in _AGES]
    return np.concatenate([text_features(item.reading, item.marks), source, recency], dtype=np.float32)


class Fusion:
    def __init__(self) -> None:
        self._graph = Graph(model_files.FUSE, threads=1)
        self._harms: list[str] = model_files.manifest()["harms"]
        self.vote = Vote(**model_files.manifest()["vote"])

    @staticmethod
    @cache
    def shipped() -> "Fusion":
        return Fusion()

    def logits(self, draft: Reading, items: Sequence[Item]) -> list[dict[str, float]]:
        """For each item, the logit of each harm."""
        rows = np.stack([item_features(item) for item in items])
        (logits,) = self._graph.run(draft=text_features(draft, draft.marks)[None], items=rows)
        return [dict(zip(self._harms, row, strict=True)) for row in logits.tolist()]
