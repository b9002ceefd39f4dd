"""The life of the application, from the first paint to the last write."""

import os
import signal
import sys

from PySide6.QtCore import QLocale, QMessageLogContext, Qt, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QMessageBox, QSystemTrayIcon

from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.service.service import Service
from sansi.ui import linux
from sansi.ui.main_window import MainWindow
from sansi.ui.tasks import wait_for_tasks
from sansi.ui.upkeep import Upkeep, load_screen
from sansi.ui.workspace import Workspace

_LONGEST_WAIT_FOR_SCREEN = 0.4
_LAST_WRITES_SECONDS = 10
# The interface thread asks for the interpreter many times a frame, and a worker keeps it this long each time.
_SWITCH_SECONDS = 0.0002


def show_window(demo: bool) -> int:
    application = _application()
    try:
        service = Service.demo() if demo else Service.open()
    except SansiError as error:
        if not (sys.stderr and sys.stderr.isatty()):  # Started from a menu, where nobody would see the message.
            _tell(error)
        raise
    with service:
        window = MainWindow(Workspace(service, demo=demo))
        window.ended.connect(lambda: application.exit(0))
        load_screen(window.workspace)
        wait_for_tasks(_LONGEST_WAIT_FOR_SCREEN)
        window.show()
        QTimer.singleShot(0, window, lambda: _once_shown(window))
        status = application.exec()
        wait_for_tasks(_LAST_WRITES_SECONDS)
    return status


def _application() -> QApplication:
    sys.setswitchinterval(_SWITCH_SECONDS)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would not see Ctrl+C until the next event.
    qInstallMessageHandler(_end_politely)
    application = QApplication(["Sansi"])
    qInstallMessageHandler(None)
    application.setDesktopFileName("sansi")
    application.setQuitOnLastWindowClosed(False)
    if sys.platform == "darwin":  # A program started from the Finder gets no LANG.
        os.environ.setdefault("SANSI_LANGUAGE", QLocale.system().uiLanguages()[0])
    return application


def _end_politely(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    """Qt would abort if the display does not answer."""
    fatal = kind == QtMsgType.QtFatalMsg
    print(f"sansi: {tr('ui.no_display')}" if fatal else message, file=sys.stderr, flush=True)
    if fatal:
        os._exit(2)


def _tell(error: SansiError) -> None:
    box = QMessageBox(QMessageBox.Icon.Warning, tr("ui.name"), str(error))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()


def _once_shown(window: MainWindow) -> None:
    window.repaint()
    window.tray.setVisible(QSystemTrayIcon.isSystemTrayAvailable())
    if sys.platform == "linux" and not QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese):
        window.workspace.report(SansiError("ui.missing_font", command=linux.install_line([linux.CHINESE_FONT])))
    Upkeep(window.workspace)
