from dataclasses import asdict
from string import Template

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.reach import explain
from sansi.ui.reach.focus_bar import FocusBar
from sansi.ui.reach.result_panel import ResultPanel
from sansi.ui.reach.spread_map import SpreadMap, legend
from sansi.ui.reach.start import Start
from sansi.ui.reach.state import ReachState
from sansi.ui.reach.tiles import Tiles
from sansi.ui.reach.wish_panel import WishPanel
from sansi.ui.theme import theme
from sansi.ui.tokens import PAD
from sansi.ui.widgets.banner import Banner
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.dialog import Dialog
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add, column, row
from sansi.ui.widgets.rule import Rule
from sansi.ui.widgets.text import clipped
from sansi.ui.workspace import Workspace

_STYLE = Template("""
Tile { border: 1px solid $line; border-radius: 12px; padding: 0; min-height: 84px; }
Tile:checked { background: $chosen; border: 1px solid $accent; }
Tile:focus { border: 2px solid $accent; }
PeopleTree, ChanceList { background: transparent; border: none; outline: none; selection-background-color: $chosen; }
PeopleTree::item { height: 28px; color: $ink; }
PeopleTree::item:selected { background: $chosen; }
PeopleTree::indicator { width: 14px; height: 14px; border: 1px solid $muted; border-radius: 4px; background: $card; }
PeopleTree::indicator:checked { background: #B03324; border-color: #B03324; image: url(icons:tick.svg); }
PeopleTree::indicator:indeterminate { width: 8px; height: 8px; border: 4px solid #B03324; }
""")


class ReachSheet(QDialog):
    """Whom to keep it from on the left; the audiences, the map and the answer on the right."""

    def __init__(self, parent: QWidget, workspace: Workspace, start: Start) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("ui_reach.title"))
        self.setMinimumSize(920, 560)
        self.resize(QSize(1180, 740).boundedTo(self.screen().availableSize() * 0.94))
        self.state = state = ReachState(workspace, start, self)
        self.wishes, self.map, self.answer = WishPanel(state), SpreadMap(state), ResultPanel(state)
        self._problem = Banner(closable=True)
        self.wishes.setFixedWidth(250)
        map_card = Card(self.map, legend(), Rule(), FocusBar(state), gap=6, margin=12)
        map_card.body.setStretchFactor(self.map, 1)
        below = row(map_card, self.answer)
        below.setStretch(0, 3)
        below.setStretch(1, 2)
        right = column(Tiles(state), below)
        right.setStretch(1, 1)
        middle = row(self.wishes, right)
        draft = Label(clipped(start.draft.text, 40), "muted")
        header = row(Label(tr("ui_reach.title"), "title", wrap=False), draft, gap=16)
        header.setStretchFactor(draft, 1)
        basis = Button(tr("ui_reach.basis"), self._show_basis, "quiet", icon="info")
        footer = row(Label(tr("reach.estimate"), "small"), basis, Button(tr("ui.close"), self.reject), gap=8)
        footer.setStretch(0, 1)
        column(header, self._problem, middle, footer, margin=PAD, on=self).setStretchFactor(middle, 1)
        state.failed.connect(self._show_error)
        state.changed.connect(self._problem.hide)
        workspace.account_changed.connect(self.reject)
        theme.changed.connect(self._restyle)
        self._restyle()
        state.changed.emit()
        self.wishes.search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter in the search box adds a name, and must not also press some button.
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def _restyle(self) -> None:
        self.setStyleSheet(_STYLE.substitute(asdict(theme.colours), chosen=theme.colours.wash["info"]))

    def _show_error(self, error: SansiError) -> None:
        self._problem.tell(str(error), "warn")

    def _show_basis(self) -> None:
        dialog = Dialog(self, tr("ui_reach.basis"), width=540)
        add(dialog.body, *map(Label, explain.basis(self.state.plan)), Label(tr("reach.estimate"), "muted"))
        dialog.cancel.setText(tr("ui.close"))
        dialog.open()
