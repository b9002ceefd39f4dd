from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.ui.tasks import Task
from sansi.ui.widgets.dialog import Dialog
from sansi.ui.widgets.layout import add


class PassphraseDialog(Dialog):
    """Asks until `use` takes the passphrase. `use` runs off the interface thread."""

    def __init__(self, parent: QWidget, use: Callable[[str], object], *, new: bool) -> None:
        purpose = "set_passphrase" if new else "unlock"
        super().__init__(parent, tr(f"ui_account.{purpose}"), tr(f"ui_account.{purpose}_text"))
        self.show_glyph("lock", "info")
        self._use = use
        self._task = Task(self)
        self.fields = [secret_field(tr(f"ui_account.{name}")) for name in ("passphrase", "repeat")[: 1 + new]]
        add(self.body, *self.fields)
        self._go = self.add_action(tr("ui.save" if new else "ui_account.unlock"), self._try)
        self.fields[0].setFocus()

    def _try(self) -> None:
        passphrase = self.fields[0].text()
        if not passphrase:
            self.show_error(SansiError("ui_account.no_passphrase"))
        elif passphrase != self.fields[-1].text():
            self.show_error(SansiError("opening.not_the_same"))
        else:
            self._go.setEnabled(False)
            self._task.run(lambda: self._use(passphrase), lambda _: self.accept(), self._refuse)

    def _refuse(self, error: SansiError) -> None:
        self.show_error(error)
        self._go.setEnabled(True)
        self.fields[0].selectAll()
        self.fields[0].setFocus()


def secret_field(name: str) -> QLineEdit:
    field = QLineEdit(placeholderText=name, echoMode=QLineEdit.EchoMode.Password)
    field.setAccessibleName(name)
    return field
