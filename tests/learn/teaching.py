"""Made-up corrections, from marked-up texts."""

import re

import numpy as np

from sansi.check.grader import features
from sansi.check.kinds import KINDS
from sansi.learn.lessons import Lessons
from tests.check.readings import reading_of


def typical(text):
    """The reading of `{kind phrase}…`, with the grade that its gravest kind usually has."""
    return reading_of(text, max((KINDS[kind].grade for kind in re.findall(r"\{(\w+)", text)), default=1))


def lessons(*corrections):
    rows = np.stack([features(typical(text)) for text, _ in corrections])
    return Lessons.of(rows, np.array([grade for _, grade in corrections]))


class TypicalReader:
    def __init__(self):
        self.texts = []

    def read(self, text, place=""):
        self.texts.append(text)
        return typical(text)

    def read_posts(self, posts):
        return [self.read(post.text) for post in posts]
