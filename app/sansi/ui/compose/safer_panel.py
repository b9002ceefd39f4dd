from PySide6.QtCore import Signal

from sansi.check.verdict import Suggestion
from sansi.i18n import tr
from sansi.service.drafts import Draft
from sansi.ui.compose.draft_check import DraftCheck
from sansi.ui.compose.edits import edit_between
from sansi.ui.open_draft import is_written
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, add, row
from sansi.ui.widgets.text import clipped

_CONTEXT = 24
_PREVIEW = 90


class SaferPanel(Card):
    """The ways to say it with less risk: other words, fewer readers, or later."""

    reworded = Signal(object)
    narrowed = Signal()
    postponed = Signal()

    def __init__(self, check: DraftCheck) -> None:
        super().__init__(tone="info", gap=6, margin=14)
        self._check = check
        self._caption = Label(role="caption", tone="info")
        self._wording = Label()
        self._advice = Label(role="small")
        self._reword = Button(tr("ui_compose.use_wording"), self._take_wording)
        self._narrow = Button(tr("ui_compose.audience_friends"), self.narrowed.emit)
        self._postpone = Button(tr("ui_compose.remind"), self.postponed.emit)
        buttons = row(self._reword, self._narrow, self._postpone, STRETCH, gap=8)
        add(self.body, self._caption, self._wording, self._advice, 2, buttons)
        check.changed.connect(self._follow)
        self.hide()

    def _follow(self) -> None:
        check = self._check
        verdict, draft = check.verdict, check.draft
        # It stays through typing, so that the box does not jump; but its offers were for the draft as it was.
        self.setEnabled(bool(verdict))
        if not verdict:
            self.setVisible(not self.isHidden() and is_written(draft) and not check.error)
            return
        narrow = "narrow_audience" in verdict.advice and draft.audience in ("public", "followers")
        later = "post_later" in verdict.advice
        self._caption.setText(tr("ui_compose.safer_wording" if verdict.suggestion else "ui_compose.safer_way"))
        self._wording.say(preview(draft, verdict.suggestion) if verdict.suggestion else "")
        advice = [tr("verdict.advice_narrow_audience")] * narrow + [tr("verdict.advice_post_later")] * later
        self._advice.say(tr("verdict.between_sentences").join(advice))
        self._reword.setVisible(bool(verdict.suggestion))
        self._narrow.setVisible(narrow)
        self._postpone.setVisible(later)
        self.setVisible(bool(verdict.suggestion or advice))

    def _take_wording(self) -> None:
        if (verdict := self._check.verdict) and verdict.suggestion:
            self.reworded.emit(verdict.suggestion)


def preview(draft: Draft, suggestion: Suggestion) -> str:
    """The new text around what changes, and what becomes of the place tag."""
    lines = []
    if suggestion.text != draft.text:
        start = max(0, edit_between(draft.text, suggestion.text).start - _CONTEXT)
        start = start if len(suggestion.text) > _PREVIEW else 0
        lines.append("…" * (start > 0) + clipped(suggestion.text[start:], _PREVIEW))
    if suggestion.place != draft.place:
        key = "ui_compose.place_becomes" if suggestion.place else "ui_compose.place_dropped"
        lines.append(tr(key, place=clipped(suggestion.place, _CONTEXT)))
    return "\n".join(lines)
