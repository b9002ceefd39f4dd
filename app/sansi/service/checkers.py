"""The live Checker of each account, made anew when the store or the settings have changed."""

from threading import Lock
from typing import TYPE_CHECKING

from sansi.store.account import StoredAccount

if TYPE_CHECKING:
    from sansi.check.checker import Checker
    from sansi.service.service import Service


class Checkers:
    def __init__(self, service: "Service") -> None:
        self._service = service
        self._made_for: object = None
        self._checkers: dict[int | None, Checker] = {}
        self._lock = Lock()

    def get(self, account: StoredAccount | None) -> "Checker":
        """With no account, one that checks the draft alone."""
        store = self._service.store_if_open
        state = store, store and store.generation, self._service.settings
        key = account.key if account else None
        with self._lock:
            if changed := state != self._made_for:
                self._made_for, self._checkers = state, {}
            if key not in self._checkers:
                self._checkers[key] = self._make(account)
            checker = self._checkers[key]
        if changed and store:
            self._service.encoding.wake()  # Another process may have stored posts.
        return checker

    def _make(self, account: StoredAccount | None) -> "Checker":
        from sansi.check.checker import Checker

        history = account.history() if account else None
        return Checker(
            history,
            grader=self._service.corrections.learnt().grader,
            preferences=self._service.preferences.of(account),
            friend_confidence=self._service.settings.friend_confidence,
        )
