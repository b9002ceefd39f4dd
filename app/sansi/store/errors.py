"""How the store fails."""

from sansi.errors import SansiError


class StoreError(SansiError):
    """The store cannot be opened, read or written. What it holds is unchanged."""


class PassphraseNeeded(StoreError):
    """Ask the user for a passphrase and try again: the last was wrong, none was given, or there is no keyring."""
