"""The store: one private folder with the database and what leads to its key."""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Self

from sansi.settings import home
from sansi.store import keys
from sansi.store.accounts import Accounts
from sansi.store.database import Database
from sansi.store.errors import StoreError
from sansi.store.lease import Lease
from sansi.store.migrate import migrate
from sansi.store.values import Values

_DATABASE = "sansi.db"


def store_folder() -> Path:
    return home() / "store"


class Store:
    """Safe to share between threads. Where a passphrase is asked for and None is given, `SANSI_PASSPHRASE` is used."""

    def __init__(self, database: Database, key: str = "") -> None:
        self.database = database
        self.accounts = Accounts(database)
        self.values = Values(database)
        self._key = key
        self._inode = database.path.stat().st_ino if database.path else 0

    @staticmethod
    def exists() -> bool:
        return store_folder().exists()

    @staticmethod
    def has_passphrase() -> bool:
        return keys.has_passphrase(store_folder())

    @classmethod
    def in_memory(cls) -> Self:
        database = Database()
        migrate(database, "", new=True)
        return cls(database)

    @classmethod
    def open(cls, passphrase: str | None = None) -> Self:
        with _file_errors():
            key = keys.read(store_folder(), _or_environment(passphrase))
            database = Database(store_folder() / _DATABASE, key)
            try:
                migrate(database, key)
            except BaseException:
                database.close()
                raise
            return cls(database, key)

    @classmethod
    def open_or_create(cls, passphrase: str | None = None) -> Self:
        """A new store's key goes to the keyring, unless there is a passphrase."""
        with _file_errors():
            if not cls.exists() and (key := _create(_or_environment(passphrase))):
                database = Database(store_folder() / _DATABASE, key)
                migrate(database, key)
                return cls(database, key)
        return cls.open(passphrase)

    @staticmethod
    def erase() -> None:
        """Remove the database, its journals and copies, and the key. It needs no passphrase."""
        with _file_errors():
            if store_folder().exists():
                # Windows refuses this while another process has the database open, and then nothing is half gone.
                store_folder().rename(home() / f"store.erased-{os.urandom(4).hex()}")
            for folder in [*home().glob("store.erased-*"), *home().glob("store.new-*")]:
                _discard(folder)

    @property
    def erased(self) -> bool:
        """Whether another process has erased this store since it was opened."""
        try:
            return bool(self.database.path and self.database.path.stat().st_ino != self._inode)
        except FileNotFoundError:
            return True

    @property
    def generation(self) -> int:
        """It rises with every `database.change()`, in whichever process."""
        return int(self.database.value("SELECT generation FROM state"))

    def lease(self, name: str, seconds: float = 30) -> Lease:
        return Lease(self.database, name, seconds)

    def set_passphrase(self, passphrase: str | None) -> None:
        """Protect the store with this passphrase from now on; with None, through the keyring."""
        if self.database.path:
            with _file_errors():
                keys.protect(self.database.path.parent, self._key, passphrase)

    def close(self) -> None:
        self.database.close()


def _or_environment(passphrase: str | None) -> str | None:
    return passphrase or os.environ.get("SANSI_PASSPHRASE")


def _create(passphrase: str | None) -> str | None:
    """Build the folder aside and rename it, so that it is whole or absent. Returns None if another process won."""
    home().mkdir(mode=0o700, parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix="store.new-", dir=home()))
    try:
        key = keys.create(folder, passphrase)
        (folder / _DATABASE).touch(0o600)  # SQLite gives the journals the same mode.
        with closing(Database(folder / _DATABASE, key)) as database:
            migrate(database, key, new=True)
            database.value("PRAGMA journal_mode = WAL")
        folder.rename(store_folder())
    except OSError:
        if store_folder().exists():
            return None
        raise
    finally:
        if folder.exists():
            _discard(folder)
    return key


def _discard(folder: Path) -> None:
    try:
        keys.leave_keyring(folder)
    finally:
        shutil.rmtree(folder)


@contextmanager
def _file_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = "store.full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "store.no_access"
        raise StoreError(message, path=store_folder()) from None
