"""Back-propagation, written once for NumPy's arrays and MPyC's: it only adds, multiplies and compares.

That is why the loss is a hinge on each step. A sigmoid would cost a circle many times as much.
"""

from sansi.learn.lessons import CORRECTION_WEIGHT, Lessons
from sansi.learn.units import Array, Units

EPOCHS = 15

_MARGIN = 2
_OUTER_RATE = 0.4 / CORRECTION_WEIGHT
_OUTER_LIMIT = 3  # On one epoch's change, so that a category with many corrections does not overshoot.
_INNER_RATE = 0.05 / CORRECTION_WEIGHT
_SHRINK = 2**-8  # The inner rate is too small for a circle's fixed-point numbers, so it is applied in two parts.


def train(start: Units, corrections: Lessons) -> Units:
    lessons = Lessons.joined(corrections, Lessons.anchors(start))
    units = start
    for number in range(EPOCHS):
        units = epoch(units, lessons, 1 - number / EPOCHS)
    return units


def epoch(units: Units, lessons: Lessons, pace: float) -> Units:
    """One forward and one backward pass over all the rows. The pace falls from 1 to 0 as training goes on."""
    inputs, usual, signs, weights = lessons
    outward = units.outward
    sums = inputs @ units.inward
    awake = sums > 0
    hidden = sums * awake
    logits = usual + hidden @ outward

    errors = (logits * signs < _MARGIN) * signs * weights
    outer = (hidden.T @ errors) * units.directions * _OUTER_RATE
    inner = inputs.T @ ((errors @ outward.T) * awake)

    outer = outer - _above_zero(outer - _OUTER_LIMIT) + _above_zero(-outer - _OUTER_LIMIT)
    return Units(
        units.inward + inner * _SHRINK * (pace * _INNER_RATE / inputs.shape[0] / _SHRINK),
        _above_zero(units.strengths + outer * pace),
    )


def _above_zero(values: Array) -> Array:
    return values * (values > 0)
