from collections.abc import Callable

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget

from sansi.errors import SansiError
from sansi.i18n import language, tr
from sansi.store.errors import PassphraseNeeded
from sansi.store.store import Store
from sansi.ui.account.passphrase_dialog import PassphraseDialog
from sansi.ui.account.ways_in import open_way
from sansi.ui.account.welcome import Welcome
from sansi.ui.clipboard_dialog import ClipboardDialog
from sansi.ui.frame import Frame
from sansi.ui.icons import app_icon
from sansi.ui.open_draft import is_written
from sansi.ui.pages import PAGES
from sansi.ui.qt_words import translate_qt
from sansi.ui.theme import theme
from sansi.ui.tray import Tray
from sansi.ui.widgets.dialog import confirm
from sansi.ui.widgets.page import Page
from sansi.ui.widgets.tab_order import order_tabs, tab_stops
from sansi.ui.widgets.toast import Toast
from sansi.ui.workspace import Workspace

_LAYOUT_DEPTH = 12


class MainWindow(QMainWindow):
    ended = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.current = PAGES[0].name
        self._screens = QStackedWidget()
        self.setCentralWidget(self._screens)
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(not workspace.demo)
        self.setMinimumSize(1000, 560)
        self.resize(QSize(1160, 740).boundedTo(self.screen().availableSize() - QSize(0, 40)))
        self.toast = Toast(self)
        self.tray = Tray(self)
        self._build()
        if not workspace.settings.welcomed and not Store.exists() and workspace.service.state == "empty":
            welcome = Welcome(workspace)
            self._screens.addWidget(welcome)
            self._screens.setCurrentWidget(welcome)
            welcome.skip.setFocus()
        QShortcut(QKeySequence("Ctrl+Q"), self, self.quit)
        QShortcut(QKeySequence("Ctrl+K"), self, self.check_clipboard)
        workspace.settings_changed.connect(self._follow_settings)
        workspace.account_changed.connect(self._offer_unlocking)
        workspace.passphrase_wanted.connect(self._ask_for_passphrase)
        workspace.page_wanted.connect(self.show_page)
        workspace.told.connect(self.toast.tell)
        workspace.error_reported.connect(self._report)
        workspace.refresh()

    def page(self, name: str) -> QWidget:
        return self.frame.page(name)

    def show_page(self, name: str) -> None:
        self.current = name
        self._screens.setCurrentWidget(self.frame)
        self.frame.show_page(name)

    def bring_up(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def check_clipboard(self) -> None:
        dialog = ClipboardDialog(self, self.workspace)
        dialog.show()
        dialog.activateWindow()

    def quit(self) -> bool:
        """False if something would be lost, and the user is being asked."""
        outbox, open_draft = self.workspace.outbox, self.workspace.open_draft
        if outbox.busy or (open_draft.problem and is_written(open_draft.draft)):
            self.bring_up()
            loss = tr("ui.quit_sending" if outbox.busy else "ui.quit_unsaved")
            confirm(self, tr("ui.quit_question"), loss, tr("ui.quit"), self._end)
            return False
        self._end()
        return True

    def focusNextPrevChild(self, forward: bool) -> bool:
        page = self.focusWidget()  # A page that has just been opened holds the focus itself.
        if forward and isinstance(page, Page) and (first := next(tab_stops(page), None)):
            first.setFocus(Qt.FocusReason.TabFocusReason)
            return True
        order_tabs(self._screens)
        return super().focusNextPrevChild(forward)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            # Qt passes a new size up one parent at a time, and would paint clipped text in between.
            for _ in range(_LAYOUT_DEPTH):
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.workspace.catch_up()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.workspace.open_draft.flush()
        if not (self.workspace.settings.stay_in_tray and self.tray.isVisible()):
            event.setAccepted(self.quit())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # After a move, the file manager would delete the backup.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if files := _files(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            open_way("import", self, self.workspace, files)

    def _end(self) -> None:
        self.workspace.open_draft.flush()
        self.hide()
        self.ended.emit()

    def _build(self) -> None:
        self._language = language()
        theme.choose(self.workspace.settings.theme)
        translate_qt()
        self.setWindowTitle(tr("ui_demo.window_title" if self.workspace.demo else "ui.window_title"))
        self.frame = Frame(self.workspace)
        self._screens.addWidget(self.frame)
        self.show_page(self.current)

    def _follow_settings(self) -> None:
        theme.choose(self.workspace.settings.theme)
        if language() != self._language:
            self.frame.deleteLater()
            self._build()
        elif self.workspace.settings.welcomed and self._screens.currentWidget() is not self.frame:
            self.show_page(self.current)

    def _offer_unlocking(self) -> None:
        if isinstance(self.workspace.overview.problem, PassphraseNeeded):
            self._ask_for_passphrase(lambda: None, lambda: None)

    def _ask_for_passphrase(self, then: Callable[[], object], otherwise: Callable[[], object]) -> None:
        parent = QApplication.activeModalWidget() or self
        dialog = PassphraseDialog(parent, self.workspace.service.unlock, new=not Store.exists())
        dialog.accepted.connect(self.workspace.refresh)
        dialog.accepted.connect(then)
        dialog.rejected.connect(otherwise)
        dialog.open()

    def _report(self, error: SansiError) -> None:
        self.frame.banner.tell(str(error), "warn")
        if self._screens.currentWidget() is not self.frame:
            self.show_page(self.current)


def _files(data: QMimeData) -> list[str]:
    return [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
