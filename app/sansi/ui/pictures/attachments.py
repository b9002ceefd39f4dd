"""The pictures of the open draft. They outlive the compose page, and are never stored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from sansi.account import Audience
from sansi.check.verdict import Unchecked, Verdict
from sansi.errors import InputError, SansiError
from sansi.pictures.limits import MAX_PICTURES
from sansi.ui.tasks import Task

if TYPE_CHECKING:
    from sansi.pictures.judging import Checked
    from sansi.pictures.shapes import Outline
    from sansi.ui.workspace import Workspace

_PREVIEW = 1200, 12_000


class Source(NamedTuple):
    read: Callable[[], bytes]  # Called off the interface thread.
    path: Path | None = None


@dataclass(eq=False)
class Version:
    """The picture as it was attached, or its covered copy."""

    data: bytes = b""
    extension: str = ""
    preview: QImage = field(default_factory=QImage)
    verdict: Verdict | None = None
    size: tuple[int, int] = (0, 0)
    outlines: tuple["Outline", ...] = ()

    def take(self, checked: "Checked") -> "Version":
        self.verdict, self.size, self.outlines = checked.verdict, checked.size, checked.outlines
        return self


@dataclass(eq=False)
class Attachment:
    source: Source
    original: Version | None = None  # Until it has been read.
    copy: Version | None = None
    wants_cover: bool = False
    outdated: bool = True

    @property
    def shown(self) -> Version:
        return self.copy or self.original or Version()

    @property
    def verdict(self) -> Verdict | None:
        return None if self.wants_cover else self.shown.verdict

    @property
    def can_cover(self) -> bool:
        verdict = self.verdict
        return not self.copy and bool(verdict and verdict.findings)


class Attachments(QObject):
    """One step of work runs at a time, apart from the text's checks: reading first, then covering, then checking."""

    changed = Signal()
    edited = Signal()  # What would be sent is no longer the same.

    def __init__(self, workspace: "Workspace") -> None:
        super().__init__(workspace)
        self.all: list[Attachment] = []
        self._workspace = workspace
        self._audience: Audience = "public"
        self._task = Task(self)
        workspace.account_changed.connect(self._start_over)
        workspace.data_changed.connect(self._check_again)
        workspace.settings_changed.connect(self._check_again)

    @property
    def data(self) -> list[bytes]:
        return [each.shown.data for each in self.all]

    def add(self, sources: Sequence[Source]) -> None:
        room = MAX_PICTURES - len(self.all)
        if len(sources) > room:
            self._workspace.report(InputError("ui_pictures.too_many", limit=MAX_PICTURES, count=len(sources) - room))
        self.all += map(Attachment, sources[:room])
        self._after_edit()

    def remove(self, *attachments: Attachment) -> None:
        self.all = [each for each in self.all if each not in attachments]
        self._after_edit()

    def cover(self, *attachments: Attachment) -> None:
        for each in attachments:
            each.wants_cover |= each.can_cover
        self._after_edit()

    def uncover(self, attachment: Attachment) -> None:
        attachment.copy, attachment.outdated = None, True
        attachment.shown.verdict = None
        self._after_edit()

    def follow_audience(self, audience: Audience) -> None:
        if audience != self._audience:
            self._audience = audience
            self._start_over()

    def _start_over(self) -> None:
        self._task.cancel()
        for each in self.all:
            each.shown.verdict = None
        self._check_again()

    def _check_again(self) -> None:
        for each in self.all:
            each.outdated = True
        if self.all:
            self._go_on()

    def _after_edit(self) -> None:
        self.edited.emit()
        self._go_on()

    def _go_on(self) -> None:
        if not self._task.busy:
            self._start_step()
        self.changed.emit()

    def _start_step(self) -> None:
        if each := next((each for each in self.all if not each.original), None):
            self._task.run(
                partial(self._read, each.source), partial(self._after_reading, each), partial(self._drop, each)
            )
        elif each := next((each for each in self.all if each.wants_cover), None):
            cover = partial(self._cover, each.shown.data, self._audience)
            self._task.run(cover, partial(self._after_covering, each), partial(self._not_covered, each))
        elif each := next((each for each in self.all if each.outdated or not each.verdict), None):
            each.outdated, version = False, each.shown
            check = partial(self._check, version.data, self._audience)
            self._task.run(check, partial(self._after_checking, version), partial(self._not_checked, version))

    def _read(self, source: Source) -> Version:
        try:
            data = source.read()
        except OSError as error:
            raise InputError("cli.file_error", name=source.path, cause=error.strerror) from None
        return Version(data, preview=self._preview(data))

    def _check(self, data: bytes, audience: Audience) -> "Checked":
        return self._workspace.service.pictures.check(data, self._workspace.checker(), audience)

    def _cover(self, data: bytes, audience: Audience) -> Version:
        covered = self._workspace.service.pictures.cover(data, self._workspace.checker(), audience)
        return Version(covered.data, covered.extension, self._preview(covered.data)).take(covered.checked)

    def _preview(self, data: bytes) -> QImage:
        return QImage.fromData(self._workspace.service.pictures.preview(data, _PREVIEW))

    def _after_reading(self, attachment: Attachment, version: Version) -> None:
        attachment.original = version
        self._go_on()

    def _drop(self, attachment: Attachment, error: SansiError) -> None:
        self._workspace.report(error)
        self.remove(attachment)

    def _after_covering(self, attachment: Attachment, version: Version) -> None:
        attachment.copy, attachment.wants_cover = version, False
        self._go_on()

    def _not_covered(self, attachment: Attachment, error: SansiError) -> None:
        attachment.wants_cover = False
        self._workspace.report(error)
        self._after_edit()

    def _after_checking(self, version: Version, checked: "Checked") -> None:
        version.take(checked)
        self._go_on()

    def _not_checked(self, version: Version, error: SansiError) -> None:
        version.verdict = Verdict(1, 1, 0, holds=True, unchecked=(Unchecked(0, str(error)),))
        self._go_on()
