"""The check, from a draft and an account to a verdict."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property

import numpy as np

from sansi.account import BEIJING, Account, Audience, Post, parse_audience, parse_time
from sansi.check.channels import SUBSETS, shares
from sansi.check.context import Context
from sansi.check.exposures import Link, exposures_of, find_links
from sansi.check.friends import DEFAULT_CONFIDENCE
from sansi.check.fusion import Fusion
from sansi.check.grader import Grader, features, grades_of
from sansi.check.history import History, MemoryHistory
from sansi.check.preferences import GUARDED_GRADE, Preferences, needs_care
from sansi.check.reader import Reader, shared_reader
from sansi.check.reading import Reading
from sansi.check.rewording.advice import advise
from sansi.check.rewording.suggest import suggest
from sansi.check.screen import Screen, Screening
from sansi.check.verdict import PRIVATE_GRADE, WARN_GRADE, Finding, Verdict
from sansi.errors import InputError

MAX_LENGTH = 50_000

_HELD_FROM: dict[Audience, int] = {"self": 9, "friends": 7}


class Checker:
    """Checks drafts alone, or beside an account. Safe to share between threads; models load on first use."""

    def __init__(
        self,
        account: Account | History | None = None,
        *,
        grader: Grader | None = None,
        preferences: Preferences | None = None,
        reader: Reader | None = None,
        friend_confidence: float = DEFAULT_CONFIDENCE,
    ) -> None:
        self.grader = grader or Grader.shipped()
        self.preferences = preferences or Preferences()
        self._reader = reader
        self._friend_confidence = friend_confidence
        self._history = (
            MemoryHistory(account, lambda posts: self.reader.read_posts(posts))
            if isinstance(account, Account)
            else account
        )

    @property
    def reader(self) -> Reader:
        return self._reader or shared_reader()

    @cached_property
    def context(self) -> Context | None:
        return Context(self._history, self.reader, self._friend_confidence) if self._history else None

    def screen(self, text: str) -> Screening:
        """Fast enough for every keystroke. A draft that it does not flag is clear only for now."""
        refuse_if_too_long(text)
        flagged, identifiers = Screen.shipped()(text)
        findings = self.preferences.screen(text, identifiers)
        return Screening(flagged or bool(findings), findings)

    def check(
        self, text: str, time: datetime | str | None = None, place: str | None = None, audience: str = "public"
    ) -> Verdict:
        refuse_if_too_long(text)
        refuse_if_too_long(place or "")
        draft = Post(text=text, time=parse_time(time), place=place or "", audience=parse_audience(audience))
        verdict = self._judge_text(draft)
        verdict = replace(verdict, advice=advise(verdict, draft.audience))
        if verdict.grade < WARN_GRADE:
            return verdict
        return replace(verdict, suggestion=suggest(draft, verdict, self._judge_text))

    def _judge_text(self, draft: Post) -> Verdict:
        return self.judge(draft, self.reader.read(draft.text, draft.place))

    def judge(self, post: Post, reading: Reading) -> Verdict:
        """The verdict on a post that has been read, beside what came before it."""
        return self._own_verdict(post, reading, self.links(post, reading))

    def judge_alone(self, post: Post, reading: Reading) -> Verdict:
        return self._own_verdict(post, reading, [])

    def judge_as_shipped(self, post: Post, reading: Reading) -> Verdict:
        """With nothing learnt or set."""
        return self._verdict(post, reading, self.links(post, reading), Grader.shipped(), Preferences())

    def _own_verdict(self, post: Post, reading: Reading, links: Sequence[Link]) -> Verdict:
        """The user's grader and preferences have their say, within what may be quieted."""
        usual = self._verdict(post, reading, links, Grader.shipped(), self.preferences.only_watching)
        if self.grader is Grader.shipped() and self.preferences == self.preferences.only_watching:
            return usual
        least = min(usual.grade_alone, PRIVATE_GRADE) if any(map(needs_care, usual.findings)) else 1
        own = self._verdict(post, reading, links, self.grader, self.preferences, least)
        if own.grade >= usual.grade:
            return own
        return usual if usual.grade >= GUARDED_GRADE else replace(own, quieted=own.level != usual.level)

    def _verdict(
        self,
        post: Post,
        reading: Reading,
        links: Sequence[Link],
        grader: Grader,
        preferences: Preferences,
        least: int = 1,
    ) -> Verdict:
        alone, marks, links, most = preferences.weigh(post, reading.marks, links, grader.grade_alone(reading), least)
        exposures = [
            exposures_of([link for link in links if link.item.channels <= subset], post.text, alone)
            for subset in SUBSETS
        ]
        proposed = [found[0].grade if found else 0 for found in exposures]
        rows = {grade: features(reading, grade) for grade in set(proposed)}
        logits = grader.logits(np.stack([rows[grade] for grade in proposed]))
        grades = [
            max(min(grade, most), alone) if found else alone
            for grade, found in zip(grades_of(logits).tolist(), exposures, strict=True)
        ]
        grade = grades[-1]
        chance = float(1 / (1 + np.exp(-logits[[0, -1], : PRIVATE_GRADE - 1].min(1).max())))
        private = grade >= PRIVATE_GRADE
        # A harm that the grader has learnt to let pass is not shown.
        shown = tuple(exposure for exposure in exposures[-1] if grade > alone or exposure.grade == grade)
        return Verdict(
            grade=grade,
            grade_alone=alone,
            probability=chance if (chance > 0.5) == private else float(private),  # The user's word is certain.
            findings=findings_of(replace(reading, marks=marks), links if shown else [], alone, grade)
            if private
            else (),
            exposures=shown,
            channels=shares(dict(zip(SUBSETS, grades, strict=True))),
            coverage=self._history.coverage if self._history else "draft_only",
            holds=grade >= _HELD_FROM.get(post.audience, WARN_GRADE),
        )

    def links(self, post: Post, reading: Reading) -> list[Link]:
        items = self.context.select(post, reading, post.time or datetime.now(BEIJING)) if self.context else []
        if not items:
            return []
        fusion = Fusion.shipped()
        return find_links(reading, items, fusion.logits(reading, items), fusion.vote)


def refuse_if_too_long(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise InputError("input.too_long", limit=MAX_LENGTH)


def findings_of(reading: Reading, links: Sequence[Link], alone: int, grade: int) -> tuple[Finding, ...]:
    """The findings, and the pieces through which the draft adds to the account."""
    linked = {link.draft_mark for link in links}
    marks = [mark for mark in reading.marks if mark in linked or mark.grade >= PRIVATE_GRADE] or reading.marks
    return tuple(
        replace(mark, grade=grade if mark in linked else max(PRIVATE_GRADE, min(mark.grade, alone))) for mark in marks
    )
