from typing import Generic, TypeVar

from sansi.i18n import tr
from sansi.ui.settings.section import Section
from sansi.ui.tasks import Task
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add
from sansi.ui.workspace import Workspace

T = TypeVar("T")


class StoredSection(Section, Generic[T]):
    """A section that shows something from the encrypted store. Call `reload` once it is built."""

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__(tr(f"ui_learning.{name}"))
        self.workspace = workspace
        self._loading = Task(self)
        self._shown: T | None = None
        self._locked = Label(role="small", tone="note")
        add(self.body, Label(tr(f"ui_learning.{name}_text"), "small"), self._locked)
        workspace.data_changed.connect(self.reload)

    def load(self) -> T:
        """Off the interface thread, and not while the store is locked."""
        raise NotImplementedError

    def present(self, loaded: T) -> None:
        raise NotImplementedError

    def reload(self) -> None:
        locked = self.workspace.overview.state == "locked"
        self._locked.say(tr("ui_learning.locked") * locked)
        self.setEnabled(not locked)
        if not locked:
            self._loading.run(self.load, self._take, self.workspace.report)

    def _take(self, loaded: T) -> None:
        if loaded != self._shown:
            self._shown = loaded
            self.present(loaded)
