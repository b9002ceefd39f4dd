"""What the window, the browser's host and the terminal share. Each further concern is a module that is handed this."""

from dataclasses import replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Literal, Self

from sansi.account import BEIJING, Account, Post, Profile
from sansi.check import devices
from sansi.check.devices.measurement import measurement_file
from sansi.errors import InputError, SansiError
from sansi.service import watch
from sansi.service.checkers import Checkers
from sansi.service.demo import demo_account
from sansi.service.drafts import Drafts
from sansi.service.encoding import Encoding, read_posts
from sansi.service.jobs import Jobs
from sansi.settings import Settings, settings_file
from sansi.sources.account_file import read_account
from sansi.store.account import StoredAccount
from sansi.store.errors import StoreError
from sansi.store.record import Record
from sansi.store.store import Store

if TYPE_CHECKING:
    from sansi.check.checker import Checker
    from sansi.service.corrections import Corrections
    from sansi.service.pictures import Pictures
    from sansi.service.preferences import StoredPreferences
    from sansi.service.publishing import Publishing
    from sansi.service.reach import Reach
    from sansi.service.sign_in import SignIn
    from sansi.service.sync import Sync

# empty: no store on disk yet. locked: there is one, and `problem` says why it did not open.
# memory: the demo or an account file; all works, and nothing is stored.
State = Literal["empty", "locked", "open", "memory"]


def erase_everything() -> None:
    """It works whatever state the store and the settings are in."""
    Store.erase()  # First: if it is refused, the store must not go on under default settings.
    settings_file().unlink(missing_ok=True)
    measurement_file().unlink(missing_ok=True)


class Service:
    """Safe to share between threads. An `account_id` of None means the current account."""

    def __init__(self, store: Store | None = None) -> None:
        self.problem: StoreError | None = None
        self.jobs = Jobs()
        self.encoding = Encoding(self)
        self.drafts = Drafts(self)
        self._store = store
        self._in_memory = bool(store and not store.database.path)
        self._checkers = Checkers(self)
        self._lock = RLock()
        self._apply(Settings.load())

    @classmethod
    def open(cls) -> Self:
        """On the user's store. It makes none, and does not fail if the store is locked: see `state`."""
        return cls()

    @classmethod
    def of_account(cls, account: Account) -> Self:
        store = Store.in_memory()
        store.accounts.add_whole(account)
        return cls(store)

    @classmethod
    def of_file(cls, path: Path) -> Self:
        return cls.of_account(read_account(path))

    @classmethod
    def demo(cls) -> Self:
        return cls.of_account(demo_account())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self.jobs.stop_all()
        if self._store:
            self._store.close()

    # Made on first use, so that a check does not wait for the HTTP library to load.
    @cached_property
    def sign_in(self) -> "SignIn":
        from sansi.service.sign_in import SignIn

        return SignIn(self)

    @cached_property
    def sync(self) -> "Sync":
        from sansi.service.sync import Sync

        return Sync(self)

    @cached_property
    def pictures(self) -> "Pictures":
        from sansi.service.pictures import Pictures

        return Pictures()

    @cached_property
    def publishing(self) -> "Publishing":
        from sansi.service.publishing import Publishing

        return Publishing(self)

    @cached_property
    def corrections(self) -> "Corrections":
        from sansi.service.corrections import Corrections

        return Corrections(self)

    @cached_property
    def preferences(self) -> "StoredPreferences":
        from sansi.service.preferences import StoredPreferences

        return StoredPreferences(self)

    @cached_property
    def reach(self) -> "Reach":
        from sansi.service.reach import Reach

        return Reach(self)

    @property
    def state(self) -> State:
        if self.store_if_open:
            return "memory" if self._in_memory else "open"
        return "locked" if self.problem else "empty"

    @property
    def store_if_open(self) -> Store | None:
        """It follows other processes that make or erase the store."""
        with self._lock:
            if self._store and self._store.erased:
                self._store.close()
                self._store = None
            if not self._store and not Store.exists():
                self.problem = None
            elif not self._store and not self.problem:
                try:
                    self._store = Store.open()
                except StoreError as error:
                    self.problem = error
            return self._store

    @property
    def store(self) -> Store:
        if store := self.store_if_open:
            return store
        raise self.problem.with_traceback(None) if self.problem else SansiError("service.no_account")

    def unlock(self, passphrase: str | None = None) -> Store:
        """Open the store, making it if there is none. On `PassphraseNeeded`, ask the user and call again."""
        with self._lock:
            if not (store := self._store) or store.erased:
                store = Store.open_or_create(passphrase)
                self._store, self.problem = store, None
        self.encoding.wake()
        return store

    def forget(self) -> None:
        """Erase all that Sansi keeps, locked or not."""
        if self._in_memory:
            raise SansiError("service.nothing_stored")
        self.close()
        with self._lock:
            self._store = None
            erase_everything()

    def change_settings(self, settings: Settings) -> None:
        if not self._in_memory:
            settings.save()
        self._apply(settings)

    def reload_settings(self) -> None:
        """For a process that outlives a change made in another."""
        if not self._in_memory:
            self._apply(Settings.load())

    def accounts(self) -> list[StoredAccount]:
        """None while the store is locked."""
        store = self.store_if_open
        return list(store.accounts) if store else []

    def account(self, account_id: str | None = None) -> StoredAccount | None:
        """None if it is not stored. With the store locked that cannot be known, and the `problem` is raised."""
        if self.state == "empty":
            return None
        return self.store.accounts.current() if account_id is None else self.store.accounts.get(account_id)

    def require_account(self, account_id: str | None = None) -> StoredAccount:
        if account := self.account(account_id):
            return account
        raise (
            SansiError("service.no_account")
            if account_id is None
            else InputError("store.no_such_account", account=account_id)
        )

    def ensure_account(self, account_id: str | None = None) -> StoredAccount:
        """Like `require_account`, but for the first one it makes the store and a local account."""
        if account_id is None and not self.account():
            store = self.unlock()
            with store.database.write():
                return store.accounts.current() or store.accounts.add()
        return self.require_account(account_id)

    def switch(self, account_id: str) -> None:
        self.store.accounts.switch(self.require_account(account_id))

    def type_profile(self, profile: Profile, name: str = "", account_id: str | None = None) -> None:
        account = self.ensure_account(account_id)
        account.type_profile(profile)
        account.rename(name)
        self.encoding.wake()

    def checker(self, account_id: str | None = None) -> "Checker":
        """Ask for it anew for each check. For an account that is not stored it checks the draft alone.

        With the store locked it raises the `problem`: tell the user, and go on with `draft_checker` if that will do.
        """
        return self._checkers.get(self.account(account_id))

    def draft_checker(self) -> "Checker":
        return self._checkers.get(None)

    def record_sent(self, post: Post, account_id: str | None = None, *, synced: bool = False) -> None:
        """The next check knows it. It needs no id or time; `synced` says that this is Weibo's own reply."""
        if not (account := self.account(account_id)):
            return
        sent = Record(replace(post, time=post.time or datetime.now(BEIJING)))
        keys = account.posts.merge([sent], synced=synced).keys
        watch.settle(account, keys)
        account.index.encode([record for key in keys if (record := account.posts.get(key))], read_posts)

    def _apply(self, settings: Settings) -> None:
        self.settings = settings
        settings.apply_language()
        devices.choose(settings.device, remember=not self._in_memory)
