from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from sansi.errors import SansiError
from sansi.ui.workspace import Workspace

WEIBO = "https://weibo.com/"


def open_in_browser(workspace: Workspace, address: str) -> None:
    if not QDesktopServices.openUrl(QUrl(address)):
        workspace.report(SansiError("ui.no_browser", address=address))
