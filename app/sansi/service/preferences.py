"""Sensitivities, public facts and the watch-list. They tell what the user has to hide, so they lie in the store."""

from typing import TYPE_CHECKING

from sansi.check.kinds import Category
from sansi.check.preferences import Preferences, Sensitivity
from sansi.check.spelling import MAX_PHRASE_LENGTH, MIN_PHRASE_LENGTH, is_phrase, plain
from sansi.errors import InputError
from sansi.store.account import StoredAccount
from sansi.store.database import storable
from sansi.store.values import Values

if TYPE_CHECKING:
    from sansi.service.service import Service

MAX_PHRASES = 500

_SENSITIVITY = "preferences/sensitivity"
_WATCHED = "preferences/watched"
_PUBLIC = "preferences/public"


class StoredPreferences:
    """What is public on one account may be the secret of another, so public facts belong to an account.

    Those given with no account hold for all, like the rest. Writing makes the store if there is none.
    """

    def __init__(self, service: "Service") -> None:
        self._service = service

    def of(self, account: StoredAccount | None) -> Preferences:
        """Empty while the store is locked."""
        if not (store := self._service.store_if_open):
            return Preferences()
        return Preferences(
            sensitivity=store.values.get(_SENSITIVITY, {}),
            public=tuple(fact for values in self._scopes(account) for fact in values.get(_PUBLIC, ())),
            watched=tuple(store.values.get(_WATCHED, ())),
            corrected=self._service.corrections.learnt().corrected,
        )

    def set_sensitivity(self, category: Category, sensitivity: Sensitivity) -> None:
        store = self._service.unlock()
        with store.database.change():
            chosen = store.values.get(_SENSITIVITY, {}) | {category: sensitivity}
            store.values.set(_SENSITIVITY, {name: value for name, value in chosen.items() if value != "usual"})

    def watch(self, phrase: str) -> None:
        self._add(self._service.unlock().values, _WATCHED, phrase)

    def unwatch(self, phrase: str) -> bool:
        """Whether it was on the list."""
        return any(self._remove(values, _WATCHED, phrase) for values in self._scopes())

    def make_public(self, phrase: str, account: StoredAccount | None) -> None:
        self._add((account or self._service.unlock()).values, _PUBLIC, phrase)

    def make_private(self, phrase: str, account: StoredAccount | None) -> bool:
        """Whether it was on the list."""
        return sum(self._remove(values, _PUBLIC, phrase) for values in self._scopes(account)) > 0

    def any_public(self) -> bool:
        return any(values.get(_PUBLIC) for values in self._scopes(*self._service.accounts()))

    def make_all_private(self) -> None:
        with self._service.store.database.change():
            for values in self._scopes(*self._service.accounts()):
                values.delete(_PUBLIC)

    def _scopes(self, *accounts: StoredAccount | None) -> list[Values]:
        return [owner.values for owner in (self._service.store_if_open, *accounts) if owner]

    def _add(self, values: Values, name: str, phrase: str) -> None:
        phrase = " ".join(storable(phrase).split())
        if not is_phrase(phrase):
            raise InputError("learning.bad_phrase", least=MIN_PHRASE_LENGTH, most=MAX_PHRASE_LENGTH)
        with self._service.store.database.change():
            others = _without(values.get(name, []), phrase)
            if len(others) >= MAX_PHRASES:
                raise InputError("learning.list_full", limit=MAX_PHRASES)
            values.set(name, [*others, phrase])

    def _remove(self, values: Values, name: str, phrase: str) -> bool:
        with self._service.store.database.change():
            phrases = values.get(name, [])
            if found := (others := _without(phrases, phrase)) != phrases:
                values.set(name, others)
        return bool(found)


def _without(phrases: list[str], phrase: str) -> list[str]:
    spelling = plain(phrase)
    return [other for other in phrases if plain(other) != spelling]
