"""The errors that a user is meant to read."""

from sansi.i18n import tr


class SansiError(Exception):
    """A failure told in the user's language. Its values must never hold a draft, a post, a cookie or a key."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return tr(self.key, **self.values)


class InputError(SansiError, ValueError):
    """What was given cannot be used."""
