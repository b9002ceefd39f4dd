from sansi.account import Post
from sansi.ui.learning.controls import CorrectionControls
from sansi.ui.open_draft import is_written
from sansi.ui.pictures.post_check import PostCheck
from sansi.ui.workspace import Workspace


class DraftControls(CorrectionControls):
    """For the draft that is being written."""

    def __init__(self, workspace: Workspace, check: PostCheck) -> None:
        super().__init__(workspace)
        self._check = check
        check.changed.connect(self._follow_check)

    def _follow_check(self) -> None:
        text, about_pictures = self._check.text, self._check.is_about_pictures  # A correction is of the text alone.
        draft = text.draft
        self.follow(Post(text=draft.text, place=draft.place), None if about_pictures else text.verdict)
        if text.error or about_pictures or not is_written(draft):
            self.hide()
