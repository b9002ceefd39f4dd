"""What a check answers."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from sansi.check.kinds import About, Category

Level = Literal["clear", "note", "warn"]
Box = tuple[int, int, int, int]  # Left, top, right and bottom, in pixels of the upright picture.
Coverage = Literal["complete", "partial", "draft_only"]
ContextChannel = Literal["history", "profile", "friends"]
CONTEXT_CHANNELS: tuple[ContextChannel, ...] = ("history", "profile", "friends")
CHANNELS = ("draft", *CONTEXT_CHANNELS)

PRIVATE_GRADE = 3
WARN_GRADE = 5
TOP_GRADE = 8


def level_of(grade: int) -> Level:
    return "warn" if grade >= WARN_GRADE else "note" if grade >= PRIVATE_GRADE else "clear"


@dataclass(frozen=True, slots=True)
class Finding:
    """A phrase that discloses something. Offsets count code points of the draft, or of its place tag if `in_place`."""

    category: Category
    about: About
    kind: str
    start: int
    end: int
    text: str
    grade: int  # What this phrase gives away by itself; below 3 for a piece that only counts with others.
    confidence: float = 1.0
    rule: str = ""  # The identifier rule that found it; empty if the model did.
    in_place: bool = False
    picture: int | None = None  # Its index. Then `text` is what was read there, and the offsets are 0.
    box: Box | None = None  # None for what is about the whole picture, such as its GPS position.

    def to_dict(self) -> dict[str, Any]:
        shown = {name: getattr(self, name) for name in ("category", "about", "kind", "start", "end", "text")}
        if self.picture is not None:
            shown |= {"picture": self.picture, "box": self.box and list(self.box)}
        return shown | {name: value for name in ("rule", "in_place") if (value := getattr(self, name))}


@dataclass(frozen=True, slots=True)
class Evidence:
    channel: ContextChannel
    text: str
    phrase: str = ""  # The part of `text` that matters.
    time: datetime | None = None
    post_id: str = ""
    author: str = ""  # The friend who posted it.
    item: str = ""  # The profile item, published or inferred.
    count: int = 0  # How many friends share an inferred value.
    confidence: float = 0.0

    def to_dict(self) -> dict[str, Any]:
        details = {
            name: value
            for name in ("phrase", "post_id", "author", "item", "count", "confidence")
            if (value := getattr(self, name))
        }
        return {"channel": self.channel, "text": self.text, **details} | (
            {"time": self.time.isoformat()} if self.time else {}
        )


@dataclass(frozen=True, slots=True)
class Exposure:
    """A named harm that the draft completes."""

    kind: str
    grade: int
    evidence: tuple[Evidence, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, "evidence": [evidence.to_dict() for evidence in self.evidence]}


Advice = Literal["narrow_audience", "post_later", "helpline"]


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A safer draft, itself checked to be below `warn`."""

    text: str
    place: str
    grade: int


@dataclass(frozen=True, slots=True)
class Unchecked:
    """A picture that could not be read, or not all of it."""

    picture: int
    reason: str


@dataclass(frozen=True, slots=True)
class Verdict:
    grade: int
    grade_alone: int
    probability: float
    findings: tuple[Finding, ...] = ()
    exposures: tuple[Exposure, ...] = ()
    channels: dict[str, float] = field(default_factory=lambda: dict.fromkeys(CHANNELS, 0.0))
    coverage: Coverage = "draft_only"
    holds: bool = False  # Whether sending to the checked audience waits for the user.
    suggestion: Suggestion | None = None
    advice: tuple[Advice, ...] = ()
    quieted: bool = False  # The level is lower for the user's own corrections or settings.
    unchecked: tuple[Unchecked, ...] = ()

    @property
    def private(self) -> bool:
        return self.grade >= PRIVATE_GRADE

    @property
    def level(self) -> Level | Literal["unchecked"]:
        return "unchecked" if self.unchecked and self.grade < WARN_GRADE else level_of(self.grade)

    def to_dict(self) -> dict[str, Any]:
        return {
            "private": self.private,
            "probability": round(self.probability, 4),
            "grade": self.grade,
            "grade_alone": self.grade_alone,
            "level": self.level,
            "findings": [finding.to_dict() for finding in self.findings],
            "channels": dict(self.channels),
            "exposures": [exposure.to_dict() for exposure in self.exposures],
            "coverage": self.coverage,
            "holds": self.holds,
            "suggestion": self.suggestion.text if self.suggestion else None,
            "suggested_place": self.suggestion.place if self.suggestion else None,
            "advice": list(self.advice),
            "unchecked": [{"picture": each.picture, "reason": each.reason} for each in self.unchecked],
            "quieted": self.quieted,
        }
