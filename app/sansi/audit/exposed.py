"""Something that the account gives away, with what gives it away and what to hide."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal, Self, get_args

from sansi.account import Post
from sansi.audit.graded import GradedPost
from sansi.check.context import age_of, holds, post_evidence
from sansi.check.history import timestamp
from sansi.check.kinds import About
from sansi.check.verdict import Evidence

# fact: one of `facts.TOPICS`. harm: one of `check.harms.HARMS`. disclosure: serious posts of one kind of finding.
Group = Literal["fact", "harm", "disclosure"]
# hidden: what gave it away is out of sight now, but may have been read. over: a trip has ended, or the user has moved.
State = Literal["open", "hidden", "over"]
STATES: tuple[State, ...] = get_args(State)


@dataclass(frozen=True, slots=True)
class Source:
    evidence: Evidence
    key: int = 0  # For a post of the user's own.
    readable: bool = True

    @classmethod
    def of_post(cls, graded: GradedPost, phrase: str = "") -> Self:
        return cls(replace(post_evidence(graded.post), phrase=phrase), graded.key, graded.readable)

    @property
    def thing(self) -> object:
        """The same for all the phrases of one post or item."""
        return self.key or replace(self.evidence, phrase="")


@dataclass(frozen=True, slots=True)
class Exposed:
    group: Group
    kind: str
    state: State
    grade: int
    sources: tuple[Source, ...]  # Those to hide come first.
    to_hide: tuple[Source, ...] = ()
    values: tuple[str, ...] = ()  # What a stranger would take a fact to be.
    confidence: float | None = None  # Of a fact.
    about: About = "self"

    def to_dict(self) -> dict[str, Any]:
        plain = {name: getattr(self, name) for name in ("kind", "group", "about", "state", "grade", "confidence")}
        return plain | {
            "values": list(self.values),
            "evidence": [source.evidence.to_dict() for source in self.sources],
            "hide": [source.evidence.to_dict() for source in self.to_hide],
        }


@dataclass(frozen=True, slots=True)
class Today:
    """Which facts still hold, by the check's own ageing."""

    time: datetime
    ended: Mapping[str, float]  # From `Context.ended`.

    def holds(self, kind: str, post: Post) -> bool:
        posted = timestamp(post)
        return posted >= self.ended.get(kind, posted) and holds(kind, age_of(post, self.time))


def distinct(sources: Iterable[Source]) -> tuple[Source, ...]:
    first: dict[object, Source] = {}
    for source in sources:
        first.setdefault(source.thing, source)
    return tuple(first.values())


def post_keys(sources: Iterable[Source]) -> list[int]:
    return [source.key for source in sources if source.key]
