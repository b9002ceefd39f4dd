from functools import partial

from PySide6.QtWidgets import QLineEdit

from sansi.i18n import tr
from sansi.ui.learning.section import StoredSection
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.flow import Flow
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add, clear, column, row
from sansi.ui.widgets.text import clipped, tip
from sansi.ui.workspace import Workspace


class PhraseList(StoredSection[tuple[str, ...]]):
    """Phrases that are typed in, and clicked away."""

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__(workspace, name)
        self.field = QLineEdit(placeholderText=tr(f"ui_learning.{name}_example"))
        self.field.setAccessibleName(tr(f"ui_learning.{name}"))
        self.field.returnPressed.connect(self._submit)
        self._problem = Label(role="small", tone="warn")
        self._phrases = column()
        add(
            self.body, row(self.field, Button(tr("ui_learning.add"), self._submit), gap=8), self._problem, self._phrases
        )
        self._problem.hide()
        self.reload()

    def store(self, phrase: str) -> None:
        """Off the interface thread, as is `remove`."""
        raise NotImplementedError

    def remove(self, phrase: str) -> None:
        raise NotImplementedError

    def present(self, loaded: tuple[str, ...]) -> None:
        clear(self._phrases)
        if loaded:
            add(self._phrases, Flow(*map(self._chip, loaded)))

    def _chip(self, phrase: str) -> Button:
        chip = Button(
            clipped(phrase, 24), partial(self.workspace.write, partial(self.remove, phrase)), "chip", icon="close"
        )
        chip.setAccessibleName(tr("ui_learning.remove", phrase=phrase))
        chip.setToolTip(tip(chip.accessibleName()))
        return chip

    def _submit(self) -> None:
        self._problem.hide()
        self.workspace.write(
            partial(self.store, self.field.text()),
            lambda _: self.field.clear(),
            lambda error: self._problem.say(str(error)),
            owner=self,
        )
