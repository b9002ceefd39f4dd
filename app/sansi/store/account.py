"""One stored account. Nothing is held in memory, so it shows what other processes write."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Any

from sansi.account import Account, Profile, as_json
from sansi.check.history import Entry, Identity
from sansi.check.verdict import Coverage
from sansi.store import profiles
from sansi.store.database import Database, storable
from sansi.store.errors import StoreError
from sansi.store.friends import Friends
from sansi.store.index import Index
from sansi.store.kept_pictures import KeptPictures
from sansi.store.posts import Posts
from sansi.store.values import Values

LOCAL = "local-"  # Starts the id of an account whose Weibo id is not known.


class StoredAccount:
    def __init__(self, database: Database, key: int) -> None:
        self._database = database
        self.key = key
        self.posts = Posts(database, key)
        self.friends = Friends(database, key)
        self.values = Values(database, key)
        self.index = Index(database, key)
        self.kept_pictures = KeptPictures(database)

    @property
    def id(self) -> str:
        return str(self._get("id"))

    @property
    def is_local(self) -> bool:
        return self.id.startswith(LOCAL)

    @property
    def name(self) -> str:
        return str(self._get("name"))

    @property
    def profile(self) -> Profile:
        return profiles.profile_of(json.loads(self._get("profile")) | json.loads(self._get("typed")))

    @property
    def partial(self) -> bool:
        """Whether a sync knows that it has not fetched the whole timeline."""
        return bool(self._get("partial"))

    @property
    def coverage(self) -> Coverage:
        if self.partial or not self.index.is_complete():
            return "partial"
        return "draft_only" if self._is_blank() else "complete"

    def set_partial(self, partial: bool) -> None:
        self._set(partial=partial)

    def identity(self) -> Identity:
        return Identity(self.name, self.profile, tuple(stored.friend.profile for stored in self.friends))

    def history(self) -> "StoredHistory":
        return StoredHistory(self)

    def rename(self, name: str) -> None:
        with self._database.change():
            if name and storable(name) != self.name:
                self._set(name=storable(name))
                for friend in self.friends:
                    friend.posts.reindex()

    def sync_profile(self, name: str, profile: Profile) -> None:
        """The whole profile as Weibo shows it. An item typed by hand stays until Weibo shows a new value for it."""
        with self._database.change():
            self.rename(name)
            old = json.loads(self._get("profile"))
            new = profiles.items_of(profile) | ({"tags": old["tags"]} if "tags" in old and not profile.tags else {})
            typed = json.loads(self._get("typed"))
            kept = {item: value for item, value in typed.items() if item not in new or new[item] == old.get(item)}
            self._set(profile=json.dumps(new), typed=json.dumps(kept), synced=True)

    def import_profile(self, name: str, profile: Profile) -> None:
        """It changes nothing that was synced or typed."""
        with self._database.change():
            if not self._get("synced"):
                self.rename(name)
                self._set(profile=profiles.dump(profiles.overlaid(profiles.load(self._get("profile")), profile)))

    def type_profile(self, profile: Profile) -> None:
        """The whole profile as the user has edited it."""
        with self._database.change():
            known = as_json(profiles.load(self._get("profile")))
            self._set(
                typed=json.dumps({item: value for item, value in as_json(profile).items() if value != known[item]})
            )

    def load(self, *, friends_posts: bool = False) -> Account:
        """All of it as plain data, posts newest first."""
        friends = tuple(
            replace(stored.friend, posts=tuple(record.post for record in stored.posts))
            if friends_posts
            else stored.friend
            for stored in self.friends
        )
        posts = tuple(record.post for record in self.posts)
        return Account("" if self.is_local else self.id, self.name, self.profile, posts, friends)

    def _is_blank(self) -> bool:
        """Such as the account that is made only to hold a draft."""
        return self.profile == Profile() and not self._database.value(
            "SELECT 1 FROM posts WHERE account = ?1 UNION ALL SELECT 1 FROM friends WHERE account = ?1 LIMIT 1",
            self.key,
        )

    def _get(self, column: str) -> Any:
        if (value := self._database.value(f"SELECT {column} FROM accounts WHERE key = ?", self.key)) is None:
            raise StoreError("store.account_removed")
        return value

    def _set(self, **columns: object) -> None:
        with self._database.change() as connection:
            for column, value in columns.items():
                connection.execute(
                    f"UPDATE accounts SET {column} = ?1 WHERE key = ?2 AND {column} != ?1", (value, self.key)
                )


class StoredHistory:
    """Meets `check.history.History`. The identity is read once; the posts and the coverage are always current."""

    def __init__(self, account: StoredAccount) -> None:
        self._account = account

    @cached_property
    def identity(self) -> Identity:
        return self._account.identity()

    @property
    def coverage(self) -> Coverage:
        return self._account.coverage

    def find(self, key: str, until: datetime, limit: int) -> Sequence[Entry]:
        return self._account.index.find(key, until, limit)
