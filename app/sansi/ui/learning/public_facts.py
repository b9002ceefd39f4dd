from sansi.store.account import StoredAccount
from sansi.ui.learning.phrase_list import PhraseList
from sansi.ui.workspace import Workspace


class PublicFactsSection(PhraseList):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "public")

    def load(self) -> tuple[str, ...]:
        return self.workspace.service.preferences.of(self._account()).public

    def store(self, phrase: str) -> None:
        self.workspace.service.preferences.make_public(phrase, self._account())

    def remove(self, phrase: str) -> None:
        self.workspace.service.preferences.make_private(phrase, self._account())

    def _account(self) -> StoredAccount | None:
        return self.workspace.service.account(self.workspace.account_id)
