"""What the encoder and the identifier rules make of one text, apart from any account."""

import json
from dataclasses import astuple, dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from sansi.check.kinds import KINDS
from sansi.check.verdict import PRIVATE_GRADE, TOP_GRADE, Finding

Floats = NDArray[np.float32]

VECTOR_SIZE = 384
_SECTIONS = np.cumsum([VECTOR_SIZE, TOP_GRADE - 1, len(KINDS)])


@dataclass(frozen=True, slots=True, eq=False)
class Reading:
    vector: Floats  # The convolutions' maxima over the tokens.
    logits: Floats  # That the grade is above 1, 2, … 7.
    kinds: Floats  # For each kind, its greatest chance on any token.
    marks: tuple[Finding, ...]  # Findings and pieces, in order of position.

    @property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(mark for mark in self.marks if mark.grade >= PRIVATE_GRADE)

    def to_bytes(self) -> bytes:
        """For a cache keyed by `model_version()`: the form may change with it."""
        numbers = np.concatenate([self.vector, self.logits, self.kinds]).astype("<f4")
        return numbers.tobytes() + json.dumps([astuple(mark) for mark in self.marks]).encode()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        numbers = np.frombuffer(data, "<f4", _SECTIONS[-1])
        marks = tuple(Finding(*values) for values in json.loads(data[numbers.nbytes :]))
        return cls(numbers[: _SECTIONS[0]], numbers[_SECTIONS[0] : _SECTIONS[1]], numbers[_SECTIONS[1] :], marks)
