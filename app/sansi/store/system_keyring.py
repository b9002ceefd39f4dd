"""The operating system's own keyring, and no other: some back ends of `keyring` keep secrets in plain text."""

import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

from sansi.store.errors import PassphraseNeeded, StoreError

_SERVICE = "Sansi"
_BACK_ENDS = {"win32": [("Windows", "WinVaultKeyring")], "darwin": [("macOS", "Keyring")]}
_FREEDESKTOP = [("SecretService", "Keyring"), ("kwallet", "DBusKeyring")]

# Each back end fails with its platform's own exceptions, hence the wide nets below.


def back_end() -> Any:
    """The keyring, or None if this system has none running."""
    for module, name in _BACK_ENDS.get(sys.platform, _FREEDESKTOP):
        candidate = getattr(import_module(f"keyring.backends.{module}"), name)
        with suppress(Exception):
            if candidate.viable:
                return candidate()
    return None


def read(entry: str) -> str | None:
    try:
        secret: str | None = back_end().get_password(_SERVICE, entry)
    except Exception:
        raise StoreError("store.keyring_closed") from None
    return secret


def write(entry: str, secret: str) -> None:
    with suppress(Exception):
        back_end().set_password(_SERVICE, entry, secret)
        if read(entry) == secret:  # Some keyrings drop what they are given.
            return
    raise PassphraseNeeded("store.no_keyring")


def delete(entry: str) -> None:
    try:
        if read(entry) is not None:
            back_end().delete_password(_SERVICE, entry)
    except Exception:
        raise StoreError("store.key_left", entry=entry) from None
