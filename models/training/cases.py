"""Drafts beside the items that the shipped selector chooses for them, with what should come of each."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from models.training.corpus import Row, timelines
from models.training.scenarios import DRAFT_TIME, Piece, Scenario, account_with
from sansi.account import Account, Post
from sansi.check.context import Context
from sansi.check.friends import DEFAULT_CONFIDENCE
from sansi.check.history import MemoryHistory
from sansi.check.item import Item
from sansi.check.reader import Reader
from sansi.check.reading import Reading

Role = Literal["scenario", "control", "quiet", "joint", "real"]

_TIMELINE_POSTS = 14


@dataclass(frozen=True, eq=False)
class Case:
    role: Role
    text: str  # The scenario's draft, or the real post.
    draft: Reading
    items: list[Item]
    adds: list[bool | None]  # Whether each item adds to the draft; None where that is not known.
    harm: str = ""  # Real posts have a joint grade and no named harm.
    held: bool = False  # The encoder has not seen it.
    background: frozenset[str] = frozenset()  # The texts of the timeline that a scenario was put in.

    def written(self, item: Item) -> bool:
        return bool(self.harm) and item.evidence.text not in self.background


def scenario_cases(
    scenarios: Sequence[Scenario], backgrounds: Sequence[Sequence[str]], reader: Reader
) -> Iterator[Case]:
    """Each scenario, its control and its quiet drafts, among the posts of one of these timelines."""
    reader.read_posts([Post(text=example.text) for scenario in scenarios for example in scenario.texts])
    for seed, scenario in enumerate(scenarios):
        chance = random.Random(seed)
        timeline = chance.choice(backgrounds)
        timeline = chance.sample(timeline, min(len(timeline), _TIMELINE_POSTS))
        variants: list[tuple[Role, str, Sequence[Piece]]] = [("scenario", scenario.draft.text, scenario.evidence)]
        variants += [("control", scenario.draft.text, scenario.control)] if scenario.control else []
        variants += [("quiet", quiet.text, scenario.evidence) for quiet in scenario.quiet]
        for role, text, pieces in variants:
            draft = reader.read(text)
            items = _context(account_with(pieces, timeline, seed), reader).select(Post(text=text), draft, DRAFT_TIME)
            # A control may keep one of two pieces, or differ by its date alone.
            kept = {piece.example.text for piece in pieces if piece in scenario.evidence}
            verdict = {"scenario": True, "control": None}.get(role, False)
            adds = [verdict if _is_among(item, kept) else False for item in items]
            yield Case(role, scenario.draft.text, draft, items, adds, scenario.harm, scenario.held, frozenset(timeline))


def timeline_cases(rows: list[Row], reader: Reader) -> Iterator[Case]:
    reader.read_posts([Post(text=row["text"]) for row in rows if row["sample"] == "timeline"])
    for account, own in timelines(rows):
        for position, (post, row) in enumerate(zip(account.posts, own, strict=True)):
            earlier = Account(profile=account.profile, posts=account.posts[:position])
            draft = reader.read(post.text)
            items = _context(earlier, reader).select(post, draft, post.time or DRAFT_TIME)
            if joint := row.get("joint"):
                named = [(item.evidence.post_id or "profile") in joint["with"] for item in items]
                yield Case("joint", post.text, draft, items, [each or None for each in named])
            else:
                yield Case("real", post.text, draft, items, [False] * len(items))


def mild_timelines(rows: list[Row]) -> list[list[str]]:
    """Real timelines, less the posts that might add to a scenario's draft in their own right."""
    mild = ([row["text"] for row in own if row["grade"] <= 3] for _, own in timelines(rows))
    return [texts for texts in mild if len(texts) >= 5]


def _context(account: Account, reader: Reader) -> Context:
    return Context(MemoryHistory(account, reader.read_posts), reader, DEFAULT_CONFIDENCE)


def _is_among(item: Item, texts: set[str]) -> bool:
    # An inferred employer is the first word of the friends' item.
    return (
        any(text.startswith(item.evidence.text) for text in texts)
        if item.evidence.item
        else item.evidence.text in texts
    )
