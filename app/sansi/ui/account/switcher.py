from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from sansi.i18n import tr
from sansi.ui.widgets.avatar import Avatar
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.glyph import Glyph
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, column, row
from sansi.ui.widgets.text import caption
from sansi.ui.workspace import Workspace

_NAME_WIDTH = 96


class Switcher(Button):
    """Says which account is posting, and opens a menu of the others."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__("", None, "navigation")
        self._workspace = workspace
        self.setObjectName("switcher")
        self._avatar = Avatar(32)
        self._name = Label(role="strong", wrap=False)
        self._state = Label(role="small", wrap=False)
        names = column(STRETCH, self._name, self._state, STRETCH, gap=0)
        layout = row(self._avatar, names, Glyph("switch", size=16), gap=8, on=self)
        layout.setContentsMargins(8, 0, 4, 0)
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.setMenu(self._menu)
        workspace.data_changed.connect(self._follow)
        workspace.outbox.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        overview = self._workspace.overview
        account = overview.current
        name = (
            account.title if account else tr("ui_account.unnamed" if overview.state == "locked" else "ui_account.none")
        )
        self._avatar.show_name(account.name if account else "")
        self._name.ensurePolished()
        self._name.setText(self._name.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _NAME_WIDTH))
        self._state.setText(overview.standing)
        self.setAccessibleName(tr("ui_account.switch", name=name))
        self.setEnabled(not self._workspace.outbox.busy)

    def _fill_menu(self) -> None:
        workspace = self._workspace
        self._menu.clear()
        for account in workspace.overview.accounts:
            action = self._menu.addAction(caption(account.title), partial(workspace.switch_account, account.id))
            action.setCheckable(True)
            action.setChecked(account.id == workspace.account_id)
        self._menu.addSeparator()
        self._menu.addAction(tr("ui_account.add"), partial(workspace.show_page, "account"))
