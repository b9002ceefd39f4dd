"""Connections and transactions on one SQLCipher database, for any number of threads and processes."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import sqlcipher3

from sansi.store.errors import StoreError

Connection = Any  # sqlcipher3 has no type stubs; its interface is that of `sqlite3`.

# A writer waits this long for another, such as a large import. Readers never wait.
_BUSY_SECONDS = 120
_CACHE_KIB = 64_000
_FAILURES = {
    "SQLITE_FULL": "store.full",
    "SQLITE_IOERR": "store.disk",
    "SQLITE_BUSY": "store.busy",
    "SQLITE_READONLY": "store.no_access",
    "SQLITE_CANTOPEN": "store.no_access",
    "SQLITE_PERM": "store.no_access",
    "SQLITE_NOTADB": "store.wrong_key",
    "SQLITE_CORRUPT": "store.damaged",
}


def connect(path: Path | None, key: str) -> Connection:
    """Open an existing file (or memory) with a key as SQLCipher spells it."""
    target = f"{path.absolute().as_uri()}?mode=rw" if path else ":memory:"
    connection = sqlcipher3.connect(
        target, uri=True, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        connection.execute("PRAGMA cipher_log_level = NONE")
        if path:
            connection.execute(f'PRAGMA key = "{key}"')
        connection.execute("PRAGMA temp_store = MEMORY")  # Temporary files would not be encrypted.
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
    except BaseException:
        connection.close()
        raise
    return connection


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    """Turn the failures that a user can do something about into their messages."""
    try:
        yield
    except sqlcipher3.DatabaseError as error:
        name = getattr(error, "sqlite_errorname", "")
        for prefix, message in _FAILURES.items():
            if name.startswith(prefix):
                raise StoreError(message, path=path) from None
        raise


class Database:
    """With no path it lives in memory, on one connection that the threads take in turn."""

    def __init__(self, path: Path | None = None, key: str = "") -> None:
        self.path = path
        self.version = 0  # Of the schema; once set, a write to any other is refused.
        self._key = key
        self._idle: list[Connection] = []
        self._closed = False
        self._held = threading.local()
        self._turn = nullcontext() if path else threading.RLock()

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """This thread's connection, in whatever transaction it already is."""
        if held := getattr(self._held, "connection", None):
            yield held
            return
        with self._turn, explained(self.path):
            if self._closed:
                raise StoreError("store.closed")
            try:
                connection = self._idle.pop()
            except IndexError:
                connection = connect(self.path, self._key)
            self._held.connection = connection
            try:
                yield connection
            finally:
                self._held.connection = None
                self._idle.append(connection)
                if self._closed:
                    self.close()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """All or nothing. Inside another write it is part of that one."""
        with self.connection() as connection:
            if connection.in_transaction:
                yield connection
                return
            connection.execute("BEGIN IMMEDIATE")
            try:
                if self.version and self.version != self.value("PRAGMA user_version"):
                    raise StoreError("store.newer", path=self.path)
                yield connection
                connection.execute("COMMIT")
            finally:
                connection.rollback()

    @contextmanager
    def change(self) -> Iterator[Connection]:
        """A write that may alter a verdict: it starts a new generation, so that every process reloads."""
        with self.write() as connection:
            before = connection.total_changes
            yield connection
            if connection.total_changes != before:
                connection.execute("UPDATE state SET generation = generation + 1")

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.connection() as connection:
            return list(connection.execute(query, values))

    def value(self, query: str, *values: object) -> Any:
        """The first cell of the answer, or None."""
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    def close(self) -> None:
        """A connection that is in use is closed when its thread is done with it."""
        with self._turn:
            self._closed = True
            idle, self._idle = self._idle, []
            for connection in idle:
                connection.close()


def storable(text: str) -> str:
    """Weibo cuts texts in the middle of an emoji, and half of one is not valid UTF-8."""
    return text.encode("utf-8", "replace").decode("utf-8")
