from pkgutil import resolve_name

from PySide6.QtWidgets import QStackedWidget, QWidget

from sansi.ui.account.job_line import JobLine
from sansi.ui.account.status_banner import StatusBanner
from sansi.ui.account.switcher import Switcher
from sansi.ui.audit.watch_notice import WatchNotice
from sansi.ui.navigation import Navigation
from sansi.ui.pages import PAGES
from sansi.ui.tokens import MARGIN, SMALL
from sansi.ui.widgets.banner import Banner
from sansi.ui.widgets.layout import add, column, row
from sansi.ui.workspace import Workspace


class Frame(QWidget):
    """The side bar, the banners and the pages. It is built anew for each language, so no widget translates twice."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._pages: dict[str, QWidget] = {}
        self._stack = QStackedWidget()
        self._navigation = Navigation(workspace.show_page)
        self.banner = Banner(closable=True)
        status = StatusBanner(workspace)
        add(self._navigation.foot, JobLine(workspace, "sync"), JobLine(workspace, "encoding"), Switcher(workspace))
        banners = column(status, WatchNotice(workspace), self.banner, gap=SMALL)
        banners.setContentsMargins(MARGIN, 14, MARGIN, 0)
        main = column(banners, self._stack, gap=0)
        main.setStretchFactor(self._stack, 1)
        row(self._navigation, main, gap=0, on=self)
        status.follow()
        self.page(PAGES[0].name)  # Its reminders run whichever page is shown.

    def page(self, name: str) -> QWidget:
        if name not in self._pages:
            entry = next(entry for entry in PAGES if entry.name == name)
            self._pages[name] = resolve_name(entry.widget)(self._workspace)
            self._stack.addWidget(self._pages[name])
        return self._pages[name]

    def show_page(self, name: str) -> None:
        self._navigation.mark(name)
        self._stack.setCurrentWidget(self.page(name))
        self.page(name).setFocus()
