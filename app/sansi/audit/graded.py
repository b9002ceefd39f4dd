"""A post with what the check makes of it."""

from dataclasses import dataclass, replace
from typing import Any, Self

from sansi.account import Post, as_json
from sansi.check.checker import Checker
from sansi.check.exposures import wanted_kinds
from sansi.check.grader import Grader
from sansi.check.reading import Reading
from sansi.check.verdict import PRIVATE_GRADE, Exposure, Finding, Verdict, level_of


@dataclass(frozen=True, slots=True)
class GradedPost:
    """It keeps none of the reading's numbers, so that a long timeline fits in memory."""

    key: int  # The store's.
    post: Post
    grade_alone: int
    grade: int  # Beside what came before it.
    findings: tuple[Finding, ...]
    marks: tuple[Finding, ...]  # Also the pieces that are harmless alone.
    wanted: tuple[str, ...]  # The kinds of earlier fact that could raise its grade.
    exposures: tuple[Exposure, ...] = ()
    url: str = ""
    cut: bool = False
    fine: bool = False  # The user has looked at it, and wants it left as it is.
    quieted: bool = False  # By the user's corrections or settings.

    @classmethod
    def alone(
        cls, key: int, post: Post, reading: Reading, checker: Checker, *, url: str = "", cut: bool = False
    ) -> Self:
        grade = _grade_at_most(post, reading, checker)
        graded = cls(key, post, grade, grade, (), reading.marks, tuple(wanted_kinds(reading)), url=url, cut=cut)
        if grade < PRIVATE_GRADE:
            return graded
        verdict = checker.judge_alone(post, reading)
        return replace(graded.in_context(verdict), grade_alone=verdict.grade)

    def in_context(self, verdict: Verdict) -> Self:
        return replace(
            self, grade=verdict.grade, findings=verdict.findings, exposures=verdict.exposures, quieted=verdict.quieted
        )

    @property
    def private_alone(self) -> bool:
        return self.grade_alone >= PRIVATE_GRADE

    @property
    def readable(self) -> bool:
        """Whether someone else can read it today."""
        return not self.post.gone and self.post.audience != "self"

    @property
    def verdict(self) -> Verdict:
        """Enough of one for `check.explain`."""
        chance = float(self.grade >= PRIVATE_GRADE)
        return Verdict(self.grade, self.grade_alone, chance, self.findings, self.exposures, quieted=self.quieted)

    def to_dict(self) -> dict[str, Any]:
        return as_json(self.post) | {
            "grade": self.grade,
            "grade_alone": self.grade_alone,
            "level": level_of(self.grade),
            "findings": [finding.to_dict() for finding in self.findings],
            "exposures": [exposure.to_dict() for exposure in self.exposures],
            "url": self.url,
            "fine": self.fine,
        }


def _grade_at_most(post: Post, reading: Reading, checker: Checker) -> int:
    """Most posts are clear, and this spares them a whole verdict."""
    usual = Grader.shipped().grade_alone(reading)
    own = usual if checker.grader is Grader.shipped() else checker.grader.grade_alone(reading)
    return max(usual, checker.preferences.weigh(post, reading.marks, [], own, 1).grade_alone)
