"""Follows the device that runs the model."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from sansi.check import devices
from sansi.ui.tasks import on_interface_thread
from sansi.ui.workspace import Workspace


def on_device_change(owner: QObject, function: Callable[[], object]) -> None:
    stop = devices.listen(lambda: on_interface_thread(owner, function))
    owner.destroyed.connect(lambda: stop())


def report_gpu_failures(workspace: Workspace) -> None:
    def report() -> None:
        if failure := devices.current().take_new_failure():
            workspace.report(failure)

    on_device_change(workspace, report)
