from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from sansi.check import explain
from sansi.errors import InputError
from sansi.i18n import tr
from sansi.ui.audit.choosing import choose_file
from sansi.ui.pictures.attachments import Attachment
from sansi.ui.pictures.canvas import Canvas
from sansi.ui.pictures.painting import state_of
from sansi.ui.tasks import run_once
from sansi.ui.tokens import MARGIN
from sansi.ui.verdict.quote import Quote
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.dialog import Dialog
from sansi.ui.widgets.glyph import Glyph
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, add, clear, column, row
from sansi.ui.widgets.scroller import Scroller
from sansi.ui.workspace import Workspace

_WIDTH, _SIDE_WIDTH, _GAP = 940, 270, 20
_MOST_QUOTES = 30


class PreviewDialog(Dialog):
    """One picture, large, with what was found in it."""

    def __init__(self, parent: QWidget, workspace: Workspace, attachment: Attachment) -> None:
        pictures = workspace.pictures
        super().__init__(parent, tr("pictures.number", number=pictures.all.index(attachment) + 1), width=_WIDTH)
        self._workspace, self._attachment = workspace, attachment
        height = min(560, parent.height() - 190)
        self._canvas = Canvas(_WIDTH - 2 * MARGIN - _SIDE_WIDTH - _GAP, height)
        self._frame = QScrollArea(alignment=Qt.AlignmentFlag.AlignCenter)
        self._frame.setFrameShape(QScrollArea.Shape.NoFrame)
        self._frame.setWidget(self._canvas)
        self._frame.setFixedHeight(height)
        self._glyph, self._state, self._notes = Glyph("neutral"), Label(role="strong"), Label(role="muted")
        self._findings = column(gap=10)
        heading = row(self._glyph, self._state, gap=8)
        heading.setStretchFactor(self._state, 1)
        side = Scroller(heading, self._notes, self._findings, STRETCH)
        side.setFixedSize(_SIDE_WIDTH, height)
        add(self.body, row(self._frame, side, gap=_GAP))
        self.cancel.setText(tr("ui.close"))
        self.buttons.insertWidget(
            0, Button(tr("ui_pictures.remove"), partial(pictures.remove, attachment), "quiet", icon="delete")
        )
        self._uncover = self.add_action(tr("ui_pictures.uncover"), partial(pictures.uncover, attachment), "plain")
        self._save = self.add_action(tr("ui_pictures.save"), self._choose_where, "plain")
        self._cover = self.add_action(tr("ui_pictures.cover"), partial(pictures.cover, attachment))
        pictures.changed.connect(self._follow)
        self._follow()
        QTimer.singleShot(0, self, self._scroll_to_a_finding)

    def _follow(self) -> None:
        attachment = self._attachment
        if attachment not in self._workspace.pictures.all:
            self.reject()
            return
        self._canvas.show_version(attachment.shown)
        tone, icon, words = state_of(attachment)
        self._glyph.change(icon, tone)
        self._state.setText(words)
        self._state.set_tone(tone)
        clear(self._findings)
        notes = []
        if verdict := attachment.verdict:
            main = explain.main_finding(verdict)
            notes += [each.reason for each in verdict.unchecked]
            notes += [explain.describe_rule(main)] if main and main.rule else []
            notes += [tr("ui_pictures.look_yourself")] * bool(attachment.copy or not notes)
            for finding in sorted(verdict.findings, key=lambda each: -each.grade)[:_MOST_QUOTES]:
                add(
                    self._findings,
                    Quote(explain.describe_finding(finding), explain.describe_sight(finding), finding.category),
                )
        self._notes.say("\n\n".join(notes))
        self._cover.setVisible(attachment.can_cover)
        for button in self._uncover, self._save:
            button.setVisible(bool(attachment.copy))

    def _scroll_to_a_finding(self) -> None:
        version = self._attachment.shown
        if version.outlines:
            top = min(y for outline in version.outlines for _, y in outline) * self._canvas.height() / version.size[1]
            self._frame.ensureVisible(0, round(top), 0, self._frame.height() // 2)

    def _choose_where(self) -> None:
        path = self._attachment.source.path
        choose_file(self, f"{path.stem if path else 'picture'}-covered.{self._attachment.shown.extension}", self._write)

    def _write(self, path: Path) -> None:
        data, originals = self._attachment.shown.data, [each.source.path for each in self._workspace.pictures.all]

        def write() -> None:
            try:
                if path.exists() and any(each and each.exists() and each.samefile(path) for each in originals):
                    raise InputError("ui_pictures.not_over_original")
                path.write_bytes(data)
            except OSError as error:
                raise InputError("cli.file_error", name=path, cause=error.strerror) from None

        run_once(self, write, lambda _: self.problem.tell(tr("ui_pictures.saved", path=path), "clear"), self.show_error)
