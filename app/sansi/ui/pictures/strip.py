from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from sansi.i18n import tr
from sansi.ui.pictures.attachments import Attachment
from sansi.ui.pictures.thumbnail import SIDE, Thumbnail
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.layout import STRETCH, column, row
from sansi.ui.workspace import Workspace

_SCROLL_BAR = 14


class PictureStrip(QWidget):
    """The draft's pictures in one row, and the one click that covers all that was found in them."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._pictures = workspace, workspace.pictures
        self._thumbnails: dict[Attachment, Thumbnail] = {}
        content = QWidget()
        content.setObjectName("content")
        self._row = row(STRETCH, gap=6, on=content)
        self._row.setAlignment(Qt.AlignmentFlag.AlignTop)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QScrollArea.Shape.NoFrame)
        scroller.setWidget(content)
        scroller.setFixedHeight(SIDE + _SCROLL_BAR)
        scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._cover = Button(tr("ui_pictures.cover"), lambda: self._pictures.cover(*self._pictures.all), icon="hide")
        row(scroller, column(self._cover, _SCROLL_BAR, gap=0), on=self)
        self._pictures.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        attachments = self._pictures.all
        for gone in self._thumbnails.keys() - set(attachments):
            self._row.removeWidget(thumbnail := self._thumbnails.pop(gone))
            thumbnail.hide()
            thumbnail.deleteLater()
        for index, attachment in enumerate(attachments):
            if attachment not in self._thumbnails:
                thumbnail = self._thumbnails[attachment] = Thumbnail(attachment)
                thumbnail.clicked.connect(partial(self._open, attachment))
                self._row.insertWidget(index, thumbnail)
            self._thumbnails[attachment].follow(index + 1)
        self._cover.setVisible(any(each.can_cover for each in attachments))
        self.setVisible(bool(attachments))

    def _open(self, attachment: Attachment, *_: object) -> None:
        from sansi.ui.pictures.preview import PreviewDialog

        PreviewDialog(self.window(), self._workspace, attachment).open()
