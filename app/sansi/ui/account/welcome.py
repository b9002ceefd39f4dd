from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sansi.i18n import tr
from sansi.ui.account.ways_in import WaysIn
from sansi.ui.tokens import MARGIN, PAD
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.glyph import Glyph
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, column, row
from sansi.ui.workspace import Workspace


class Welcome(QWidget):
    """The first start. It gives way to the pages once there is an account, or the user skips it."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        title, text = Label(tr("ui_account.welcome"), "display"), Label(tr("ui_account.welcome_text"), "muted")
        for label in title, text:
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.skip = Button(tr("ui_account.skip"), self._leave, "primary")
        promise = row(
            STRETCH, Glyph("lock", size=14), Label(tr("ui_account.promise"), "small", wrap=False), STRETCH, gap=6
        )
        middle = QWidget()
        middle.setFixedWidth(800)
        seal = row(STRETCH, Glyph("sansi", size=56), STRETCH)
        column(
            seal,
            4,
            title,
            text,
            PAD,
            WaysIn(workspace),
            PAD,
            row(STRETCH, self.skip, STRETCH),
            4,
            promise,
            gap=6,
            on=middle,
        )
        column(STRETCH, row(STRETCH, middle, STRETCH), STRETCH, margin=MARGIN, on=self)
        workspace.data_changed.connect(self._leave_if_set_up)

    def _leave_if_set_up(self) -> None:
        if self._workspace.overview.current and not self._workspace.settings.welcomed:
            self._leave()

    def _leave(self) -> None:
        self._workspace.change_settings(welcomed=True)
