"""Asking where to save."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget


def choose_file(near: QWidget, name: str, then: Callable[[Path], object]) -> None:
    chooser = _chooser(near, then)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(Path(name).suffix[1:])
    chooser.selectFile(name)
    chooser.open()


def choose_folder(near: QWidget, then: Callable[[Path], object]) -> None:
    chooser = _chooser(near, then)
    chooser.setFileMode(QFileDialog.FileMode.Directory)
    chooser.open()


def _chooser(near: QWidget, then: Callable[[Path], object]) -> QFileDialog:
    chooser = QFileDialog(near.window())
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    chooser.setDirectory(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DownloadLocation))
    chooser.fileSelected.connect(lambda name: then(Path(name)))
    return chooser
