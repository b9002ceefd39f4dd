"""Finding posts in an audit."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date
from typing import Literal

from sansi.account import BEIJING, Audience
from sansi.audit.graded import GradedPost
from sansi.check.kinds import Category
from sansi.errors import InputError
from sansi.text.normalise import fold

Standing = Literal["readable", "hidden", "fine", "gone"]

_DAY = re.compile(r"(\d{4})(?:\D{0,2}(\d\d?)(?:\D{0,2}(\d\d?))?)?\D?")


def words_in(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"[^\s,，、;；]+", text)))


def first_day_of(text: str) -> date | None:
    """Of a year, a month or a day, with any signs between the numbers. None for a blank."""
    if not text.strip():
        return None
    try:
        if match := _DAY.fullmatch(fold(text).strip()):
            return date(*(int(number or 1) for number in match.groups()))
    except ValueError:
        pass
    raise InputError("audit.not_a_day")


def standing_of(each: GradedPost) -> Standing:
    return "gone" if each.post.gone else "hidden" if not each.readable else "fine" if each.fine else "readable"


@dataclass(frozen=True, slots=True)
class Filter:
    """What is left at its default lets every post through. Words are also looked for in what was reposted."""

    words: tuple[str, ...] = ()  # All of them.
    keywords: tuple[str, ...] = ()  # Any of them.
    category: Category | None = None
    least_grade: int = 1
    since: date | None = None
    before: date | None = None
    audience: Audience | None = None
    standing: Standing | None = None
    keys: Collection[int] | None = None

    def apply(self, posts: Iterable[GradedPost]) -> list[GradedPost]:
        found = [each for each in posts if self._lets_through(each)]
        if not self.words and not self.keywords:
            return found
        words, keywords = ([_plain(word) for word in given] for given in (self.words, self.keywords))

        def has_words(text: str) -> bool:
            return all(word in text for word in words) and (not keywords or any(word in text for word in keywords))

        return [each for each in found if has_words(_searched_text(each))]

    def _lets_through(self, each: GradedPost) -> bool:
        return (
            each.grade >= self.least_grade
            and (self.keys is None or each.key in self.keys)
            and (not self.audience or each.post.audience == self.audience)
            and (not self.standing or standing_of(each) == self.standing)
            and (not self.category or any(finding.category == self.category for finding in each.findings))
            and (not (self.since or self.before) or self._in_time(each))
        )

    def _in_time(self, each: GradedPost) -> bool:
        """An undated post is in no span of time: "all before 2020" must not take it."""
        if not each.post.time:
            return False
        day = each.post.time.astimezone(BEIJING).date()
        return (not self.since or day >= self.since) and (not self.before or day < self.before)


def _searched_text(each: GradedPost) -> str:
    post = each.post
    return _plain(f"{post.text}\n{post.place}\n{post.original_author}\n{post.original}")


def _plain(text: str) -> str:
    return fold(text).casefold()
