"""Privacy Detective's score of a timeline, from its share of private posts."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sansi.account import BEIJING
from sansi.audit.graded import GradedPost
from sansi.check.kinds import About, Category

MIN_POSTS = 8
STEPS = (0.3, 0.6)  # The shares from which the score is 2, and 3.

_Z = 1.96
_LONGEST_GAP = 12  # Of months without a post that a course shows.


@dataclass(frozen=True, slots=True)
class Tally:
    private: int = 0
    posts: int = 0

    @property
    def share(self) -> float:
        return self.private / self.posts if self.posts else 0.0

    @property
    def score(self) -> int | None:
        return 1 + sum(self.share >= step for step in STEPS) if self.posts >= MIN_POSTS else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%: how far the share of more posts like these may lie from this one."""
        if not self.posts:
            return 0.0, 1.0
        middle, total = self.private + _Z**2 / 2, self.posts + _Z**2
        spread = _Z * math.sqrt(self.private * (1 - self.share) + _Z**2 / 4)
        return max(0.0, (middle - spread) / total), min(1.0, (middle + spread) / total)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.private + other.private, self.posts + other.posts)

    def to_dict(self) -> dict[str, Any]:
        return {
            "score": self.score,
            "private_share": self.share,
            "interval": [round(bound, 4) for bound in self.interval],
            "private_posts": self.private,
            "counted_posts": self.posts,
        }


class Month(NamedTuple):
    name: str  # 2026-03
    tally: Tally
    so_far: Tally  # The timeline up to the month's end.


def tally_of(posts: Iterable[GradedPost]) -> Tally:
    """Over the posts that others can read, each judged alone."""
    counted = [each.private_alone for each in posts if each.readable]
    return Tally(sum(counted), len(counted))


def course_of(posts: Iterable[GradedPost]) -> list[Month]:
    """Oldest first, with the empty months between."""
    by_month = defaultdict(list)
    for each in posts:
        if each.readable and each.post.time:
            time = each.post.time.astimezone(BEIJING)
            by_month[time.year * 12 + time.month - 1].append(each)
    last = max(by_month, default=0)
    shown = {month + later for month in by_month for later in range(_LONGEST_GAP + 1) if month + later <= last}
    course, so_far = [], Tally()
    for month in sorted(shown):
        tally = tally_of(by_month.get(month, ()))
        so_far += tally
        course.append(Month(f"{month // 12:04}-{month % 12 + 1:02}", tally, so_far))
    return course


def year_starts(course: Sequence[Month], most: int) -> list[tuple[int, str]]:
    """Where on a chart of the course to write what, at most about that often."""
    if len(course) <= 12:
        marks = [(place, month.name) for place, month in enumerate(course)]
    else:
        marks = [(place, month.name[:4]) for place, month in enumerate(course) if month.name.endswith("-01")]
    return marks[:: max(1, math.ceil(len(marks) / most))]


def categories_of(posts: Iterable[GradedPost]) -> Counter[tuple[Category, About]]:
    """How many of the private posts that others can read have a finding of each category, about each side."""
    return Counter(
        pair
        for each in posts
        if each.readable and each.private_alone
        for pair in {(finding.category, finding.about) for finding in each.findings}
    )
