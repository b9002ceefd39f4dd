"""Written aggregation scenarios, and accounts that hold them."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path

from models.training.examples import DATA, Example, held_out, parse_written
from sansi.account import BEIJING, Account, Friend, Post, Profile
from sansi.check.context import item_text
from sansi.check.verdict import ContextChannel

USER_NAME = "示例用户"
DRAFT_TIME = datetime(2026, 6, 1, 12, tzinfo=BEIJING)

_HELD_OUT_SCENARIOS = 0.25
_CHANNELS: dict[str, ContextChannel] = {"h": "history", "p": "profile", "f": "friends", "g": "friends"}


@dataclass(frozen=True, slots=True)
class Piece:
    source: str  # h, p, f or g
    where: str  # Days before the draft, or a profile item.
    example: Example

    @property
    def channel(self) -> ContextChannel:
        return _CHANNELS[self.source]

    @property
    def as_read(self) -> Example:
        """As the encoder gets it."""
        if self.source in "hg":
            return self.example
        return Example(item_text(self.where, ""), 1).joined(self.example, "")


@dataclass(frozen=True, slots=True)
class Scenario:
    harm: str
    grade: int
    draft: Example
    evidence: tuple[Piece, ...]
    control: tuple[Piece, ...]  # The evidence with its near misses put in. Empty if it has none.
    quiet: tuple[Example, ...]

    @property
    def held(self) -> bool:
        return held_out(self.draft.text, _HELD_OUT_SCENARIOS)

    @property
    def texts(self) -> list[Example]:
        return [self.draft, *self.quiet, *(piece.as_read for piece in dict.fromkeys(self.evidence + self.control))]


def training_scenarios() -> list[Scenario]:
    return [scenario for path in sorted((DATA / "scenarios").glob("*.txt")) for scenario in read_scenarios(path)]


def read_scenarios(path: Path) -> Iterator[Scenario]:
    for block in f"\n{path.read_text(encoding='utf-8')}".split("\n= ")[1:]:
        yield _parse([line for line in block.replace("@我", f"@{USER_NAME} ").split("\n") if line.strip()])


def _parse(lines: Sequence[str]) -> Scenario:
    harm, grade = lines[0].split()
    drafts: dict[str, list[Example]] = {"d": [], "q": []}
    evidence: list[Piece] = []
    control: list[Piece] = []
    for line in lines[1:]:
        source, rest = line.split(" ", 1)
        if source in drafts:
            drafts[source].append(parse_written(rest))
            continue
        where, written = rest.split(" ", 1)
        if source == "x":
            control[-1] = Piece(evidence[-1].source, where, parse_written(written))
        else:
            evidence.append(Piece(source, where, parse_written(written)))
            control.append(evidence[-1])
    near_misses = tuple(control) if control != evidence else ()
    return Scenario(harm, int(grade), drafts["d"][0], tuple(evidence), near_misses, tuple(drafts["q"]))


def account_with(pieces: Sequence[Piece], timeline: Sequence[str], seed: int) -> Account:
    """The pieces, among the posts of a timeline and a dozen friends."""
    chance = random.Random(seed)
    posts = [Post(text=text, time=DRAFT_TIME - timedelta(days=chance.uniform(0.1, 200))) for text in timeline]
    friends = [Friend(name=f"好友{number}") for number in range(12)]
    profile = Profile()
    for piece in pieces:
        text = piece.example.text
        if piece.source == "p":
            profile = _with_item(profile, piece.where, text)
        elif piece.source == "f":
            for number in range(chance.randint(4, 9)):
                friends[number] = replace(
                    friends[number], profile=_with_item(friends[number].profile, piece.where, text)
                )
        else:
            post = Post(text=text, time=DRAFT_TIME - timedelta(days=int(piece.where), hours=1))
            if piece.source == "h":
                posts.append(post)
            else:
                friends[-1] = replace(friends[-1], posts=(*friends[-1].posts, post))
    return Account(name=USER_NAME, profile=profile, posts=tuple(posts), friends=tuple(friends))


def _with_item(profile: Profile, item: str, value: str) -> Profile:
    if item == "tags":
        return replace(profile, tags=tuple(value.split()))
    return replace(profile, tags=profile.tags, **{item: value})
