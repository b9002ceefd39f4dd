from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from sansi.i18n import tr
from sansi.learn.correction import Correction
from sansi.service.corrections import Saved, TakenCircle
from sansi.ui.learning.section import StoredSection
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add, clear, column, row
from sansi.ui.widgets.rule import Rule
from sansi.ui.widgets.text import clipped
from sansi.ui.workspace import Workspace

_FIRST = 5
_MORE = 50

Taught = tuple[list[Correction], TakenCircle | None]


class CorrectionsSection(StoredSection[Taught]):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "corrections")
        self._taught: Taught = [], None
        self._listed = _FIRST
        self._before_reset: dict[str, Saved] = {}
        self._rows = column()
        add(self.body, self._rows)
        workspace.account_changed.connect(self._drop_undo)  # The store may have been erased.
        self.reload()

    def load(self) -> Taught:
        corrections = self.workspace.service.corrections
        return corrections.all(), corrections.circle

    def present(self, loaded: Taught) -> None:
        corrections, circle = self._taught = loaded
        stored, write = self.workspace.service.corrections, self.workspace.write
        clear(self._rows)
        if corrections or circle:
            self._add(tr("ui_learning.count", count=len(corrections)), "", tr("ui_learning.reset"), self._reset)
        elif self._before_reset:
            self._add(tr("learning.was_reset"), "", tr("ui_learning.undo"), self._undo)
        else:
            add(self._rows, Label(tr("ui_learning.none_yet"), "muted"))
        if circle:
            self._add(circle.describe(), "", tr("ui_learning.drop_circle"), partial(write, stored.drop_circle))
        for each in corrections[: self._listed]:
            take_back = partial(write, partial(stored.take_back, each.id))
            said = f"{each.time:%Y-%m-%d} · {each.describe()}"
            self._add(clipped(f"{each.text} {each.place}", 80), said, tr("learning.take_back"), take_back)
        if len(corrections) > self._listed:
            add(self._rows, Button(tr("ui_learning.show_more"), self._show_more, "quiet"))

    def _add(self, text: str, note: str, action: str, on_click: Callable[[], object]) -> None:
        button = Button(action, on_click)
        button.setAccessibleDescription(text)
        line = QWidget()
        row(column(Label(text), *[Label(note, "small")] * bool(note), gap=2), button, gap=8, on=line).setStretch(0, 1)
        add(self._rows, Rule(), line)

    def _show_more(self) -> None:
        self._listed += _MORE
        self.present(self._taught)

    def _reset(self) -> None:
        self.workspace.write(self.workspace.service.corrections.reset, self._offer_undo, owner=self)

    def _offer_undo(self, before: dict[str, Saved]) -> None:
        self._before_reset = before
        self.present(([], None))

    def _undo(self) -> None:
        before, self._before_reset = self._before_reset, {}
        self.workspace.write(partial(self.workspace.service.corrections.restore, before))

    def _drop_undo(self) -> None:
        self._before_reset = {}
        self.present(self._taught)
