from functools import partial

from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.ui.links import open_in_browser
from sansi.ui.tokens import Tone
from sansi.ui.widgets.banner import Banner
from sansi.ui.widgets.button import Button
from sansi.ui.workspace import Workspace

_TONES: dict[str, Tone] = {"as_asked": "clear", "unconfirmed": "note"}


class OutboxBanner(Banner):
    """What became of the last post."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        workspace.outbox.changed.connect(self._follow)
        workspace.data_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        outbox = self._workspace.outbox
        outcome = outbox.outcome
        if outcome and not isinstance(outcome, SansiError):
            view = Button(tr("ui_compose.view_post"), partial(open_in_browser, self._workspace, outcome.url))
            self.tell(outcome.message, _TONES.get(outcome.outcome, "warn"), view, self._closer())
        elif self._workspace.overview.unsettled and not outbox.busy:
            self.tell(
                str(outcome or tr("ui_compose.unsettled")),
                "warn",
                Button(tr("ui_compose.look_again"), outbox.look_again),
                Button(tr("ui_compose.have_looked"), outbox.give_up),
            )
        elif outcome:
            self.tell(str(outcome), "warn", self._closer())
        else:
            self.hide()

    def _closer(self) -> Button:
        return Button.of_icon("close", tr("ui.close"), self._workspace.outbox.dismiss)
