"""Small JSON values by name, for the whole store or one account: cookies, cursors, drafts and the like."""

import json
from collections.abc import Callable
from typing import Any

from sansi.store.database import Database


class Values:
    """Writing starts no new generation. For a value that bears on checks, write inside `database.change()`."""

    def __init__(self, database: Database, account: int = 0) -> None:
        self._database = database
        self._account = account

    def get(self, name: str, default: Any = None) -> Any:
        saved = self._database.value(
            "SELECT value FROM named_values WHERE account = ? AND name = ?", self._account, name
        )
        return default if saved is None else json.loads(saved)

    def starting_with(self, prefix: str) -> dict[str, Any]:
        rows = self._database.rows(
            "SELECT name, value FROM named_values WHERE account = ? AND name BETWEEN ? AND ? ORDER BY name",
            self._account,
            prefix,
            prefix + "\U0010ffff",
        )
        return {name: json.loads(value) for name, value in rows}

    def set(self, name: str, value: Any) -> None:
        with self._database.write() as connection:
            connection.execute("REPLACE INTO named_values VALUES (?, ?, ?)", (self._account, name, json.dumps(value)))

    def update(self, name: str, change: Callable[[Any], Any], default: Any = None) -> Any:
        """Replace the value by `change(value)`, with no other process writing in between. Returns the new value."""
        with self._database.write():
            value = change(self.get(name, default))
            self.set(name, value)
        return value

    def delete(self, name: str) -> None:
        with self._database.write() as connection:
            connection.execute("DELETE FROM named_values WHERE account = ? AND name = ?", (self._account, name))
