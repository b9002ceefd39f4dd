from sansi.i18n import tr
from sansi.ui.settings.section import Section
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add
from sansi.ui.workspace import Workspace


class WatchSection(Section):
    """On the settings page, and at the foot of the audit."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("ui_audit.watch"))
        self._workspace = workspace
        self.switch = self.add_switch(workspace, "watch")
        self._idle = Label(tr("ui_audit.watch_signed_out"), "small", tone="note")
        add(self.body, self._idle)
        workspace.settings_changed.connect(self._follow)
        workspace.data_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        on, accounts = self._workspace.settings.watch, self._workspace.overview.accounts
        self.switch.setChecked(on)
        self._idle.setVisible(on and all(account.sign_in != "signed_in" for account in accounts))
