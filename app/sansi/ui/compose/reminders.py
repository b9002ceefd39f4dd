from datetime import datetime
from functools import partial

from PySide6.QtCore import Qt, QTimer

from sansi.account import BEIJING
from sansi.i18n import tr
from sansi.ui.compose.later_dialog import LaterDialog, reopen
from sansi.ui.widgets.banner import Banner
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.text import clipped
from sansi.ui.workspace import Workspace

_LONGEST_WAIT = 600  # Seconds. A timer stands still while the computer sleeps.


class Reminders(Banner):
    """Brings up a kept draft when its time has come. `button` leads to all of them."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._notified: set[str] = set()
        self._dismissed: set[str] = set()
        self.button = Button(tr("ui_compose.later"), self._list, "quiet", icon="bell")
        self.button.hide()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.follow)
        workspace.data_changed.connect(self.follow)

    def follow(self) -> None:
        kept, now = self._workspace.overview.postponed, datetime.now(BEIJING)
        self.button.setText(tr("ui_compose.later_count", count=len(kept)))
        self.button.setVisible(bool(kept))
        if coming := [(each.until - now).total_seconds() for each in kept if each.until > now]:
            self._timer.start(round(1000 * min(*coming, _LONGEST_WAIT)) + 1)
        due = next((each for each in kept if each.until <= now and each.id not in self._dismissed), None)
        if not due:
            self.hide()
            return
        self.tell(
            tr("ui_compose.reminder", quote=clipped(due.draft.text or due.draft.place, 24)),
            "info",
            Button(tr("ui_compose.reopen"), partial(reopen, self._workspace, due)),
            Button.of_icon("close", tr("ui.close"), partial(self._dismiss, due.id)),
            icon="bell",
        )
        if due.id not in self._notified:
            self._notified.add(due.id)
            self._workspace.notified.emit(tr("ui_compose.reminder_notice"))

    def _dismiss(self, postponed_id: str) -> None:
        self._dismissed.add(postponed_id)
        self.follow()

    def _list(self) -> None:
        LaterDialog(self, self._workspace).open()
