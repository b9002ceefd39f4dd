from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QGridLayout

from sansi.check.kinds import CATEGORIES, Category
from sansi.check.preferences import SENSITIVITIES, Sensitivity
from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.ui.learning.section import StoredSection
from sansi.ui.widgets.choice import Choice
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add, column
from sansi.ui.workspace import Workspace

_COLUMNS = 3


class SensitivitySection(StoredSection[Mapping[Category, Sensitivity]]):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "sensitivity")
        self.choices: dict[Category, Choice] = {}
        self._saved: Mapping[Category, Sensitivity] = {}
        texts = {each: tr(f"learning.sensitivity_{each}") for each in SENSITIVITIES}
        grid = QGridLayout()
        for index, category in enumerate(CATEGORIES):
            name = tr(f"verdict.category_{category}")
            self.choices[category] = Choice(name, texts, "usual", partial(self._choose, category))
            grid.addLayout(column(Label(name, wrap=False), self.choices[category], gap=4), *divmod(index, _COLUMNS))
        add(self.body, grid)
        self.reload()

    def load(self) -> Mapping[Category, Sensitivity]:
        return self.workspace.service.preferences.of(None).sensitivity

    def present(self, loaded: Mapping[Category, Sensitivity]) -> None:
        self._saved = loaded
        for category, choice in self.choices.items():
            choice.select(loaded.get(category, "usual"))

    def _choose(self, category: Category, sensitivity: Sensitivity) -> None:
        service = self.workspace.service
        self.workspace.write(
            lambda: service.preferences.set_sensitivity(category, sensitivity), failed=self._go_back, owner=self
        )

    def _go_back(self, error: SansiError) -> None:
        self.present(self._saved)
        self.workspace.report(error)
