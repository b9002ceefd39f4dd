"""One account's readings and index of facts. Both are made by one model version, and rebuilt for another."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime

from sansi.account import Post
from sansi.check.history import Entry, index_keys, timestamp
from sansi.check.model_files import model_version
from sansi.check.reading import Reading
from sansi.store.database import Connection, Database
from sansi.store.record import SELECTED, Record

ReadPosts = Callable[[Sequence[Post]], Sequence[Reading]]

_AUTHOR = """CASE author WHEN 0 THEN '' ELSE (SELECT coalesce(nullif(name, ''), nullif(friends.id, ''), '?')
    FROM friends WHERE friends.key = author) END"""
_UNREAD = "FROM posts INDEXED BY posts_unread WHERE account = ? AND bears >= ? AND reading IS NULL"


class Index:
    """`everything` also takes in the posts that no check needs: the user's private ones, and most of the friends'."""

    def __init__(self, database: Database, account: int) -> None:
        self._database = database
        self._account = account

    def unread(self, *, everything: bool = False) -> int:
        """How many posts wait to be encoded."""
        return int(self._database.value(f"SELECT count(*) {self._unread_posts()}", self._account, not everything))

    def is_complete(self, *, everything: bool = False) -> bool:
        return not self._database.value(f"SELECT 1 {self._unread_posts()} LIMIT 1", self._account, not everything)

    def next_unread(self, limit: int, *, everything: bool = False) -> list[Record]:
        """Those that a check needs come first, and the newest first among them."""
        self._adopt_model()
        rows = self._database.rows(
            f"SELECT {SELECTED} {_UNREAD} ORDER BY bears DESC, time DESC LIMIT ?", self._account, not everything, limit
        )
        return [Record.from_row(row) for row in rows]

    def encode(self, records: Sequence[Record], read_posts: ReadPosts) -> None:
        """File these stored posts under their facts. Only a text that is not in the cache goes to `read_posts`."""
        self._adopt_model()
        posts = {_digest(record.post): record.post for record in records}
        readings = {
            digest: Reading.from_bytes(data)
            for digest in posts
            if (data := self._database.value("SELECT data FROM readings WHERE digest = ?", digest))
        }
        if new := [digest for digest in posts if digest not in readings]:
            readings.update(zip(new, read_posts([posts[digest] for digest in new]), strict=True))
        with self._database.change() as connection:
            if self._is_current():
                for record in records:
                    self._file(connection, record.key, readings)

    def readings(self, keys: Iterable[int]) -> dict[int, Reading]:
        """The readings of those posts, the user's or a friend's, that have been encoded."""
        query = """SELECT posts.key, data FROM json_each(?) AS wanted CROSS JOIN posts ON posts.key = wanted.value
            JOIN readings ON readings.key = reading JOIN state ON model = ? WHERE account = ?"""
        rows = self._database.rows(query, str(list(keys)), model_version(), self._account)
        return {key: Reading.from_bytes(data) for key, data in rows}

    def find(self, key: str, until: datetime, limit: int) -> Sequence[Entry]:
        query = f"""SELECT {SELECTED}, data, {_AUTHOR} FROM facts CROSS JOIN posts ON posts.key = post
            CROSS JOIN readings ON readings.key = reading
            WHERE facts.account = ? AND name = ? AND facts.time <= ? AND (SELECT model FROM state) = ?
            ORDER BY facts.time DESC, post DESC LIMIT ?"""
        rows = self._database.rows(query, self._account, key, until.timestamp(), model_version(), limit)
        return [Entry(Record.from_row(row).post, Reading.from_bytes(row[-2]), row[-1]) for row in rows]

    def _file(self, connection: Connection, key: int, readings: dict[bytes, Reading]) -> None:
        # Read again, because another thread may have changed the post while the model ran.
        query = f"SELECT {SELECTED}, {_AUTHOR} FROM posts WHERE key = ? AND account = ? AND reading IS NULL"
        if not (row := connection.execute(query, (key, self._account)).fetchone()):
            return
        post = Record.from_row(row).post
        if not (reading := readings.get(digest := _digest(post))):
            return
        connection.execute("INSERT OR IGNORE INTO readings VALUES (NULL, ?, ?)", (digest, reading.to_bytes()))
        connection.execute(
            "UPDATE posts SET reading = (SELECT key FROM readings WHERE digest = ?) WHERE key = ?", (digest, key)
        )
        user_name = self._database.value("SELECT name FROM accounts WHERE key = ?", self._account)
        connection.executemany(
            "INSERT INTO facts VALUES (?, ?, ?, ?)",
            [
                (self._account, name, timestamp(post), key)
                for name in index_keys(Entry(post, reading, row[-1]), user_name)
            ],
        )

    def _unread_posts(self) -> str:
        return _UNREAD if self._is_current() else "FROM posts WHERE account = ? AND bears >= ?"

    def _is_current(self) -> bool:
        return bool(self._database.value("SELECT model FROM state") == model_version())

    def _adopt_model(self) -> None:
        if self._is_current():
            return
        with self._database.change() as connection:
            if not self._is_current():
                connection.execute("DELETE FROM facts")
                connection.execute("DELETE FROM readings")
                connection.execute("UPDATE posts SET reading = NULL WHERE reading IS NOT NULL")
                connection.execute("UPDATE state SET model = ?", (model_version(),))


def drop_unused_readings(connection: Connection) -> None:
    """A reading quotes its post, so it must not outlive it."""
    connection.execute("DELETE FROM readings WHERE NOT EXISTS (SELECT 1 FROM posts WHERE reading = readings.key)")


def _digest(post: Post) -> bytes:
    return hashlib.blake2b(f"{len(post.text)} {post.text}{post.place}".encode(), digest_size=16).digest()
