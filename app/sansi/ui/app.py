"""Starts the window."""

import sys

from PySide6.QtWidgets import QApplication

from sansi.service.service import Service
from sansi.ui.main_window import MainWindow
from sansi.ui.tasks import wait_for_tasks
from sansi.ui.workspace import Workspace


def run(demo: bool) -> int:
    application = QApplication(sys.argv[:1])
    with Service.demo() if demo else Service.open() as service:
        window = MainWindow(Workspace(service))
        window.show()
        status = application.exec()
        wait_for_tasks(10)
    return status
