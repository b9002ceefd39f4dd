"""The account as a check sees it: an index of facts, so that a check costs the same however long the history is."""

import math
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Protocol

from sansi.account import Account, Post, Profile
from sansi.check.reading import Reading
from sansi.check.verdict import Coverage
from sansi.text.markup import mentions

LATEST = "latest"
TIE = "tie"

# The kinds of fact that two people share when one speaks of the other in these words.
TIES = {
    "child_school": re.compile("同班|同学|同桌|同校|一个班|一个学校|一个幼儿园|家长"),
    "home": re.compile("室友|舍友|邻居|合租|同居|对门|隔壁|楼上|楼下|一个小区|同小区|老公|老婆|媳妇|老伴"),
    "employer": re.compile("同事|工友|工位|同组|一个公司|一个单位|一个部门|领导|老板|入职"),
    "school": re.compile("同班|同学|同桌|同校|室友|舍友|同门|师[兄弟姐妹]|学[长弟姐妹]"),
}


@dataclass(frozen=True, slots=True)
class Entry:
    post: Post
    reading: Reading
    author: str = ""  # A friend's name; empty for the user's own post.


@dataclass(frozen=True, slots=True)
class Identity:
    name: str = ""
    profile: Profile = Profile()
    friends: tuple[Profile, ...] = ()


class History(Protocol):
    @property
    def identity(self) -> Identity: ...

    @property
    def coverage(self) -> Coverage: ...

    def find(self, key: str, until: datetime, limit: int) -> Sequence[Entry]:
        """The newest entries with that one of their `index_keys`, none later than `until`. Undated ones come last."""


def index_keys(entry: Entry, user_name: str) -> set[str]:
    """The keys under which a post is found. It has none if nobody else could read it."""
    if not entry.post.is_evidence:
        return set()
    kinds = {mark.kind for mark in entry.reading.marks}
    if not entry.author:
        return {LATEST, *kinds, *([TIE] if tied_friends(entry.post) else [])}
    keys = {friend_key(kind, entry.author) for kind in kinds & TIES.keys()}
    return keys | {friend_key(kind) for kind in kinds} if mentions_user(entry.post, user_name) else keys


def friend_key(kind: str, author: str = "") -> str:
    """For that friend's posts; with no author, for any friend's that mention the user."""
    return f"{kind}@{author}"


def mentions_user(post: Post, user_name: str) -> bool:
    # Weibo ends a name at a space, but people often type straight on. With no name known, any mention may be the user.
    return any(name.startswith(user_name) for name in mentions(post.text))


def tied_friends(post: Post) -> list[tuple[str, str]]:
    """Each friend whom the post names as a classmate, neighbour or the like, with the kind of fact that they share."""
    return [(name, kind) for name in mentions(post.text) for kind, words in TIES.items() if words.search(post.text)]


def timestamp(post: Post) -> float:
    return post.time.timestamp() if post.time else -math.inf


class MemoryHistory:
    """An account held in memory. Its posts are read when a check first asks for one."""

    coverage: Coverage = "complete"

    def __init__(self, account: Account, read_posts: Callable[[Sequence[Post]], Sequence[Reading]]) -> None:
        self._account = account
        self._read_posts = read_posts
        self.identity = Identity(account.name, account.profile, tuple(friend.profile for friend in account.friends))

    def find(self, key: str, until: datetime, limit: int) -> Sequence[Entry]:
        entries = self._index.get(key, [])
        end = bisect_right(entries, until.timestamp(), key=lambda entry: timestamp(entry.post))
        return entries[max(0, end - limit) : end][::-1]

    @cached_property
    def _index(self) -> dict[str, list[Entry]]:
        account = self._account
        authored = [("", post) for post in account.posts if post.is_evidence]
        tied = {name for _, post in authored for name, _ in tied_friends(post)}
        for friend in account.friends:
            authored += [
                (friend.name or friend.id or "?", post)
                for post in friend.posts
                if friend.name in tied or mentions_user(post, account.name)
            ]
        authored.sort(key=lambda pair: timestamp(pair[1]))
        index = defaultdict(list)
        for (author, post), reading in zip(authored, self._read_posts([post for _, post in authored]), strict=True):
            entry = Entry(post, reading, author)
            for key in index_keys(entry, account.name):
                index[key].append(entry)
        return index
