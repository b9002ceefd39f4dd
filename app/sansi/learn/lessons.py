"""Corrections as rows to train on, and the anchor rows that hold the grader where the user said nothing."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sansi.check.grader import STEPS, Grader, targets_of
from sansi.check.kinds import CATEGORIES, KINDS
from sansi.check.reading import Floats
from sansi.learn.units import FIRST_CATEGORY, INPUTS, Array, Units

# Whole numbers, which cost a circle far less to multiply by.
CORRECTION_WEIGHT = 4
_MILD_WEIGHT = 1

_GRAVE_GRADE = 6
_SURE = 0.9
_STEP_SPACING = 6  # Between the logits of neighbouring steps, for a post that the encoder is sure of.


class Lessons(NamedTuple):
    inputs: Array
    usual: Array  # The shipped grader's logits.
    signs: Array  # For each step 1 if the post should pass it, else -1.
    weights: Array  # A column.

    @classmethod
    def of(cls, rows: Floats, grades: NDArray[np.int_]) -> "Lessons":
        """From rows of `grader.features`, and the user's grades."""
        inputs = np.pad(rows[:, STEPS:], ((0, 0), (0, 1)), constant_values=1)
        return cls(inputs, Grader.shipped().logits(rows), _signs(grades), np.full((len(rows), 1), CORRECTION_WEIGHT))

    @classmethod
    def anchors(cls, start: Units) -> "Lessons":
        """A typical post of each kind, and one with nothing in it. They are made up, so they suit any encoder.

        They resist any move from where training starts, which after a circle is not the shipped grader.
        """
        inputs = np.zeros((len(KINDS) + 1, INPUTS))
        inputs[:, -1] = 1
        for index, kind in enumerate(KINDS.values()):
            inputs[index, [index, FIRST_CATEGORY + CATEGORIES.index(kind.category)]] = _SURE
        grades = np.array([*(kind.grade for kind in KINDS.values()), 2])
        usual = (_STEP_SPACING * (grades[:, None] - 1.5 - np.arange(STEPS))).clip(-8, _STEP_SPACING)
        weights = np.where(grades >= _GRAVE_GRADE, CORRECTION_WEIGHT, _MILD_WEIGHT)
        weights[-1] = CORRECTION_WEIGHT * len(CATEGORIES)
        learnt = np.maximum(inputs @ start.inward, 0) @ start.outward
        return cls(inputs, usual - learnt, _signs(grades), weights[:, None])

    @classmethod
    def joined(cls, *parts: "Lessons") -> "Lessons":
        return cls(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))


def _signs(grades: NDArray[np.int_]) -> NDArray[np.int_]:
    return np.where(targets_of(grades), 1, -1)
