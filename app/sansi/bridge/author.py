"""Who is writing on the page, and what of theirs the check can use."""

from sansi.check.checker import Checker
from sansi.check.verdict import Verdict
from sansi.i18n import tr
from sansi.service.drafts import Draft
from sansi.service.service import Service


class Author:
    """Never the window's current account in place of the page's: that would be someone else's history."""

    def __init__(self, service: Service, uid: str) -> None:
        self._service = service
        self._uid = uid
        store = service.store_if_open
        self.account = store.accounts.get(uid) if store and uid else None

    @property
    def checker(self) -> Checker:
        return self._service.checker(self._uid) if self.account else self._service.draft_checker()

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
