from sansi.account import Post
from sansi.ui.compose.draft_check import DraftCheck
from sansi.ui.learning.controls import CorrectionControls
from sansi.ui.open_draft import is_written
from sansi.ui.workspace import Workspace


class DraftControls(CorrectionControls):
    """For the draft that is being written."""

    def __init__(self, workspace: Workspace, check: DraftCheck) -> None:
        super().__init__(workspace)
        self._check = check
        check.changed.connect(self._follow_check)

    def _follow_check(self) -> None:
        draft = self._check.draft
        self.follow(Post(text=draft.text, place=draft.place), self._check.verdict)
        if self._check.error or not is_written(draft):
            self.hide()
