from collections.abc import Callable
from typing import TypeVar

from PySide6.QtGui import QShowEvent

from sansi.i18n import tr
from sansi.service.browser import setup
from sansi.service.browser.browsers import Browser
from sansi.ui.settings.browser_guide import BrowserGuide
from sansi.ui.settings.section import Section
from sansi.ui.tasks import Task, run_once
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add
from sansi.ui.workspace import Workspace

T = TypeVar("T")


class BrowserSection(Section):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("browser.title"))
        self._workspace = workspace
        self._looking = Task(self)
        self._install = Button(tr("ui_browser.install"), lambda: self._run(setup.install, self._guide), "primary")
        self._remove = Button(tr("ui_browser.remove"), lambda: self._run(setup.uninstall, self._tell_removed))
        self._statuses = Label(role="small")
        self.add_row(tr("ui_browser.name"), tr("ui_browser.text"), self._remove, self._install)
        add(self.body, self._statuses)
        self._remove.hide()
        self._install.setEnabled(not workspace.demo)
        self._statuses.say(tr("ui_demo.stores_nothing") if workspace.demo else "")

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._look()

    def _look(self) -> None:
        if not self._workspace.demo:
            self._looking.run(setup.statuses, self._show, self._workspace.report)

    def _show(self, statuses: list[setup.Status]) -> None:
        lines = [tr("ui_browser.status", name=each.browser.name, state=each.describe()) for each in statuses]
        self._statuses.say("\n".join(lines) or tr("browser.no_browser"))
        self._remove.setVisible(any(each.state != "absent" for each in statuses))

    def _run(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        run_once(self, work, done, self._workspace.report)

    def _guide(self, installed: list[Browser]) -> None:
        self._look()
        guide = BrowserGuide(self.window(), installed)
        guide.finished.connect(self._look)
        guide.open()

    def _tell_removed(self, removed: list[Browser]) -> None:
        self._look()
        self._workspace.tell(tr("browser.removed", names=", ".join(browser.name for browser in removed)))
