from sansi.i18n import tr
from sansi.ui.account.current_card import CurrentCard
from sansi.ui.account.ways_in import WaysIn
from sansi.ui.tokens import SMALL
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, add
from sansi.ui.widgets.page import Page
from sansi.ui.widgets.scroller import Scroller
from sansi.ui.workspace import Workspace


class AccountPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("ui.page_account"))
        current = CurrentCard(workspace)
        add(self.body, Scroller(current, SMALL, Label(tr("ui_account.ways"), "muted"), WaysIn(workspace), STRETCH))
        current.follow()
