from sansi.check import devices
from sansi.check.devices import router
from sansi.i18n import tr
from sansi.ui.device_watch import on_device_change
from sansi.ui.settings.section import Section
from sansi.ui.tasks import Task
from sansi.ui.widgets.choice import Choice
from sansi.ui.workspace import Workspace


class DeviceSection(Section):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("devices.section"))
        self._workspace = workspace
        self._settling = Task(self)
        self.choice = Choice(
            tr("devices.run_on"),
            {choice: tr(f"devices.{choice}") for choice in ("auto", "cpu", "gpu")},
            devices.current().choice,
            self._choose,
        )
        self._in_use = self.add_row(tr("devices.run_on"), devices.current().describe(), self.choice)
        on_device_change(self, self._show)

    def _choose(self, choice: router.Choice) -> None:
        # It replaces `--device`, and holds while the settings are being read again and saved.
        devices.override(choice)
        self._workspace.change_settings(device=choice)
        self._settling.run(lambda: devices.current().settle(afresh=True), lambda _: None, self._workspace.report)

    def _show(self) -> None:
        self.choice.select(devices.current().choice)
        self._in_use.say(devices.current().describe())
