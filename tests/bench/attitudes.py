"""Simulated users. Each follows the labels of real posts, but for an attitude to some categories."""

from typing import NamedTuple

import numpy as np

from models.training.corpus import Corpus
from sansi import Post
from sansi.check.grader import Grader, features, grades_of
from sansi.check.preferences import FINE_GRADE, GUARDED_GRADE
from sansi.check.reader import shared_reader
from sansi.check.verdict import PRIVATE_GRADE, WARN_GRADE
from sansi.learn.lessons import Lessons
from tests.bench.checking import cached_reader


class Attitude(NamedTuple):
    name: str
    open: tuple[str, ...] = ()  # A post with only the user's own facts of these categories is fine, below grade 7.
    hidden: tuple[str, ...] = ()  # A post with any fact of these deserves a warning.

    def grade(self, row):
        findings = row["findings"]
        if not findings or not PRIVATE_GRADE <= row["grade"] < GUARDED_GRADE:
            return row["grade"]
        if any(finding["category"] in self.hidden for finding in findings):
            return max(WARN_GRADE, row["grade"])
        is_open = all(finding["category"] in self.open and finding["about"] == "self" for finding in findings)
        return FINE_GRADE if is_open else row["grade"]


ATTITUDES = (
    Attitude("open about health and drink", open=("medical", "drug_alcohol")),
    Attitude("open about places", open=("location",)),
    Attitude("speaks their mind", open=("emotion", "attack", "stereotype")),
    Attitude("open about personal life", open=("personal",)),
    Attitude("hides places", hidden=("location",)),
    Attitude("hides family", hidden=("family",)),
    Attitude("hides personal life", hidden=("personal",)),
    Attitude("open about health, hides family", open=("medical",), hidden=("family",)),
)


def levels(grades):
    return np.digitize(grades, [PRIVATE_GRADE, WARN_GRADE])


class Posts:
    """The dev posts; at the quick size, a few hundred training posts."""

    def __init__(self, options):
        corpus = Corpus(options.corpus)
        self.rows = corpus.train_rows[::170] if options.quick else corpus.dev_rows
        reader = cached_reader(options.cache) if options.cache else shared_reader()
        readings = reader.read_posts([Post(text=row["text"]) for row in self.rows])
        self.features = np.stack([features(reading) for reading in readings])
        self.labels = np.array([row["grade"] for row in self.rows])
        self.usual = grades_of(Grader.shipped().logits(self.features))

    def wanted(self, attitude):
        return np.array([attitude.grade(row) for row in self.rows])

    def disagreements(self, wanted):
        """Where the attitude, and not a plain error of the model, makes the user want another level."""
        return (levels(wanted) != levels(self.usual)) & (levels(wanted) != levels(self.labels))

    def lessons(self, wanted, chosen):
        return Lessons.of(self.features[chosen], wanted[chosen])

    def grades(self, units):
        own = grades_of(units.grader().logits(self.features))
        return np.where(self.usual >= GUARDED_GRADE, np.maximum(own, self.usual), own)
