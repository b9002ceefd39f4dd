from functools import partial

from sansi.i18n import tr
from sansi.store.errors import PassphraseNeeded
from sansi.ui.account.ways_in import open_way
from sansi.ui.links import open_in_browser
from sansi.ui.widgets.banner import Banner
from sansi.ui.widgets.button import Button
from sansi.ui.workspace import Workspace


class StatusBanner(Banner):
    """What keeps Sansi from the account and only the user can mend: a lock, a captcha or an expired sign-in."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        workspace.data_changed.connect(self.follow)

    def follow(self) -> None:
        workspace, overview = self._workspace, self._workspace.overview
        if isinstance(overview.problem, PassphraseNeeded):
            self.tell(tr("ui_account.locked"), "note", Button(tr("ui_account.unlock"), workspace.unlock), icon="lock")
        elif overview.problem:
            self.tell(str(overview.problem), "warn", Button(tr("ui.try_again"), workspace.unlock))
        elif halted := overview.halted:
            self.tell(
                str(halted),
                "warn",
                Button(tr("ui_compose.open_weibo"), partial(open_in_browser, workspace, halted.url)),
                Button(tr("ui_account.resume"), self._resume),
            )
        elif overview.current and overview.current.sign_in == "expired":
            again = Button(tr("ui_account.sign_in"), partial(open_way, "sign_in", self, workspace))
            self.tell(tr("ui_account.expired_text"), "note", again, icon="info")
        else:
            self.hide()

    def _resume(self) -> None:
        service, account = self._workspace.service, self._workspace.overview.current

        def resume() -> None:
            service.sign_in.resume()
            if account and account.sign_in == "signed_in":
                service.sync.start(account.id)

        self._workspace.write(resume)
