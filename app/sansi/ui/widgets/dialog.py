from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QDialog, QWidget

from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.ui.tokens import MARGIN, SMALL, Tone
from sansi.ui.widgets.banner import Banner
from sansi.ui.widgets.button import Button, Kind
from sansi.ui.widgets.glyph import Glyph
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, add, column, row


class Dialog(QDialog):
    """A title, a `body`, a place for a `problem` and `buttons`. Show it with `open`; it deletes itself once closed."""

    def __init__(self, parent: QWidget, title: str, text: str = "", *, width: int = 460) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setFixedWidth(width)
        self.body = column()
        self.problem = Banner()
        self.cancel = Button(tr("ui.cancel"), self.reject)
        self.buttons = row(STRETCH, self.cancel, gap=8)
        self._heading = row(Label(title, "headline"), gap=10)
        column(self._heading, self.body, self.problem, SMALL, self.buttons, margin=MARGIN, on=self)
        if text:
            add(self.body, Label(text, "muted"))

    def add_action(self, text: str, on_click: Callable[[], object], kind: Kind = "primary") -> Button:
        button = Button(text, on_click, kind)
        add(self.buttons, button)
        (button if kind == "primary" else self.cancel).setDefault(True)
        return button

    def show_glyph(self, name: str, tone: Tone) -> None:
        self._heading.insertWidget(0, Glyph(name, tone, 22), alignment=Qt.AlignmentFlag.AlignTop)

    def show_error(self, error: SansiError) -> None:
        self.problem.tell(str(error), "warn")

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        # Qt does not fit a window to text that wraps.
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show) and (layout := self.layout()):
            self.setFixedHeight(layout.totalHeightForWidth(self.width()))
        return handled


def confirm(parent: QWidget, title: str, text: str, action: str, then: Callable[[], object]) -> Dialog:
    """Asks before what cannot be undone. Enter and Escape both decline."""
    dialog = Dialog(parent, title, text)
    dialog.add_action(action, dialog.accept, "danger")
    dialog.accepted.connect(then)
    dialog.open()
    return dialog
