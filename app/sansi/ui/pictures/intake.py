"""The three ways in: choosing, dropping and pasting."""

import mimetypes
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QEvent, QMimeData, QObject, QStandardPaths, Qt
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from sansi.i18n import tr
from sansi.pictures.files import read_picture
from sansi.ui.pictures.attachments import Attachments, Source

_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".gif")


def has_pictures(data: QMimeData) -> bool:
    """A word processor puts a picture of the copied text beside it, and a browser the address beside a picture."""
    text = data.text().strip()
    return bool(_files(data)) or (
        data.hasImage() and (not text or text.startswith(("http", "file:", "data:", "blob:")))
    )


class Intake(QObject):
    def __init__(self, pictures: Attachments, page: QWidget, *targets: QWidget) -> None:
        super().__init__(page)
        self._pictures, self._page = pictures, page
        for target in page, *targets:
            target.setAcceptDrops(True)
            target.installEventFilter(self)

    def choose(self) -> None:
        chooser = QFileDialog(self._page.window(), tr("ui_pictures.add"), fileMode=QFileDialog.FileMode.ExistingFiles)
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.setDirectory(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
        chooser.setNameFilter(f"{tr('ui_pictures.pictures')} ({' '.join(f'*{suffix}' for suffix in _SUFFIXES)})")
        chooser.filesSelected.connect(lambda names: self._attach(list(map(Path, names))))
        chooser.open()

    def take(self, data: QMimeData) -> None:
        if files := _files(data):
            self._attach(files)
        else:
            self._pictures.add([Source(partial(_as_png, QImage(data.imageData())))])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not has_pictures(event.mimeData()):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # After a move, the file manager would delete the original.
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self.take(event.mimeData())
        return True

    def _attach(self, files: list[Path]) -> None:
        self._pictures.add([Source(partial(read_picture, path), path) for path in files])


def _files(data: QMimeData) -> list[Path]:
    """Videos and other pictures too, so that they are shown as not checked. Any other file may be a backup."""
    paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
    return [
        path
        for path in paths
        if path.suffix.lower() in _SUFFIXES or (mimetypes.guess_type(path)[0] or "").startswith(("image/", "video/"))
    ]


def _as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
