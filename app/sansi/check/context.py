"""Chooses the items of an account that bear on a draft, and lets facts age."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from sansi.account import Post, Profile
from sansi.check.exposures import wanted_kinds
from sansi.check.friends import infer
from sansi.check.history import LATEST, TIE, Entry, History, Identity, friend_key, tied_friends, timestamp
from sansi.check.item import PROFILE_ITEMS, Item
from sansi.check.reader import Reader
from sansi.check.reading import Reading
from sansi.check.verdict import ContextChannel, Evidence

OWN_POSTS = 10
_LATEST_AT_LEAST = 3
_FRIENDS_POSTS = 4
_LOOK_AT = 6  # Of each kind, the newest: among them the surest are chosen.
_DAY = 86_400

# Days for which a fact holds. The others hold until a later post ends them.
_LIFETIMES = {
    **{"now": 1, "journey": 7, "trip": 45, "looks": 30, "venue": 3, "ailment": 30, "distress": 30},
    **{"pregnancy": 330, "routine": 730, "child_detail": 1100, "child_school": 2200},
}
_ENDED_BY = {
    ("home", "home_detail", "haunt"): re.compile("搬|退租|退房|卖了|卖掉|离开|告别"),
    ("employer",): re.compile("离职|辞|裁|跳槽|退休|调走|调离|last ?day|前司|关店|转让", re.IGNORECASE),
    ("school",): re.compile("毕业|退学|转学|离校"),
    ("child_school",): re.compile("转学|转园|毕业|退园"),
}
_LABELS = dict(zip(PROFILE_ITEMS, ("所在地", "学校", "工作", "标签", "简介", "生日"), strict=True))


def item_text(item: str, value: str) -> str:
    """A profile item as the encoder reads it."""
    return f"{_LABELS[item]}：{value}"


class Context:
    def __init__(self, history: History, reader: Reader, friend_confidence: float) -> None:
        self._history = history
        self._reader = reader
        self._friend_confidence = friend_confidence
        self._standing: tuple[Identity, list[Item]] | None = None

    def select(self, draft: Post, reading: Reading, time: datetime) -> list[Item]:
        kinds = wanted_kinds(reading)
        ended = self.ended(time)

        def current(entries: Sequence[Entry], via: Evidence | None = None) -> list[Item]:
            items = (_post_item(entry, time, ended, via) for entry in entries if not _same(entry.post, draft))
            return [item for item in items if item]

        def surest(kind: str, key: str, via: Evidence | None = None) -> list[Item]:
            items = [item for item in current(self._history.find(key, time, _LOOK_AT), via) if item.chance(kind)]
            return sorted(items, key=lambda item: -round(item.chance(kind), 1))

        own = _in_turn([surest(kind, kind) for kind in kinds], OWN_POSTS - _LATEST_AT_LEAST)
        own = _distinct([*own, *current(self._history.find(LATEST, time, OWN_POSTS))])[:OWN_POSTS]
        by_friends = [surest(kind, friend_key(kind)) for kind in kinds]
        by_friends += [
            surest(kind, friend_key(kind, name), via) for name, kind, via in self._ties(draft, time) if kind in kinds
        ]
        return [*own, *self._standing_items(), *_in_turn(by_friends, _FRIENDS_POSTS)]

    def ended(self, time: datetime) -> dict[str, float]:
        """For each kind that a move has ended, when that was."""
        ended: dict[str, float] = {}
        for entry in reversed(self._history.find("moved", time, _LOOK_AT)):
            if any(
                mark.kind == "moved" and mark.about == "self" and mark.confidence > 0.6 for mark in entry.reading.marks
            ):
                for kinds, words in _ENDED_BY.items():
                    if words.search(entry.post.text):
                        ended |= dict.fromkeys(kinds, timestamp(entry.post))
        return ended

    def _ties(self, draft: Post, time: datetime) -> Iterator[tuple[str, str, Evidence | None]]:
        yield from ((name, kind, None) for name, kind in tied_friends(draft))
        for entry in self._history.find(TIE, time, _LOOK_AT):
            yield from (
                (name, kind, post_evidence(entry.post, entry.author)) for name, kind in tied_friends(entry.post)
            )

    def _standing_items(self) -> list[Item]:
        """The profile and the friends' inference: they are the same for every draft."""
        identity = self._history.identity
        if self._standing is None or self._standing[0] is not identity:
            evidence = [Evidence("profile", value, item=item) for item, value in published(identity.profile)]
            evidence += [guess.evidence for guess in infer(identity, self._friend_confidence)]
            readings = self._reader.read_posts([Post(text=item_text(each.item, each.text)) for each in evidence])
            items = [Item(each, reading, reading.marks) for each, reading in zip(evidence, readings, strict=True)]
            self._standing = identity, items
        return self._standing[1]


def published(profile: Profile) -> Iterator[tuple[str, str]]:
    for item in PROFILE_ITEMS:
        value = " ".join(profile.tags) if item == "tags" else getattr(profile, item)
        if value.strip():
            yield item, value


def _post_item(entry: Entry, time: datetime, ended: dict[str, float], via: Evidence | None) -> Item | None:
    posted = timestamp(entry.post)
    if any(posted < ended.get(mark.kind, posted) for mark in entry.reading.marks):
        return None
    age = age_of(entry.post, time)
    marks = tuple(mark for mark in entry.reading.marks if holds(mark.kind, age))
    if entry.author and not via:
        # To the friend who mentions the user, the user is "another person".
        marks += tuple(replace(mark, about="self") for mark in marks if mark.about == "other")
    return Item(post_evidence(entry.post, entry.author), entry.reading, marks, age, via)


def age_of(post: Post, time: datetime) -> float | None:
    return (time.timestamp() - timestamp(post)) / _DAY if post.time else None


def holds(kind: str, age: float | None) -> bool:
    # An undated post is taken to be some months old: its trip is over, and its routine goes on.
    return kind not in _LIFETIMES or (100 if age is None else age) <= _LIFETIMES[kind]


def post_evidence(post: Post, author: str = "") -> Evidence:
    text = post.text if post.place in post.text else f"{post.text} {post.place}"
    channel: ContextChannel = "friends" if author else "history"
    return Evidence(channel, text, time=post.time, post_id=post.id, author=author)


def _same(post: Post, draft: Post) -> bool:
    return (post.text, post.place) == (draft.text, draft.place)


def _in_turn(lists: list[list[Item]], limit: int) -> list[Item]:
    """The first of each list, then the second of each, and so on."""
    return _distinct([items[rank] for rank in range(2) for items in lists if rank < len(items)])[:limit]


def _distinct(items: list[Item]) -> list[Item]:
    first: dict[str, Item] = {}
    for item in items:
        first.setdefault(item.evidence.text, item)
    return list(first.values())
