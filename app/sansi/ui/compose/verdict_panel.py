from sansi.i18n import tr
from sansi.ui.pictures.post_check import PostCheck
from sansi.ui.verdict.view import VerdictView
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.layout import add


class VerdictPanel(Card):
    """What the check has to say of the draft as it is now."""

    def __init__(self, check: PostCheck) -> None:
        self.view = VerdictView()
        super().__init__(self.view)
        self._check = check
        self._retry = Button(tr("ui.try_again"), check.text.check)
        add(self.view.controls, self._retry)
        check.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        check, error = self._check, self._check.text.error
        shown = next((each for each in (check.so_far, self.view.verdict) if each and each.private), None)
        self._retry.setVisible(bool(error))
        if check.is_empty:
            self.view.show_message("neutral", tr("ui_verdict.waiting"), tr("ui_verdict.waiting_text"))
        elif error:
            self.view.show_failure(error)
        elif check.verdict:
            self.view.show_verdict(check.verdict)
        elif shown:  # A warning stays while it is being mended. An all-clear does not.
            self.view.show_verdict(shown, outdated=True)
        elif check.is_reading_pictures:
            self.view.show_message("neutral", tr("ui_verdict.checking"), tr("ui_pictures.reading"))
        else:
            self.view.show_checking()
