"""The right to do one kind of work, held by one process at a time. It lapses if its holder dies."""

import secrets
import time

from sansi.store.database import Database


class Lease:
    def __init__(self, database: Database, name: str, seconds: float) -> None:
        self._database = database
        self._name = name
        self._seconds = seconds
        self._holder = secrets.token_hex(8)

    def acquire(self) -> bool:
        """Take it or renew it; False if someone else has it. Call it again before each step of the work."""
        with self._database.write() as connection:
            # `abs`, or a clock that was set back would keep a dead holder's lease alive.
            taken = connection.execute(
                """INSERT INTO leases VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
                SET holder = excluded.holder, renewed = excluded.renewed, seconds = excluded.seconds
                WHERE holder = excluded.holder OR abs(excluded.renewed - renewed) >= seconds""",
                (self._name, self._holder, time.time(), self._seconds),
            )
            return bool(taken.rowcount)

    def release(self) -> None:
        with self._database.write() as connection:
            connection.execute("DELETE FROM leases WHERE name = ? AND holder = ?", (self._name, self._holder))
