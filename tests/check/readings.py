"""Readings made from marks written inline, for testing what follows the encoder without it."""

import re

import numpy as np

from sansi.check.kinds import KIND_INDEX, KINDS
from sansi.check.reading import VECTOR_SIZE, Reading
from sansi.check.verdict import Finding


def reading_of(text, grade=3):
    """`住在{home 翡翠华庭}`; `name@` is about another person."""
    marks, kinds = [], np.zeros(len(KINDS), np.float32)
    for match in re.finditer(r"\{(\w+)(@?) ([^}]+)\}", text):
        about = "other" if match[2] else "self"
        kind = KINDS[match[1]]
        marks.append(Finding(kind.category, about, match[1], *match.span(3), match[3], kind.grade))
        kinds[KIND_INDEX[match[1]]] = 1
    logits = np.where(np.arange(1, 8) < grade, 6, -6).astype(np.float32)
    return Reading(np.zeros(VECTOR_SIZE, np.float32), logits, kinds, tuple(marks))


class MarkReader:
    def read(self, text, place=""):
        return reading_of(text)

    def read_posts(self, posts):
        return [reading_of(post.text) for post in posts]
