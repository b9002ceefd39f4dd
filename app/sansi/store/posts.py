"""The stored posts of one author: the user, or one of the user's friends."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from sansi.account import Audience, Post
from sansi.check.history import mentions_user, tied_friends, timestamp
from sansi.store import likeness
from sansi.store.candidates import OF_AUTHOR, WITH_ID, candidates
from sansi.store.database import Connection, Database, storable
from sansi.store.merging import merged, with_audience
from sansi.store.record import COLUMNS, Record

USER = 0
_PAGE = 1000
_INSERT = f"""INSERT INTO posts (account, author, fingerprint, bears, {", ".join(COLUMNS)})
    VALUES (?, ?, ?, ?{", ?" * len(COLUMNS)})"""
_UPDATE = f"UPDATE posts SET fingerprint = ?, bears = ?, {' = ?, '.join(COLUMNS)} = ? WHERE key = ?"


@dataclass(frozen=True, slots=True)
class Merged:
    keys: tuple[int, ...]  # Of each record given, in order.
    added: int
    updated: frozenset[int]  # The keys of the posts that were there already, and have changed.


class Posts:
    def __init__(self, database: Database, account: int, author: int = USER) -> None:
        self._database = database
        self._scope = account, author

    def __len__(self) -> int:
        return int(self._database.value("SELECT count(*) FROM posts WHERE account = ? AND author = ?", *self._scope))

    def __iter__(self) -> Iterator[Record]:
        """Newest first, undated ones last. Read page by page, so it is safe to write in between."""
        query = f"""{OF_AUTHOR} AND time = ?3 AND key > ?4 UNION ALL {OF_AUTHOR} AND time < ?3
            ORDER BY time DESC, key LIMIT {_PAGE}"""
        time, key = math.inf, 0
        while page := [Record.from_row(row) for row in self._database.rows(query, *self._scope, time, key)]:
            yield from page
            time, key = timestamp(page[-1].post), page[-1].key

    def get(self, key: int) -> Record | None:
        return self._first(f"{OF_AUTHOR} AND key = ?3", key)

    def with_id(self, post_id: str) -> Record | None:
        return self._first(WITH_ID, storable(post_id)) if post_id else None

    def cut_short(self) -> list[Record]:
        """The posts whose full text is still to be fetched, newest first."""
        rows = self._database.rows(f"{OF_AUTHOR} AND cut AND NOT gone ORDER BY time DESC", *self._scope)
        return [Record.from_row(row) for row in rows]

    def merge(self, records: Iterable[Record], *, synced: bool = False) -> Merged:
        """Add those that are new and complete those that are known. `synced` says that they come from Weibo itself."""
        keys: list[int] = []
        claimed: dict[int, Record] = {}
        added: set[int] = set()
        updated: set[int] = set()
        with self._database.change() as connection:
            bears = self._bearing()
            for record in records:
                new = replace(record, synced=True) if synced else record
                if old := likeness.best_match(new, candidates(connection, self._scope, new), claimed):
                    key = old.key
                    self._rewrite(connection, old, new := merged(old, new), bears)
                    if (new.post, new.cut) != (old.post, old.cut):
                        updated.add(key)
                else:
                    added.add(key := self._insert(connection, new, bears))
                keys.append(key)
                claimed[key] = record
        return Merged(tuple(keys), len(added), frozenset(updated - added))

    def add(self, posts: Iterable[Post]) -> None:
        """Add each as it is, without looking for it among the stored ones."""
        with self._database.change() as connection:
            bears = self._bearing()
            for post in posts:
                self._insert(connection, Record(post), bears)

    def set_audience(self, key: int, audience: Audience) -> None:
        """After changing it on Weibo. The wider audience that it had stays in `earlier_audience`."""
        self._edit(key, lambda post: with_audience(post, audience))

    def mark_gone(self, key: int) -> None:
        """It is no longer on Weibo. Its text is kept, and still counts."""
        self._edit(key, lambda post: replace(post, gone=True))

    def set_disregarded(self, key: int, disregarded: bool) -> None:
        self._edit(key, lambda post: replace(post, disregarded=disregarded))

    def reindex(self) -> None:
        """After a change of the names that this author's facts are filed under."""
        with self._database.change() as connection:
            bears = self._bearing()
            for record in self:
                connection.execute("UPDATE posts SET bears = ? WHERE key = ?", (bears(record.post), record.key))
                _unindex(connection, record.key)

    def _first(self, query: str, value: object) -> Record | None:
        rows = self._database.rows(query, *self._scope, value)
        return Record.from_row(rows[0]) if rows else None

    def _edit(self, key: int, change: Callable[[Post], Post]) -> None:
        with self._database.change() as connection:
            if old := self.get(key):
                self._rewrite(connection, old, replace(old, post=change(old.post)), self._bearing())

    def _insert(self, connection: Connection, record: Record, bears: Callable[[Post], bool]) -> int:
        self._note_ties(connection, record.post)
        values = (*self._scope, likeness.fingerprint(record.post), bears(record.post), *record.to_row())
        return int(connection.execute(_INSERT, values).lastrowid)

    def _rewrite(self, connection: Connection, old: Record, new: Record, bears: Callable[[Post], bool]) -> None:
        if (row := new.to_row()) == old.to_row():
            return
        self._note_ties(connection, new.post)
        connection.execute(_UPDATE, (likeness.fingerprint(new.post), bears(new.post), *row, old.key))
        if _indexed_part(old.post) != _indexed_part(new.post):
            _unindex(connection, old.key)

    def _bearing(self) -> Callable[[Post], bool]:
        """The test of whether a check may need a post of this author."""
        account, author = self._scope
        tied = author == USER or self._database.value(
            "SELECT 1 FROM friends JOIN ties USING (account, name) WHERE key = ?", author
        )
        user_name = self._database.value("SELECT name FROM accounts WHERE key = ?", account)
        return lambda post: post.is_evidence and bool(tied or mentions_user(post, user_name))

    def _note_ties(self, connection: Connection, post: Post) -> None:
        account, author = self._scope
        if author != USER or not post.is_evidence:
            return
        for name in {name for name, _ in tied_friends(post)}:
            if connection.execute("INSERT OR IGNORE INTO ties VALUES (?, ?)", (account, name)).rowcount:
                connection.execute(
                    """UPDATE posts SET bears = 1 WHERE account = ?1
                    AND author IN (SELECT key FROM friends WHERE account = ?1 AND name = ?2)""",
                    (account, name),
                )


def _indexed_part(post: Post) -> object:
    return post.text, post.place, post.time, post.is_evidence


def _unindex(connection: Connection, key: int) -> None:
    connection.execute("DELETE FROM facts WHERE post = ?", (key,))
    connection.execute("UPDATE posts SET reading = NULL WHERE key = ?", (key,))
