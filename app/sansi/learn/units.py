"""The hidden units that the user's corrections train, and the grader that has them beside the shipped ones.

Each category starts with two. The even one lowers grades, and is awake only where the category is the post's sole
finding and is about the author. The odd one raises them, wherever the category is found. Both sleep unless the finding
is likelier than not, so that a post in which nothing was found keeps its grade whatever was learnt.
"""

import zlib
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sansi.check.grader import FEATURES, STEPS, Grader
from sansi.check.kinds import CATEGORIES, KINDS
from sansi.check.model_files import model_version
from sansi.check.reading import Floats

Array = Any  # A NumPy array, or in a circle a secret-shared one.

INPUTS = FEATURES - STEPS + 1  # A row without its prior logits, and a constant.
FIRST_CATEGORY = len(KINDS)
_ABOUT_OTHER = FIRST_CATEGORY + len(CATEGORIES)
# Raise it when a change to the code makes stored units mean something else.
_LEARNING_REVISION = 1


def learning_version() -> str:
    return f"{model_version()}.{zlib.crc32(Grader.shipped().output_weights.tobytes()):x}.{_LEARNING_REVISION}"


class Units(NamedTuple):
    inward: Array  # Inputs by units.
    strengths: Array  # Units by steps, none below zero: a unit's direction is fixed.

    @classmethod
    def untrained(cls) -> "Units":
        own = np.eye(len(CATEGORIES))
        inward = np.zeros((INPUTS, 2 * len(CATEGORIES)))
        inward[FIRST_CATEGORY:_ABOUT_OTHER, 0::2] = 2 * own - 1.5 * (1 - own)
        inward[FIRST_CATEGORY:_ABOUT_OTHER, 1::2] = 2 * own
        inward[_ABOUT_OTHER, 0::2] = -2
        inward[-1] = -1
        return cls(inward, np.zeros((inward.shape[1], STEPS)))

    @classmethod
    def from_json(cls, saved: list[Any]) -> "Units":
        return cls(*map(np.array, saved))

    def to_json(self) -> list[Any]:
        return [part.round(4).tolist() for part in self]

    @property
    def directions(self) -> NDArray[np.int_]:
        """-1 where a strength lowers a step, and 1 where it raises one."""
        return np.where(np.indices(self.strengths.shape)[0] % 2, 1, -1)

    @property
    def outward(self) -> Array:
        return self.strengths * self.directions

    def grader(self) -> Grader:
        shipped = Grader.shipped()
        if not self.strengths.any():
            return shipped
        inward = np.pad(self.inward[:-1], ((STEPS, 0), (0, 0)))
        return TaughtGrader(
            np.hstack([shipped.hidden_weights, inward], dtype=np.float32),
            np.hstack([shipped.hidden_bias, self.inward[-1]], dtype=np.float32),
            np.vstack([shipped.output_weights, self.outward], dtype=np.float32),
            shipped.output_bias,
        )


class TaughtGrader(Grader):
    def logits(self, rows: Floats) -> Floats:
        """A step that the shipped grader passes holds up those below it, until it has been unlearnt itself.

        Otherwise calling a cold fine would silence a cancer diagnosis too: it has to pass the same low step.
        """
        own = super().logits(rows)
        held = np.where(np.cumprod(Grader.shipped().logits(rows) > 0, axis=-1), own, -np.inf)
        return np.maximum(own, np.maximum.accumulate(held[..., ::-1], axis=-1)[..., ::-1])
