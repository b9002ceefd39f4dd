import re

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from sansi.account import Profile
from sansi.i18n import tr
from sansi.service.service import Service
from sansi.ui.tasks import run_once
from sansi.ui.widgets.choice import Choice
from sansi.ui.widgets.dialog import Dialog
from sansi.ui.widgets.layout import add
from sansi.ui.workspace import Workspace

_TEXTS = ("location", "education", "occupation", "birthday", "bio")
_LENGTH = 500


class ProfileDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, tr("ui_account.way_profile"), tr("ui_account.profile_text"), width=500)
        self._workspace, self._account_id = workspace, workspace.account_id
        self.fields = {name: QLineEdit(maxLength=_LENGTH) for name in ("name", *_TEXTS, "tags")}
        genders = {gender: tr(f"ui_account.gender_{gender or 'unsaid'}") for gender in ("", "f", "m")}
        self._gender = Choice(tr("ui_account.item_gender"), genders, "", lambda _: None)
        self.another = QCheckBox(tr("ui_account.another"))
        form = QFormLayout(horizontalSpacing=16, verticalSpacing=6)
        for name, field in self.fields.items():
            form.addRow(tr(f"ui_account.item_{name}"), field)
        form.insertRow(1, tr("ui_account.item_gender"), self._gender)
        add(self.body, form, self.another)
        self.another.setVisible(bool(self._account_id))
        self._save = self.add_action(tr("ui.save"), self._write)
        self.fields["name"].setFocus()
        if self._account_id:
            self._save.setEnabled(False)
            run_once(self, self._read, self._fill, self.show_error)

    def _read(self) -> tuple[str, Profile]:
        account = self._workspace.service.require_account(self._account_id)
        return account.name, account.profile

    def _fill(self, stored: tuple[str, Profile]) -> None:
        name, profile = stored
        texts = {"name": name, "tags": " ".join(profile.tags)} | {item: getattr(profile, item) for item in _TEXTS}
        for item, text in texts.items():
            self.fields[item].setText(text)
        self._gender.select(profile.gender if profile.gender in ("f", "m") else "")
        self._save.setEnabled(True)

    def _write(self) -> None:
        texts = {name: field.text().strip() for name, field in self.fields.items()}
        name, tags = texts.pop("name"), tuple(re.findall(r"[^\s,，、;；]+", texts.pop("tags")))
        profile = Profile(gender=self._gender.currentData(), tags=tags, **texts)
        service, account_id, another = self._workspace.service, self._account_id, self.another.isChecked()

        def write() -> None:
            service.type_profile(profile, name, _add_account(service) if another else account_id)

        self._workspace.write(write, lambda _: self.accept(), self.show_error, owner=self)


def _add_account(service: Service) -> str:
    account_id = service.store.accounts.add().id
    service.switch(account_id)
    return account_id
