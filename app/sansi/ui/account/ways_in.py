from functools import partial
from pkgutil import resolve_name

from PySide6.QtWidgets import QWidget

from sansi.i18n import tr
from sansi.ui.tokens import SMALL
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.glyph import Glyph
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, row
from sansi.ui.workspace import Workspace

# The dialogs are imported when asked for, with the readers and the client behind them.
_WAYS = {
    "sign_in": ("scan", "sansi.ui.account.sign_in_dialog:SignInDialog"),
    "import": ("import", "sansi.ui.account.import_dialog:ImportDialog"),
    "profile": ("compose", "sansi.ui.account.profile_dialog:ProfileDialog"),
}


def open_way(way: str, near: QWidget, workspace: Workspace, *arguments: object) -> None:
    """`sign_in`, `import` or `profile`."""
    resolve_name(_WAYS[way][1])(near.window(), workspace, *arguments).open()


class WaysIn(QWidget):
    """The three ways to bring an account in."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        layout = row(on=self)
        for way, (icon, _) in _WAYS.items():
            card = Card(
                Glyph(icon, "info", 26),
                Label(tr(f"ui_account.way_{way}"), "strong"),
                Label(tr(f"ui_account.way_{way}_text"), "muted"),
                STRETCH,
                SMALL,
                Button(tr(f"ui_account.{way}"), partial(open_way, way, self, workspace)),
                gap=8,
            )
            layout.addWidget(card, 1)
