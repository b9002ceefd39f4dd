from PySide6.QtGui import QFocusEvent

from sansi.check.verdict import Suggestion
from sansi.i18n import tr
from sansi.ui.compose.actions import Actions
from sansi.ui.compose.draft_check import DraftCheck
from sansi.ui.compose.editor import Editor
from sansi.ui.compose.outbox_banner import OutboxBanner
from sansi.ui.compose.reminders import Reminders
from sansi.ui.compose.safer_panel import SaferPanel
from sansi.ui.compose.samples import Samples
from sansi.ui.compose.unsaved_banner import UnsavedBanner
from sansi.ui.compose.verdict_panel import VerdictPanel
from sansi.ui.learning.draft_controls import DraftControls
from sansi.ui.pictures.intake import Intake
from sansi.ui.pictures.post_check import PostCheck
from sansi.ui.pictures.strip import PictureStrip
from sansi.ui.reach.entry import ReachEntry
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.layout import STRETCH, add, column, row
from sansi.ui.widgets.page import Page
from sansi.ui.widgets.scroller import Scroller
from sansi.ui.workspace import Workspace


class ComposePage(Page):
    """The draft on the left, and in `side` what there is to say about it. Further panels follow `check`."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("ui.page_compose"))
        self._open_draft = workspace.open_draft
        self.check = DraftCheck(workspace, self)
        self.post_check = PostCheck(self.check, workspace.pictures)
        self.editor = Editor(workspace)
        self.safer = SaferPanel(self.check)
        self.verdict_panel = VerdictPanel(self.post_check)
        self.side = Scroller(self.verdict_panel, ReachEntry(workspace, self.check), STRETCH)
        self.side.setMinimumWidth(290)
        self.side.setMaximumWidth(460)
        actions = Actions(workspace, self.editor, self.post_check)
        intake = Intake(workspace.pictures, self, self.editor.box.viewport())
        self.editor.footer.insertWidget(0, Button.of_icon("picture", tr("ui_pictures.add"), intake.choose))
        reminders = Reminders(workspace)
        writing = column(self.editor, UnsavedBanner(workspace))
        writing.setStretchFactor(self.editor, 1)
        columns = row(writing, self.side, gap=16)
        columns.setStretch(0, 4)
        columns.setStretch(1, 3)
        add(self.editor.extras, PictureStrip(workspace), self.safer)
        add(self.verdict_panel.view.controls, DraftControls(workspace, self.post_check))
        add(self.header, reminders.button)
        if workspace.demo:
            add(self.body, Samples(lambda text: self.editor.rewrite(text, "")))
        add(self.body, reminders, OutboxBanner(workspace), columns)
        self.body.setStretchFactor(columns, 1)

        self.editor.edited.connect(self._take_edit)
        self.editor.box.copied.connect(self.check.check)
        self.editor.box.pasted_pictures.connect(intake.take)
        self.check.screened.connect(self.editor.box.underlines.add)
        self.check.changed.connect(self._mark)
        self.safer.reworded.connect(self._reword)
        self.safer.narrowed.connect(self._narrow)
        self.safer.postponed.connect(actions.remind)
        self._open_draft.replaced.connect(self._load)
        self._load()
        reminders.follow()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.editor.box.setFocus()  # A focus proxy would be a second stop for Tab.

    def _take_edit(self) -> None:
        self._open_draft.edit(self.editor.draft)
        self.check.follow(self.editor.draft)

    def _load(self) -> None:
        self.editor.load(self._open_draft.draft)
        self.check.check()

    def _mark(self) -> None:
        self.editor.mark(self.check.verdict)

    def _reword(self, suggestion: Suggestion) -> None:
        self.editor.rewrite(suggestion.text, suggestion.place)
        self.check.check()

    def _narrow(self) -> None:
        self.editor.choose_audience("friends")
        self.editor.box.setFocus()
