"""The friends' scores, and what the friends give away about the user. None of their own findings leaves here."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from sansi.account import Account, Friend, Post, as_json
from sansi.audit.correlations import Correlation, correlations_of
from sansi.audit.graded import GradedPost
from sansi.audit.network import Network, network_of
from sansi.audit.scores import Tally, tally_of
from sansi.check.friends import Inference, infer
from sansi.check.history import TIES, Identity, mentions_user, timestamp
from sansi.check.kinds import Category
from sansi.check.verdict import Finding

_MAIN_CATEGORIES = 3
_LEAST_OF_A_CATEGORY = 2  # One post's category would point at that post.
# What a friend says of themselves in a post that names the user is likely to hold for both.
_DONE_TOGETHER = {*TIES, "drink", "drugs", "partner", "unit"}


@dataclass(frozen=True, slots=True)
class Scored:
    id: str
    name: str
    tally: Tally
    categories: tuple[Category, ...]
    followers: int
    unread: int  # Posts that are not encoded yet.

    @classmethod
    def of(cls, friend: Friend, graded: Sequence[GradedPost]) -> Self:
        tally = tally_of(graded)
        counts = Counter(
            category
            for each in graded
            if each.readable and tally.score
            for category in dict.fromkeys(finding.category for finding in each.findings)
        )
        main = tuple(name for name, count in counts.most_common(_MAIN_CATEGORIES) if count >= _LEAST_OF_A_CATEGORY)
        return cls(friend.id, friend.name or friend.id, tally, main, friend.followers, len(friend.posts) - len(graded))

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, "name": self.name, **self.tally.to_dict(), "categories": list(self.categories)}


class Mention(NamedTuple):
    """A friend's post that names the user and discloses something that may be the user's."""

    author: str
    post: Post
    grade: int
    findings: tuple[Finding, ...]
    url: str

    def to_dict(self) -> dict[str, Any]:
        shown = {name: value for name, value in as_json(self.post).items() if name in ("id", "text", "time", "place")}
        findings = [finding.to_dict() for finding in self.findings]
        return {"author": self.author, **shown, "grade": self.grade, "findings": findings, "url": self.url}


@dataclass(frozen=True, eq=False)
class Circle:
    people: Sequence[Scored]  # Numbered as in the network: the user first.
    inferred: Sequence[Inference]
    mentions: Sequence[Mention]
    correlations: Sequence[Correlation]
    network: Network

    @classmethod
    def of(cls, account: Account, graded: Sequence[Sequence[GradedPost]], min_confidence: float) -> Self:
        """`graded` has each person's encoded posts."""
        user = Friend(account.id, account.name, posts=account.posts)
        people = [Scored.of(friend, own) for friend, own in zip((user, *account.friends), graded, strict=True)]
        people[0] = replace(people[0], name=account.name)
        identity = Identity(account.name, account.profile, tuple(friend.profile for friend in account.friends))
        mentions = [
            mention
            for friend, own in zip(people[1:], graded[1:], strict=True)
            for each in own
            if (mention := _mention(friend.name, each, account.name))
        ]
        mentions.sort(key=lambda mention: (-mention.grade, -timestamp(mention.post)))
        network = network_of(account)
        scores, followers = [each.tally.score for each in people], [each.followers for each in people]
        correlations = correlations_of(scores, followers, network)
        return cls(people, infer(identity, min_confidence), mentions, correlations, network)

    @property
    def friends(self) -> list[Scored]:
        """The highest score first, and those without one last."""
        return sorted(self.people[1:], key=lambda each: (-(each.tally.score or 0), -each.tally.share, each.name))

    @property
    def unread(self) -> int:
        return sum(each.unread for each in self.people)

    def with_scores(self, scores: Sequence[int | None]) -> list[Scored]:
        return [each for each in self.friends if each.tally.score in scores]

    def to_dict(self) -> dict[str, Any]:
        total = len(self.people) - 1
        return {
            "me": self.people[0].to_dict(),
            "friends": [each.to_dict() for each in self.friends],
            "inferred": [
                {
                    "item": each.item,
                    "value": each.value,
                    "confidence": each.confidence,
                    "count": each.count,
                    "of": total,
                }
                for each in self.inferred
            ],
            "mentions": [mention.to_dict() for mention in self.mentions],
            "correlations": [correlation._asdict() for correlation in self.correlations],
        }


def _mention(author: str, each: GradedPost, user_name: str) -> Mention | None:
    if not (user_name and each.findings and each.readable and mentions_user(each.post, user_name)):
        return None
    shared = tuple(
        finding
        for finding in each.findings
        if finding.about == "other" or finding.category == "location" or finding.kind in _DONE_TOGETHER
    )
    return Mention(author, each.post, max(one.grade for one in shared), shared, each.url) if shared else None
