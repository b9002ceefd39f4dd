from sansi.i18n import tr
from sansi.ui.compose.draft_check import DraftCheck
from sansi.ui.open_draft import is_written
from sansi.ui.verdict.view import VerdictView
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.layout import add


class VerdictPanel(Card):
    """What the check has to say of the draft as it is now."""

    def __init__(self, check: DraftCheck) -> None:
        self.view = VerdictView()
        super().__init__(self.view)
        self._check = check
        self._retry = Button(tr("ui.try_again"), check.check)
        add(self.view.controls, self._retry)
        check.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        check, shown = self._check, self.view.verdict
        self._retry.setVisible(bool(check.error))
        if not is_written(check.draft):
            self.view.show_message("neutral", tr("ui_verdict.waiting"), tr("ui_verdict.waiting_text"))
        elif check.error:
            self.view.show_failure(check.error)
        elif check.verdict:
            self.view.show_verdict(check.verdict)
        elif shown and shown.private:  # A warning stays while it is being mended. An all-clear does not.
            self.view.show_verdict(shown, outdated=True)
        else:
            self.view.show_checking()
