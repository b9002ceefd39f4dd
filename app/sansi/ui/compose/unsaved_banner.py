from sansi.i18n import tr
from sansi.store.errors import PassphraseNeeded
from sansi.ui.widgets.banner import Banner
from sansi.ui.widgets.button import Button
from sansi.ui.workspace import Workspace


class UnsavedBanner(Banner):
    """Says that the draft would not survive a crash. A prompt for a passphrase must not break into typing."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        workspace.open_draft.saved.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        workspace = self._workspace
        problem = workspace.open_draft.problem
        needs_passphrase = isinstance(problem, PassphraseNeeded)
        text = tr("ui_compose.unsaved_passphrase") if needs_passphrase else tr("ui_compose.unsaved", cause=problem)
        if not problem or workspace.overview.state == "locked":  # The window itself says so then.
            self.hide()
        elif self.isHidden() or text != self.label.text():
            actions = [Button(tr("ui_account.set_passphrase"), workspace.unlock)] if needs_passphrase else []
            self.tell(text, "neutral", *actions, icon="lock")
