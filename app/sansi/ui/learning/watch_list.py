from sansi.ui.learning.phrase_list import PhraseList
from sansi.ui.workspace import Workspace


class WatchListSection(PhraseList):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "watched")

    def load(self) -> tuple[str, ...]:
        return self.workspace.service.preferences.of(None).watched

    def store(self, phrase: str) -> None:
        self.workspace.service.preferences.watch(phrase)

    def remove(self, phrase: str) -> None:
        self.workspace.service.preferences.unwatch(phrase)
