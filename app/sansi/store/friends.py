"""The stored mutual follows of one account."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from sansi.account import Friend
from sansi.store import profiles
from sansi.store.database import Database, storable
from sansi.store.index import drop_unused_readings
from sansi.store.posts import Posts
from sansi.store.record import MAX_COUNT, Record

_SELECT = "SELECT id, name, profile, follows, followers, synced, key FROM friends WHERE account = ?"


@dataclass(frozen=True, slots=True)
class StoredFriend:
    friend: Friend  # Without posts.
    posts: Posts
    synced: bool
    key: int


class Friends:
    def __init__(self, database: Database, account: int) -> None:
        self._database = database
        self._account = account

    def __len__(self) -> int:
        return int(self._database.value("SELECT count(*) FROM friends WHERE account = ?", self._account))

    def __iter__(self) -> Iterator[StoredFriend]:
        """In the order in which they were added, which is that of `Identity.friends`."""
        return iter(self._where("1"))

    def with_id(self, friend_id: str) -> StoredFriend | None:
        return next(iter(self._where("id = ?", storable(friend_id))), None) if friend_id else None

    def merge(self, friends: Iterable[Friend], *, synced: bool = False) -> int:
        """Add or complete each, with any posts; what is left empty keeps its value. Returns how many were new."""
        added = 0
        with self._database.change():
            # Those with neither id nor name can only be told by their profiles.
            nameless: dict[object, list[StoredFriend]] = {}
            for stored in self._where("id = '' AND name = ''"):
                nameless.setdefault(stored.friend.profile, []).append(stored)
            for friend in friends:
                alike = [] if friend.id or friend.name else nameless.get(friend.profile)
                if old := alike.pop(0) if alike else self._known(friend):
                    self._complete(old, friend, synced)
                    posts = old.posts
                else:
                    posts = self._insert(friend, synced)
                    added += 1
                if friend.posts:
                    posts.merge(map(Record, friend.posts), synced=synced)
        return added

    def add(self, friends: Iterable[Friend]) -> None:
        """Add each as it is, without looking for it among the stored ones."""
        with self._database.change():
            for friend in friends:
                self._insert(friend, synced=False).add(friend.posts)

    def remove(self, key: int) -> None:
        """No longer a mutual follow: the profile and the posts go."""
        with self._database.change() as connection:
            connection.execute("DELETE FROM posts WHERE account = ? AND author = ?", (self._account, key))
            connection.execute("DELETE FROM friends WHERE account = ? AND key = ?", (self._account, key))
            drop_unused_readings(connection)

    def _where(self, condition: str, *values: object) -> list[StoredFriend]:
        # Sorted here: ORDER BY would make SQLite prefer a walk of the whole table to the index.
        rows = self._database.rows(f"{_SELECT} AND {condition}", self._account, *values)
        return [self._stored(*row) for row in sorted(rows, key=lambda row: row[-1])]

    def _stored(
        self, friend_id: str, name: str, profile: str, follows: str, followers: int, synced: int, key: int
    ) -> StoredFriend:
        friend = Friend(friend_id, name, profiles.load(profile), (), tuple(json.loads(follows)), followers)
        return StoredFriend(friend, Posts(self._database, self._account, key), bool(synced), key)

    def _known(self, friend: Friend) -> StoredFriend | None:
        if (known := self.with_id(friend.id)) or not friend.name:
            return known
        namesakes = self._where("name = ?", storable(friend.name))
        return next((old for old in namesakes if not (old.friend.id and friend.id)), None)

    def _insert(self, friend: Friend, synced: bool) -> Posts:
        with self._database.write() as connection:
            key = connection.execute(
                "INSERT INTO friends VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", (self._account, *_row(friend), synced)
            ).lastrowid
        return Posts(self._database, self._account, key)

    def _complete(self, old: StoredFriend, friend: Friend, synced: bool) -> None:
        under, over = (friend, old.friend) if old.synced and not synced else (old.friend, friend)
        new = replace(
            over,
            id=over.id or under.id,
            name=over.name or under.name,
            profile=profiles.overlaid(under.profile, over.profile),
            follows=over.follows or under.follows,
            followers=over.followers or under.followers,
        )
        if _row(new) == _row(old.friend) and synced <= old.synced:
            return
        with self._database.write() as connection:
            connection.execute(
                "UPDATE friends SET (id, name, profile, follows, followers, synced) = (?, ?, ?, ?, ?, ?) WHERE key = ?",
                (*_row(new), synced or old.synced, old.key),
            )
        if new.name != old.friend.name:
            old.posts.reindex()


def _row(friend: Friend) -> tuple[Any, ...]:
    profile, follows = profiles.dump(friend.profile), json.dumps(friend.follows)
    return storable(friend.id), storable(friend.name), profile, follows, min(friend.followers, MAX_COUNT)
