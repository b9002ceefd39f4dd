from functools import partial

from sansi.i18n import tr
from sansi.ui.account.ways_in import open_way
from sansi.ui.tasks import Task
from sansi.ui.widgets.avatar import Avatar
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.dialog import confirm
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, add, column, row
from sansi.ui.widgets.rule import Rule
from sansi.ui.workspace import Workspace


class CurrentCard(Card):
    """The account that is posting: how much of it is known, and what stopped its last sync."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._task = Task(self)
        self._avatar = Avatar(48)
        self._name = Label(role="headline")
        self._standing = Label(role="small")
        self._status = Label(role="muted")
        self._sync = Button(tr("ui_account.sync_now"), self._start_sync, "primary", icon="sync")
        self._sign_out = Button(tr("ui_account.sign_out"), self._forget_sign_in, "quiet")
        self._remove = Button(tr("ui_account.remove"), self._ask_to_remove, "quiet")
        profile = Button(tr("ui_account.edit_profile"), partial(open_way, "profile", self, workspace))
        heading = row(self._avatar, column(self._name, self._standing, gap=0))
        actions = row(self._sync, profile, STRETCH, self._sign_out, self._remove, gap=8)
        add(self.body, heading, self._status, Rule(), actions)
        workspace.data_changed.connect(self.follow)

    def follow(self) -> None:
        overview = self._workspace.overview
        self.setVisible(bool(overview.current))
        if account := overview.current:
            self._avatar.show_name(account.name)
            self._name.setText(account.title)
            self._standing.setText(overview.standing)
            self._sync.setVisible(account.sign_in == "signed_in")
            self._sign_out.setVisible(account.sign_in != "signed_out")
            self._remove.setVisible(not self._workspace.demo)
            self._task.run(partial(self._describe, account.id), self._status.setText, self._workspace.report)

    def _describe(self, account_id: str) -> str:
        sync = self._workspace.service.sync
        job = sync.job(account_id)
        stopped = job and (job.error or (job.result and job.result.stopped))
        return "\n".join([*sync.status(account_id).lines(), *([str(stopped)] if stopped else [])])

    def _start_sync(self) -> None:
        service, account_id = self._workspace.service, self._workspace.account_id
        self._workspace.write(lambda: service.sync.start(account_id).resume())

    def _forget_sign_in(self) -> None:
        service, account_id = self._workspace.service, self._workspace.account_id
        self._workspace.write(lambda: service.sign_in.sign_out(account_id))

    def _ask_to_remove(self) -> None:
        service, account_id = self._workspace.service, self._workspace.account_id

        def remove() -> None:
            if job := service.sync.job(account_id):
                job.cancel()
            service.store.accounts.remove(service.require_account(account_id))

        title = tr("ui_account.remove_question", name=self._name.text())
        confirm(
            self.window(),
            title,
            tr("ui_account.remove_text"),
            tr("ui_account.remove"),
            partial(self._workspace.write, remove),
        )
