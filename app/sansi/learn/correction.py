"""What the user said of one verdict. It is text and context, so it outlives the model that gave the verdict."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import Any, Literal, Self

from sansi.account import BEIJING, Post
from sansi.check.preferences import FINE_GRADE, GUARDED_GRADE, Bounds, draft_key
from sansi.check.verdict import PRIVATE_GRADE, TOP_GRADE, WARN_GRADE, Verdict
from sansi.errors import InputError
from sansi.i18n import tr

Word = Literal["fine", "more"]  # "Fine for me" and "more private than that".
Say = Word | int  # Or a grade.


@dataclass(frozen=True, slots=True)
class Correction:
    text: str
    place: str
    said: Literal["fine", "more", "grade"]
    grade: int
    usual_grade: int  # What Sansi gave it with nothing learnt or set.
    harms: tuple[str, ...]  # Those that the account completed.
    harm_grade: int  # Of the gravest of them; 0 if there were none.
    time: datetime

    @classmethod
    def of(cls, post: Post, say: Say, shown: Verdict, usual: Verdict) -> Self:
        grade = FINE_GRADE if say == "fine" else max(_next_level(shown.grade), usual.grade) if say == "more" else say
        if not 1 <= grade <= TOP_GRADE:
            raise InputError("learning.bad_grade")
        if usual.grade >= GUARDED_GRADE and grade < usual.grade:
            raise InputError("learning.guarded", grade=usual.grade)
        harms = tuple(exposure.kind for exposure in usual.exposures)
        harm_grade = max((exposure.grade for exposure in usual.exposures), default=0)
        said = "grade" if isinstance(say, int) else say
        return cls(post.text, post.place, said, grade, usual.grade, harms, harm_grade, datetime.now(BEIJING))

    @property
    def id(self) -> str:
        """A second correction of the same draft replaces the first."""
        return draft_key(self.text, self.place)

    @property
    def bounds(self) -> Bounds:
        least = 1 if self.said == "fine" else self.grade
        return Bounds(least, TOP_GRADE if self.said == "more" else self.grade, self.harms)

    def describe(self) -> str:
        return tr(f"learning.said_{self.said}", grade=self.grade, usual=self.usual_grade)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"time": self.time.isoformat()}

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> Self:
        read = cls(**saved)
        return replace(read, harms=tuple(saved["harms"]), time=datetime.fromisoformat(saved["time"]))


def _next_level(grade: int) -> int:
    return PRIVATE_GRADE if grade < PRIVATE_GRADE else min(max(WARN_GRADE, grade + 1), TOP_GRADE)
