from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from sansi.check.verdict import Verdict
from sansi.i18n import tr
from sansi.ui.verdict.manner import manner_of
from sansi.ui.widgets.dialog import Dialog


class HoldDialog(Dialog):
    """Stands between a warned draft and its leaving. Enter and Escape both go back to the draft."""

    def __init__(self, parent: QWidget, verdict: Verdict, anyway: str, then: Callable[[], object]) -> None:
        manner = manner_of(verdict)
        super().__init__(parent, manner.headline, manner.reason)
        self.setWindowTitle(manner.title)
        self.show_glyph(manner.icon, manner.tone)
        self.cancel.setText(tr("ui_compose.keep_editing"))
        self.add_action(anyway, self.accept, "danger" if manner.tone == "warn" else "plain")
        self.accepted.connect(then)
