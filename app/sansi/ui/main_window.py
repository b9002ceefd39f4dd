from pkgutil import resolve_name

from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from sansi.errors import SansiError
from sansi.i18n import language, tr
from sansi.ui.icons import app_icon
from sansi.ui.navigation import Navigation
from sansi.ui.pages import PAGES
from sansi.ui.theme import theme
from sansi.ui.tokens import MARGIN
from sansi.ui.widgets.banner import Banner
from sansi.ui.widgets.layout import column, row
from sansi.ui.widgets.toast import Toast
from sansi.ui.workspace import Workspace


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.current = PAGES[0].name
        theme.choose(workspace.settings.theme)
        self.setWindowIcon(app_icon())
        self.setMinimumSize(920, 540)
        self.resize(self.screen().availableSize().boundedTo(self.minimumSize() * 1.3))
        self._build()
        workspace.settings_changed.connect(self._follow_settings)
        workspace.page_wanted.connect(self.show_page)
        workspace.told.connect(self._tell)
        workspace.error_reported.connect(self._report)
        workspace.refresh()

    def page(self, name: str) -> QWidget:
        if name not in self._pages:
            entry = next(entry for entry in PAGES if entry.name == name)
            self._pages[name] = resolve_name(entry.widget)(self.workspace)
            self._stack.addWidget(self._pages[name])
        return self._pages[name]

    def show_page(self, name: str) -> None:
        self.current = name
        self._navigation.mark(name)
        self._stack.setCurrentWidget(self.page(name))
        self.page(name).setFocus()

    def _build(self) -> None:
        """All of it anew for each language, so that no widget needs to know how to translate itself again."""
        self._language = language()
        self._pages: dict[str, QWidget] = {}
        self._stack = QStackedWidget()
        self._navigation = Navigation(self.show_page)
        self.banner = Banner(closable=True)
        banners = column(self.banner)
        banners.setContentsMargins(MARGIN, 14, MARGIN, 0)
        content = QWidget()
        row(self._navigation, column(banners, self._stack, gap=0), gap=0, on=content)
        self.toast = Toast(content)
        self.setCentralWidget(content)
        content.show()
        self.setWindowTitle(tr("ui.window_title"))
        self.show_page(self.current)

    def _follow_settings(self) -> None:
        theme.choose(self.workspace.settings.theme)
        if language() != self._language:
            self._build()

    def _tell(self, text: str) -> None:
        self.toast.tell(text)

    def _report(self, error: SansiError) -> None:
        self.banner.tell(str(error), "warn")
