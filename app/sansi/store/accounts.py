"""The accounts in the store, and which of them is posting."""

from collections.abc import Iterator

from sansi.account import Account
from sansi.errors import InputError
from sansi.store.account import LOCAL, StoredAccount
from sansi.store.database import Database, storable
from sansi.store.index import drop_unused_readings
from sansi.store.migrate import remove_copies


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def __iter__(self) -> Iterator[StoredAccount]:
        for (key,) in self._database.rows("SELECT key FROM accounts ORDER BY key"):
            yield StoredAccount(self._database, key)

    def current(self) -> StoredAccount | None:
        """None only if there are no accounts."""
        return self._one("SELECT coalesce(current_account, (SELECT min(key) FROM accounts)) FROM state")

    def get(self, account_id: str) -> StoredAccount | None:
        return self._one("SELECT key FROM accounts WHERE id = ?", storable(account_id))

    def named(self, id_or_name: str) -> StoredAccount:
        """The account that the user means."""
        namesakes = [account for account in self if account.name == id_or_name]
        if account := self.get(id_or_name) or (namesakes[0] if len(namesakes) == 1 else None):
            return account
        raise InputError("store.no_such_account", account=id_or_name)

    def add(self, account_id: str = "", name: str = "") -> StoredAccount:
        """The account with this Weibo id, made if need be; with no id, a new local one.

        The first Weibo id goes to what was typed or imported without one, unless that bears another name.
        """
        with self._database.change() as connection:
            if account := self.get(account_id):
                return account
            others = list(self)
            if (
                account_id
                and len(others) == 1
                and others[0].is_local
                and others[0].name in ("", name or others[0].name)
            ):
                key = others[0].key
            else:
                key = connection.execute("INSERT INTO accounts (id) VALUES ('')").lastrowid
            connection.execute(
                "UPDATE accounts SET id = ? WHERE key = ?", (storable(account_id) or f"{LOCAL}{key}", key)
            )
            account = StoredAccount(self._database, key)
            account.rename(name)
        return account

    def add_whole(self, data: Account) -> StoredAccount:
        """A new account exactly as given, with nothing merged."""
        with self._database.change():
            account = self.add(data.id, data.name)
            account.import_profile(data.name, data.profile)
            account.posts.add(data.posts)
            account.friends.add(data.friends)
        return account

    def switch(self, account: StoredAccount) -> None:
        with self._database.change() as connection:
            connection.execute("UPDATE state SET current_account = ?", (account.key,))

    def remove(self, account: StoredAccount) -> None:
        """With its posts, friends, cookies and drafts."""
        with self._database.change() as connection:
            connection.execute("DELETE FROM named_values WHERE account = ?", (account.key,))
            connection.execute("DELETE FROM accounts WHERE key = ?", (account.key,))
            drop_unused_readings(connection)
        remove_copies(self._database)  # They hold it too.

    def _one(self, query: str, *values: object) -> StoredAccount | None:
        key = self._database.value(query, *values)
        return StoredAccount(self._database, key) if key else None
