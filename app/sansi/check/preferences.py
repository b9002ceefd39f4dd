"""What the user has said outright: sensitivities, public facts, the watch-list, and the grades of single drafts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from re import Pattern
from typing import Literal, NamedTuple, get_args

from sansi.account import Post
from sansi.check.exposures import Link
from sansi.check.kinds import Category
from sansi.check.spelling import core, pattern_of, plain
from sansi.check.verdict import PRIVATE_GRADE, TOP_GRADE, WARN_GRADE, Finding
from sansi.text.markup import own_words
from sansi.text.normalise import fold, normalise, with_arabic_digits

Sensitivity = Literal["ignore", "note", "usual", "warn"]
SENSITIVITIES: tuple[Sensitivity, ...] = get_args(Sensitivity)

GUARDED_GRADE = 7  # From here on, nothing that the user says or teaches lowers a verdict.
FINE_GRADE = PRIVATE_GRADE - 1
WATCHED = "watched"  # The kind of a finding from the watch-list.

_CEILINGS: dict[Sensitivity, int] = {"ignore": FINE_GRADE, "note": WARN_GRADE - 1}


class Bounds(NamedTuple):
    """The grades that the user allows one draft, and the harms that they knew of when they said so."""

    least: int = 1
    most: int = TOP_GRADE
    harms: tuple[str, ...] = ()


class Weighed(NamedTuple):
    """A draft as the user sees it."""

    grade_alone: int
    marks: tuple[Finding, ...]
    links: list[Link]
    most: int  # The highest grade to which the links may raise it.


def draft_key(text: str, place: str) -> str:
    spelling = f"{' '.join(fold(text).split())}\n{fold(place).strip()}"
    return sha256(spelling.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Preferences:
    sensitivity: Mapping[Category, Sensitivity] = field(default_factory=dict)
    public: tuple[str, ...] = ()
    watched: tuple[str, ...] = ()
    corrected: Mapping[str, Bounds] = field(default_factory=dict)  # By `draft_key`.

    def __bool__(self) -> bool:
        return bool(self.sensitivity or self.public or self.watched or self.corrected)

    @cached_property
    def only_watching(self) -> "Preferences":
        return Preferences(watched=self.watched)

    def screen(self, text: str, identifiers: Sequence[Finding]) -> tuple[Finding, ...]:
        """What is underlined at once."""
        post = Post(text=text)
        kept = [each for each in identifiers if each.grade >= GUARDED_GRADE or self._ceiling(each, post) > FINE_GRADE]
        return tuple(sorted([*kept, *self._watched_in(text)], key=lambda finding: finding.start))

    def weigh(self, post: Post, marks: Sequence[Finding], links: Sequence[Link], grade: int, least: int) -> Weighed:
        """From what the models made of it. The grade does not end up below `least`."""
        if not self:
            return Weighed(max(grade, least), tuple(marks), list(links), TOP_GRADE)
        ceilings = {mark: self._ceiling(mark, post) for mark in marks}
        bounds = self.corrected.get(draft_key(post.text, post.place), Bounds())
        watched = self._watched_in(post.text) + self._watched_in(post.place, in_place=True)
        grade = min(max(self._grade(post, grade, ceilings), bounds.least), bounds.most)
        grade = max(grade, WARN_GRADE if watched else least)

        def link_ceiling(link: Link) -> int:
            by_mark = ceilings[link.draft_mark] if link.draft_mark else max(ceilings.values(), default=TOP_GRADE)
            return min(by_mark, bounds.most if link.harm.name in bounds.harms else TOP_GRADE)

        kept = [mark for mark in marks if ceilings[mark] > FINE_GRADE]
        # A grade that stands has to show its cause, even if the user has let every phrase pass.
        shown = kept if watched or any(mark.grade >= PRIVATE_GRADE for mark in kept) or grade <= FINE_GRADE else marks
        return Weighed(
            grade,
            tuple(sorted([*map(self._raised, shown), *watched], key=lambda mark: (mark.in_place, mark.start))),
            [link for link in links if link_ceiling(link) > FINE_GRADE],
            max(map(link_ceiling, links), default=TOP_GRADE),
        )

    def _grade(self, post: Post, grade: int, ceilings: Mapping[Finding, int]) -> int:
        findings = {mark: ceiling for mark, ceiling in ceilings.items() if mark.grade >= PRIVATE_GRADE}
        if grade < PRIVATE_GRADE or not findings:
            return grade
        usual = max(mark.grade for mark in findings)
        own = max(min(mark.grade, ceiling) for mark, ceiling in findings.items())
        # A grade far above that of every finding comes from something that was not marked, and stands.
        if grade <= usual + 1 or (own <= FINE_GRADE and _all_marked(post, findings)):
            grade = min(grade, own if own < usual else max(findings.values()))
        is_strict = any(self._is_strict(mark) and ceiling > FINE_GRADE for mark, ceiling in findings.items())
        return max(grade, WARN_GRADE) if is_strict else grade

    def _ceiling(self, mark: Finding, post: Post) -> int:
        """Nobody can be open about another person's facts."""
        if mark.about == "other":
            return TOP_GRADE
        ceiling = _CEILINGS.get(self.sensitivity.get(mark.category, "usual"), TOP_GRADE)
        if self.public and self._is_public(mark, post):
            ceiling = FINE_GRADE
        return max(ceiling, PRIVATE_GRADE) if needs_care(mark) else ceiling

    def _is_public(self, mark: Finding, post: Post) -> bool:
        """The phrase is a public fact, or a part of one that stands in the post whole."""
        phrase = core(mark.text)
        return any(
            phrase == fact or (phrase and phrase in fact and fact in plain(post.place if mark.in_place else post.text))
            for fact in self._public_cores
        )

    def _is_strict(self, mark: Finding) -> bool:
        return mark.grade >= PRIVATE_GRADE and self.sensitivity.get(mark.category) == "warn"

    def _raised(self, mark: Finding) -> Finding:
        return replace(mark, grade=max(mark.grade, WARN_GRADE)) if self._is_strict(mark) else mark

    def _watched_in(self, text: str, *, in_place: bool = False) -> list[Finding]:
        if not self.watched or not self._watching.search(with_arabic_digits(fold(text))):
            return []
        own = own_words(normalise(text))
        spans = (own.span(*match.span()) for match in self._watching.finditer(with_arabic_digits(own.text)))
        return [
            Finding("identifier", "self", WATCHED, start, end, text[start:end], WARN_GRADE, in_place=in_place)
            for start, end in spans
        ]

    @cached_property
    def _watching(self) -> Pattern[str]:
        return pattern_of(self.watched)

    @cached_property
    def _public_cores(self) -> set[str]:
        return set(map(core, self.public))


def _all_marked(post: Post, findings: Iterable[Finding]) -> bool:
    return len(core(post.text + post.place)) <= sum(len(plain(finding.text)) for finding in findings)


def needs_care(mark: Finding) -> bool:
    """Such a finding stays at least a note, so that the kind word and the helpline do."""
    return mark.kind == "self_harm" and mark.about == "self"
