from sansi.i18n import tr
from sansi.settings import home
from sansi.store.store import Store
from sansi.ui.account.passphrase_dialog import PassphraseDialog
from sansi.ui.settings.section import Section
from sansi.ui.tasks import run_once
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.dialog import confirm
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add
from sansi.ui.workspace import Workspace


class DataSection(Section):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("ui_settings.data"))
        self._workspace = workspace
        if workspace.demo:
            add(self.body, Label(tr("ui_demo.stores_nothing"), "muted"))
            return
        self._keyring = Button(tr("ui_settings.use_keyring"), self._use_keyring)
        self._passphrase = Button(tr("ui_account.set_passphrase"), self._set_passphrase)
        self._lock = self.add_row(tr("ui_settings.lock"), "", self._keyring, self._passphrase)
        erase = Button(tr("ui_settings.erase_button"), self._ask_to_erase, "danger")
        self.add_row(tr("ui_settings.erase"), tr("ui_settings.erase_text", path=home()), erase)
        workspace.data_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        state, by_passphrase = self._workspace.overview.state, Store.has_passphrase()
        lock = "nothing_stored" if state == "empty" else "by_passphrase" if by_passphrase else "by_keyring"
        self._lock.say(tr(f"ui_settings.{lock}"))
        self._keyring.setVisible(by_passphrase and state == "open")
        self._passphrase.setEnabled(state != "locked")

    def _set_passphrase(self) -> None:
        service = self._workspace.service
        dialog = PassphraseDialog(self.window(), lambda words: service.unlock(words).set_passphrase(words), new=True)
        dialog.accepted.connect(self._after_locking)
        dialog.open()

    def _use_keyring(self) -> None:
        service = self._workspace.service
        run_once(
            self, lambda: service.store.set_passphrase(None), lambda _: self._after_locking(), self._workspace.report
        )

    def _after_locking(self) -> None:
        self._workspace.refresh()
        self._workspace.tell(tr("ui_settings.lock_changed"))

    def _ask_to_erase(self) -> None:
        title, warning, action = (tr(f"ui_settings.erase_{part}") for part in ("question", "warning", "button"))
        confirm(self.window(), title, warning, action, self._erase)

    def _erase(self) -> None:
        workspace = self._workspace
        workspace.write(workspace.service.forget, lambda _: workspace.tell(tr("cli_forget.done")))
