"""One item of an account, chosen to stand beside a draft."""

from dataclasses import dataclass

from sansi.check.reading import Reading
from sansi.check.verdict import ContextChannel, Evidence, Finding

PROFILE_ITEMS = ("location", "education", "occupation", "tags", "bio", "birthday")


@dataclass(frozen=True, slots=True)
class Item:
    evidence: Evidence
    reading: Reading
    marks: tuple[Finding, ...]  # Those that still hold.
    age: float | None = None  # In days, for a dated post.
    via: Evidence | None = None  # The user's post that makes this friend's fact the user's too.

    @property
    def channels(self) -> set[ContextChannel]:
        return {evidence.channel for evidence in (self.evidence, self.via) if evidence}

    def chance(self, kind: str) -> float:
        return max((mark.confidence for mark in self.marks if mark.kind == kind), default=0.0)
