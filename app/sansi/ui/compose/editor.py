from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLineEdit

from sansi.check.verdict import Verdict
from sansi.i18n import tr
from sansi.service.drafts import Draft
from sansi.ui.compose.draft_box import DraftBox
from sansi.ui.theme import restyle
from sansi.ui.verdict.manner import findings_to_show, manner_of
from sansi.ui.widgets.avatar import Avatar
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.choice import Choice
from sansi.ui.widgets.glyph import Glyph
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add, column, row
from sansi.ui.widgets.rule import Rule
from sansi.ui.widgets.text import clipped
from sansi.ui.workspace import Workspace

_AUDIENCES = ("public", "followers", "friends", "self")
_PLACE_LENGTH = 200


class Editor(Card):
    """The text, its place tag and its audience, with `extras` under the text and a `footer` that never moves."""

    edited = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(gap=10, margin=16)
        self._workspace = workspace
        self._rewrites: list[tuple[str, str]] = []  # The place tag before and after each.
        self._revision = 0
        self.box = DraftBox()
        self.place = QLineEdit(placeholderText=tr("ui_compose.place"), maxLength=_PLACE_LENGTH)
        self.place.setAcceptDrops(False)
        self.place.setAccessibleName(tr("ui_compose.place"))
        self.place.setProperty("kind", "bare")
        audiences = {each: tr(f"ui_compose.audience_{each}") for each in _AUDIENCES}
        self.audience = Choice(tr("ui_compose.audience"), audiences, "public", lambda _: self.edited.emit())
        self.extras = column()
        self.footer = row(gap=4)
        self._avatar = Avatar(26)
        self._author = Label(role="muted")
        self._pin = Glyph("place", size=16)
        self._count = Label(role="small", wrap=False)
        self._undo = Button(tr("ui_compose.undo"), self.box.undo, "quiet", icon="undo")
        heading = row(self._avatar, self._author, self.audience, gap=8)
        heading.setStretchFactor(self._author, 1)
        below = row(self._pin, self.place, self._undo, self._count, gap=4)
        below.addStrut(32)
        add(self.body, heading, self.box, self.extras, below, Rule(), self.footer)
        self.body.setStretchFactor(self.box, 1)
        self._undo.hide()
        self.box.installEventFilter(self)
        self.box.textChanged.connect(self._follow_undo)
        self.box.edited.connect(self._after_typing)
        self.box.refused.connect(workspace.report)
        self.place.textEdited.connect(self._after_typing)
        workspace.data_changed.connect(self._show_author)
        self._show_author()

    @property
    def draft(self) -> Draft:
        return Draft(self.box.text, self.place.text(), self.audience.currentData())

    def load(self, draft: Draft) -> None:
        """Another draft altogether: undo does not lead back from it."""
        self._rewrites, self._revision = [], 0
        self.place.setText(draft.place)
        self.audience.select(draft.audience)
        self.box.setPlainText(draft.text)
        self.box.moveCursor(QTextCursor.MoveOperation.End)
        self._after_typing()

    def rewrite(self, text: str, place: str) -> None:
        """Undo brings back both the text and the place tag."""
        self._rewrites[self._revision :] = [(self.place.text(), place)]
        self._revision += 1
        self.place.setText(place)
        self.box.rewrite(text, self._revision)
        self._after_typing()
        self._undo.show()
        self.box.setFocus()

    def choose_audience(self, audience: str) -> None:
        self.audience.select(audience)
        self.edited.emit()

    def mark(self, verdict: Verdict | None) -> None:
        if verdict:
            # The pieces of an exposure are mild alone, and as grave as the verdict together.
            least = verdict.grade if verdict.exposures else 0
            self.box.underlines.replace(
                [replace(each, grade=max(each.grade, least)) for each in findings_to_show(verdict)]
            )
        if verdict and any(finding.in_place for finding in verdict.findings):
            manner = manner_of(verdict)
            self._pin.change(manner.icon, manner.tone)
        else:
            self._pin.change("place", "neutral")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            restyle(self, focused=event.type() == QEvent.Type.FocusIn)
        return False

    def _follow_undo(self) -> None:
        if (revision := self.box.revision) != self._revision:
            undone = revision < self._revision
            self.place.setText(self._rewrites[revision][0] if undone else self._rewrites[revision - 1][1])
            self._revision = revision
            self._after_typing()

    def _after_typing(self) -> None:
        self._undo.hide()
        self._count.setText(tr("ui_compose.count", count=len(self.box.text)) if self.box.text else "")
        self.edited.emit()

    def _show_author(self) -> None:
        account = self._workspace.overview.current
        name = account.name if account else ""
        self._avatar.show_name(name)
        self._author.setText(tr("ui_compose.posting_as", name=clipped(name, 20)) if name else tr("ui_compose.draft"))
