from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QSystemTrayIcon

from sansi.i18n import tr
from sansi.ui.icons import app_icon

if TYPE_CHECKING:
    from sansi.ui.main_window import MainWindow


class Tray(QSystemTrayIcon):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(app_icon(), window)
        self._window = window
        self._menu = QMenu(window)
        self._fill_menu()
        self.setContextMenu(self._menu)
        self.activated.connect(self._on_click)
        self.messageClicked.connect(window.bring_up)
        window.workspace.settings_changed.connect(self._fill_menu)
        window.workspace.notified.connect(self._notify)

    def _fill_menu(self) -> None:
        self.setToolTip(tr("ui.window_title"))
        self._menu.clear()
        self._menu.addAction(tr("ui.check_clipboard"), self._window.check_clipboard)
        self._menu.addAction(tr("ui.open_window"), self._window.bring_up)
        self._menu.addSeparator()
        self._menu.addAction(tr("ui.quit"), self._window.quit)

    def _on_click(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self._window.bring_up()

    def _notify(self, text: str) -> None:
        if not self._window.isActiveWindow():
            self.showMessage(tr("ui.name"), text, self.icon())
