"""The draft being written, which survives a crash, and drafts put off until a date. Each account has its own."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any, Self

from sansi.account import BEIJING, Audience
from sansi.store.values import Values

if TYPE_CHECKING:
    from sansi.service.service import Service

_AUTOSAVED = "draft"
_POSTPONED = "postponed/"


@dataclass(frozen=True, slots=True)
class Draft:
    text: str = ""
    place: str = ""
    audience: Audience = "public"

    def to_json(self) -> list[str]:
        return [self.text, self.place, self.audience]

    @classmethod
    def from_json(cls, saved: list[Any]) -> Self:
        return cls(*saved)


@dataclass(frozen=True, slots=True)
class Postponed:
    id: str
    draft: Draft
    until: datetime


class Drafts:
    """Writing makes the store if there is none, and may wait for another writer: keep it off the window's thread."""

    def __init__(self, service: "Service") -> None:
        self._service = service

    def autosaved(self, account_id: str | None = None) -> Draft:
        values = self._values(account_id)
        return Draft.from_json(values.get(_AUTOSAVED, []) if values else [])

    def autosave(self, draft: Draft, account_id: str | None = None) -> None:
        """An empty draft removes the saved one."""
        if draft.text or draft.place:
            self._service.ensure_account(account_id).values.set(_AUTOSAVED, draft.to_json())
        elif values := self._values(account_id):
            values.delete(_AUTOSAVED)

    def postpone(self, draft: Draft, until: datetime, account_id: str | None = None) -> Postponed:
        postponed = Postponed(secrets.token_hex(8), draft, until if until.tzinfo else until.replace(tzinfo=BEIJING))
        saved = {"draft": draft.to_json(), "until": postponed.until.isoformat()}
        self._service.ensure_account(account_id).values.set(_POSTPONED + postponed.id, saved)
        return postponed

    def postponed(self, account_id: str | None = None) -> list[Postponed]:
        """The soonest first."""
        values = self._values(account_id)
        drafts = [
            Postponed(
                name.removeprefix(_POSTPONED), Draft.from_json(saved["draft"]), datetime.fromisoformat(saved["until"])
            )
            for name, saved in (values.starting_with(_POSTPONED) if values else {}).items()
        ]
        return sorted(drafts, key=lambda postponed: postponed.until)

    def due(self, account_id: str | None = None) -> list[Postponed]:
        return [postponed for postponed in self.postponed(account_id) if postponed.until <= datetime.now(BEIJING)]

    def discard(self, postponed: Postponed, account_id: str | None = None) -> None:
        if values := self._values(account_id):
            values.delete(_POSTPONED + postponed.id)

    def _values(self, account_id: str | None) -> Values | None:
        account = self._service.account(account_id)
        return account.values if account else None
