"""The BP grader: a three-layer network from what was found to the eight grades."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from sansi.bundled import words
from sansi.check import model_files
from sansi.check.kinds import CATEGORIES, KINDS
from sansi.check.reading import Floats, Reading
from sansi.check.verdict import TOP_GRADE
from sansi.text.normalise import fold

STEPS = TOP_GRADE - 1  # An output each for "above grade 1", … "above grade 7".
FEATURES = STEPS + len(KINDS) + len(CATEGORIES) + 3
# The network sees the logits at about the size of its other inputs.
INPUT_SCALE = np.where(np.arange(FEATURES) < STEPS, 1 / 8, 1).astype(np.float32)

_RULE_LOGIT = 7.0
_EXPOSURE_LOGIT = 4.0
_GRAVE_STEP = 4  # Above grade 5.


def features(reading: Reading, exposure_grade: int = 0) -> Floats:
    """The prior logits, each kind's and category's chance, and whether it has: another person, a rule, an exposure."""
    findings = reading.findings
    rule_grade = max((finding.grade for finding in findings if finding.rule), default=0)
    prior = reading.logits.clip(-8, 8)
    for grade, logit in (rule_grade, _RULE_LOGIT), (exposure_grade, _EXPOSURE_LOGIT):
        if grade:
            prior[: grade - 1] = prior[: grade - 1].clip(logit)
    # The encoder knows an illness when it sees one, but few of them by name. This never makes a warning by itself.
    if any(finding.category == "medical" and _names_grave_illness(finding.text) for finding in findings):
        prior[_GRAVE_STEP] = max(prior[_GRAVE_STEP], _EXPOSURE_LOGIT)
    categories = dict.fromkeys(CATEGORIES, 0.0)
    for finding in findings:
        categories[finding.category] = max(categories[finding.category], finding.confidence)
    flags = [any(finding.about == "other" for finding in findings), rule_grade > 0, exposure_grade > 0]
    return np.concatenate([prior, reading.kinds, list(categories.values()), flags], dtype=np.float32)


def _names_grave_illness(phrase: str) -> bool:
    folded = fold(phrase).lower()
    return any(word in folded for word in words("grave_illnesses"))


def grades_of(logits: Floats) -> NDArray[np.int_]:
    """One more than the number of steps passed in a row."""
    grades: NDArray[np.int_] = 1 + np.cumprod(logits > 0, axis=-1).sum(axis=-1)
    return grades


def targets_of(grades: NDArray[np.int_]) -> Floats:
    """The outputs that stand for these grades."""
    return (grades[:, None] > np.arange(1, TOP_GRADE)).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Grader:
    """It learns a change to the prior logits, so that a few rows cannot make it forget what the encoder knows."""

    hidden_weights: Floats
    hidden_bias: Floats
    output_weights: Floats
    output_bias: Floats

    @staticmethod
    @cache
    def shipped() -> "Grader":
        with np.load(model_files.GRADER) as weights:
            return Grader(**weights)

    def hidden(self, rows: Floats) -> Floats:
        return np.maximum((rows * INPUT_SCALE) @ self.hidden_weights + self.hidden_bias, 0)

    def logits(self, rows: Floats) -> Floats:
        return rows[..., :STEPS] + self.hidden(rows) @ self.output_weights + self.output_bias

    def grade_alone(self, reading: Reading) -> int:
        return int(grades_of(self.logits(features(reading))))
