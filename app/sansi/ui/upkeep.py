"""What an open window does unasked: loads the models, encodes stored posts, and syncs when that is due."""

import gc

from PySide6.QtCore import QObject, Qt, QTimer

from sansi.ui.device_watch import report_gpu_failures
from sansi.ui.tasks import Task, run_once
from sansi.ui.workspace import Workspace

_ASK_EVERY_MS = 10 * 60_000
_WARM_UP = "下周去旅行，有事打电话"


def load_screen(workspace: Workspace) -> None:
    """Before the window shows: unlike the full model, jieba and fastText hold the interpreter while they load."""
    run_once(workspace, lambda: workspace.service.draft_checker().screen(_WARM_UP), lambda _: None, workspace.report)


class Upkeep(QObject):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._syncing = Task(self)
        self._timer = QTimer(self, interval=_ASK_EVERY_MS, timerType=Qt.TimerType.VeryCoarseTimer)
        self._timer.timeout.connect(self._sync_if_due)
        workspace.data_changed.connect(self._sync_if_due)
        report_gpu_failures(workspace)
        run_once(self, self._warm_up, lambda _: self._sync_if_due(), workspace.report)

    def _warm_up(self) -> None:
        self._workspace.checker().check(_WARM_UP)
        gc.freeze()  # A full collection over all that has been loaded would stop the window for several frames.
        self._workspace.service.encoding.start()

    def _sync_if_due(self) -> None:
        account, service = self._workspace.overview.current, self._workspace.service
        if not account or account.sign_in != "signed_in":
            self._timer.stop()
            return
        self._timer.start()
        self._syncing.run(
            lambda: service.sync.due(account.id) and service.sync.start(account.id),
            lambda _: None,
            self._workspace.report,
        )
