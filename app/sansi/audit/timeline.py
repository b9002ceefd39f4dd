"""The audit of the user's own timeline."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from sansi.audit.clues import Clue
from sansi.audit.exposed import Exposed, Today
from sansi.audit.facts import facts_of
from sansi.audit.graded import GradedPost
from sansi.audit.scores import Month, Tally, categories_of, course_of, tally_of
from sansi.audit.worst import exposures_of, to_do
from sansi.check.history import timestamp
from sansi.check.kinds import CATEGORIES, About, Category


@dataclass(frozen=True, slots=True)
class Gaps:
    """Why an audit may not show everything."""

    unread: int = 0  # Posts that are not encoded yet.
    unjudged: bool = False  # Not all posts have been set beside the earlier ones yet.
    partial: bool = False  # The stored timeline is known not to be the whole one.
    cut: int = 0  # Long posts of which only the start is stored.


@dataclass(frozen=True, eq=False)
class Audit:
    name: str
    posts: Sequence[GradedPost]  # By risk, and the newest first within a grade.
    tally: Tally
    course: Sequence[Month]
    categories: Counter[tuple[Category, About]]
    exposures: Sequence[Exposed]
    to_do: Sequence[Exposed]
    gaps: Gaps

    @classmethod
    def of(cls, name: str, posts: Sequence[GradedPost], clues: Sequence[Clue], today: Today, gaps: Gaps) -> Self:
        by_risk = sorted(posts, key=lambda each: (-each.grade, -timestamp(each.post)))
        exposures = exposures_of(by_risk, facts_of(clues), today)
        steps = to_do(exposures, [each.key for each in posts if each.fine])
        return cls(name, by_risk, tally_of(posts), course_of(posts), categories_of(posts), exposures, steps, gaps)

    @property
    def finished(self) -> bool:
        return not self.gaps.unread and not self.gaps.unjudged

    @property
    def facts(self) -> list[Exposed]:
        return [exposed for exposed in self.exposures if exposed.group == "fact"]

    @property
    def others(self) -> list[Exposed]:
        """The exposures that are neither facts nor on the to-do list."""
        listed = {(step.group, step.kind, step.about, step.state) for step in self.to_do}
        return [
            each
            for each in self.exposures
            if each.group != "fact" and (each.group, each.kind, each.about, each.state) not in listed
        ]

    def to_dict(self) -> dict[str, Any]:
        return self.tally.to_dict() | {
            "coverage": "complete" if self.gaps == Gaps() else "partial",
            "not_looked_at": ["comments", "likes", "pictures"],
            "exposures": [exposed.to_dict() for exposed in self.exposures],
            "todo": [step.to_dict() for step in self.to_do],
            "months": [{"month": month.name} | month.tally.to_dict() for month in self.course if month.tally.posts],
            "categories": {
                name: {"self": self.categories[name, "self"], "other": self.categories[name, "other"]}
                for name in CATEGORIES
            },
            "posts": [each.to_dict() for each in self.posts],
        }
