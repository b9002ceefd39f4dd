"""The database's random key. It lies in the system's keyring, or in a small file that a passphrase opens.

The passphrase wraps the key and does not replace it, so changing it is one rename and other processes carry on.
"""

import secrets
import unicodedata
from contextlib import closing, suppress
from pathlib import Path

from sansi.store import system_keyring
from sansi.store.database import connect, explained
from sansi.store.errors import PassphraseNeeded, StoreError

_WRAPPED = "key.db"
_ENTRY_NAME = "keyring-entry"  # Names the entry, so that the folder can be moved.


def has_passphrase(folder: Path) -> bool:
    return (folder / _WRAPPED).exists()


def create(folder: Path, passphrase: str | None) -> str:
    key = f"x'{secrets.token_hex(32)}'"
    protect(folder, key, passphrase)
    return key


def read(folder: Path, passphrase: str | None) -> str:
    if has_passphrase(folder):
        return _unwrap(folder / _WRAPPED, passphrase)
    entry = _entry(folder)
    if not (key := entry and system_keyring.read(entry)):
        raise StoreError("store.key_missing", path=folder)
    return key


def protect(folder: Path, key: str, passphrase: str | None) -> None:
    """Keep the key behind this passphrase, or with none in the keyring. The old way goes once the new one works."""
    if passphrase:
        _wrap(folder / _WRAPPED, key, passphrase)
        leave_keyring(folder)
        return
    if _entry(folder) and not has_passphrase(folder):
        return  # It is there already, and a failure below would drop the only way to it.
    if not (entry := _entry(folder)):
        entry = secrets.token_hex(8)
        (folder / _ENTRY_NAME).touch(0o600)
        (folder / _ENTRY_NAME).write_text(entry, encoding="ascii")
    try:
        system_keyring.write(entry, key)
    except StoreError:
        (folder / _ENTRY_NAME).unlink()
        raise
    (folder / _WRAPPED).unlink(missing_ok=True)


def leave_keyring(folder: Path) -> None:
    if entry := _entry(folder):
        system_keyring.delete(entry)
        (folder / _ENTRY_NAME).unlink()


def _entry(folder: Path) -> str:
    with suppress(FileNotFoundError):
        return (folder / _ENTRY_NAME).read_text(encoding="ascii", errors="replace").strip()
    return ""


def _wrap(path: Path, key: str, passphrase: str) -> None:
    new = path.with_suffix(".new")
    new.unlink(missing_ok=True)
    new.touch(0o600)
    with explained(path), closing(connect(new, _spelt(passphrase))) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("CREATE TABLE secret AS SELECT ? AS key", (key,))
    new.replace(path)


def _unwrap(path: Path, passphrase: str | None) -> str:
    if not passphrase:
        raise PassphraseNeeded("store.locked")
    if not path.stat().st_size:
        raise StoreError("store.damaged", path=path)
    try:
        with explained(path), closing(connect(path, _spelt(passphrase))) as connection:
            return str(connection.execute("SELECT key FROM secret").fetchone()[0])
    except StoreError as error:
        if error.key == "store.wrong_key":
            raise PassphraseNeeded("store.wrong_passphrase") from None
        raise


def _spelt(passphrase: str) -> str:
    """A pragma takes no parameters, and hexadecimal needs no quoting."""
    return unicodedata.normalize("NFC", passphrase).encode("utf-8", "surrogatepass").hex()
