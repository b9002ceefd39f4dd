"""The check of the whole post: the draft's, joined with those of its pictures."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from sansi.check.verdict import Verdict
from sansi.pictures.post import with_pictures
from sansi.ui.compose.draft_check import DraftCheck
from sansi.ui.open_draft import is_written
from sansi.ui.pictures.attachments import Attachments


class PostCheck(QObject):
    changed = Signal()

    def __init__(self, text: DraftCheck, pictures: Attachments) -> None:
        super().__init__(text)
        self.text, self.pictures = text, pictures
        self._then: Callable[[], object] | None = None
        text.changed.connect(self._follow_text)
        pictures.changed.connect(self._follow)
        pictures.edited.connect(self._call_off)

    @property
    def is_empty(self) -> bool:
        return not is_written(self.text.draft) and not self.pictures.all

    @property
    def is_reading_pictures(self) -> bool:
        return not all(each.verdict for each in self.pictures.all)

    @property
    def verdict(self) -> Verdict | None:
        """Only once every part has one."""
        has_text = self.text.verdict or not is_written(self.text.draft)
        return self.so_far if has_text and not self.is_reading_pictures else None

    @property
    def so_far(self) -> Verdict | None:
        """Of the parts that have been checked. It may not be shown as an all-clear."""
        verdicts = [each.verdict for each in self.pictures.all]
        if not (checked := next(filter(None, verdicts), None)):
            return self.text.verdict
        nothing = Verdict(1, 1, 0, coverage=checked.coverage)
        return with_pictures(
            self.text.verdict or nothing, [each or nothing for each in verdicts], self.text.draft.audience
        )

    @property
    def is_about_pictures(self) -> bool:
        """Whether they, and not the text, decide the verdict."""
        whole, text = self.so_far, self.text.verdict
        return bool(whole and text and (whole.grade, whole.level) != (text.grade, text.level))

    @property
    def is_waited_for(self) -> bool:
        return self._then is not None

    def check_then(self, then: Callable[[], object]) -> None:
        """If the draft, a picture or the account changes before the answer, `then` is not called."""

        def after_the_text() -> None:
            if self.pictures.all == pictures:
                self._then = then
                self._follow()

        pictures = list(self.pictures.all)
        if is_written(self.text.draft):
            self.text.check_then(after_the_text)
        else:
            after_the_text()

    def _follow_text(self) -> None:
        if not self.text.verdict:
            self._call_off()
        self.pictures.follow_audience(self.text.draft.audience)
        self._follow()

    def _call_off(self) -> None:
        self._then = None

    def _follow(self) -> None:
        then = self._then if self.text.error or not self.is_reading_pictures else None
        if then:
            self._call_off()
        self.changed.emit()
        if then:
            then()
