"""Brings a database to the current version, in one transaction and after making a copy."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import sqlcipher3

from sansi.store.database import Database, connect
from sansi.store.errors import StoreError
from sansi.store.schema import MIGRATIONS


def migrate(database: Database, key: str, *, new: bool = False) -> None:
    if _version(database, new) < len(MIGRATIONS):
        with database.write() as connection:
            version = _version(database, new)  # Another process may have been quicker.
            if database.path and 0 < version < len(MIGRATIONS):
                _back_up(database.path, key, version)
            for script in MIGRATIONS[version:]:
                for statement in _statements(script):
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    database.version = len(MIGRATIONS)


def remove_copies(database: Database) -> None:
    for copy in database.path.parent.glob("before-version-*.db") if database.path else ():
        copy.unlink(missing_ok=True)


def _version(database: Database, new: bool) -> int:
    version: int = database.value("PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise StoreError("store.newer", path=database.path)
    if version == 0 and not new:
        raise StoreError("store.damaged", path=database.path)
    return version


def _back_up(path: Path, key: str, version: int) -> None:
    copy = path.with_name(f"before-version-{version + 1}.db")
    copy.unlink(missing_ok=True)
    copy.touch(0o600)
    with closing(connect(path, key)) as source, closing(connect(copy, key)) as target:
        source.backup(target)


def _statements(script: str) -> Iterator[str]:
    """One by one, because `executescript` would commit first."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlcipher3.complete_statement(statement):
            yield statement
            statement = ""
