"""Who is writing on the page, and what of theirs the check can use."""

from sansi.check.verdict import Verdict
from sansi.i18n import tr
from sansi.service.browser.mutes import Mutes
from sansi.service.drafts import Draft
from sansi.service.service import Service


class Author:
    """Never the window's current account in place of the page's: that would be someone else's history."""

    def __init__(self, service: Service, uid: str) -> None:
        self._service = service
        self._uid = uid
        self._store = service.store_if_open
        self.account = self._store.accounts.get(uid) if self._store and uid else None
        self.checker = service.checker(uid) if self.account else service.draft_checker()

    @property
    def mutes(self) -> Mutes | None:
        """The account's own, or those shared by all that are not stored. None without an open store."""
        return Mutes((self.account or self._store).values) if self._store else None

    @property
    def why_alone(self) -> str:
        """Empty if the account is used."""
        if self.account:
            return ""
        if self._service.problem:
            return tr("bridge.alone_locked")
        if not self._service.accounts():
            return tr("bridge.alone_nothing_stored")
        return tr("bridge.alone_other_account" if self._uid else "bridge.alone_unknown_account")

    def check(self, draft: Draft) -> Verdict:
        return self.checker.check(draft.text, place=draft.place, audience=draft.audience)
