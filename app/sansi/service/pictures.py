"""Checks pictures and makes copies of them. The libraries and the networks load when the first one arrives."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from threading import Lock
from typing import TYPE_CHECKING

from cachetools import LRUCache

from sansi.account import Audience
from sansi.check.verdict import Verdict
from sansi.pictures.limits import MAX_PICTURES, PictureError, refuse_too_many
from sansi.pictures.post import with_pictures

if TYPE_CHECKING:
    from sansi.check.checker import Checker
    from sansi.pictures.judging import Checked
    from sansi.pictures.scan import Scan

_COVER_ROUNDS = 3


@dataclass(frozen=True, slots=True)
class Covered:
    data: bytes
    extension: str
    checked: "Checked"  # The check of the copy itself.


class Pictures:
    """Every call may block for seconds, except on a picture that was checked lately. None holds up a text's check."""

    def __init__(self) -> None:
        self._scans: LRUCache[bytes, Scan] = LRUCache(3 * MAX_PICTURES)
        self._lock = Lock()  # One at a time: a scan uses every core, and may need hundreds of megabytes.

    def check(
        self, data: bytes, checker: "Checker", audience: Audience = "public", time: datetime | None = None
    ) -> "Checked":
        """A file that cannot be read is no error: its verdict says that it was not checked."""
        from sansi.pictures.judging import judge

        return judge(self._scan(data), checker, audience, time)

    def check_post(
        self,
        draft: Verdict,
        pictures: Sequence[bytes],
        checker: "Checker",
        audience: Audience = "public",
        time: datetime | None = None,
    ) -> Verdict:
        refuse_too_many(len(pictures))
        verdicts = [self.check(data, checker, audience, time).verdict for data in pictures]
        return with_pictures(draft, verdicts, audience)

    def cover(
        self, data: bytes, checker: "Checker", audience: Audience = "public", time: datetime | None = None
    ) -> Covered:
        """What the check of the copy still finds is covered too. A `PictureError` if the file cannot be opened."""
        from sansi.pictures.copies import copy_of

        covers = self.check(data, checker, audience, time).outlines
        for _ in range(_COVER_ROUNDS):
            copy, extension = copy_of(data, covers)
            checked = self.check(copy, checker, audience, time)
            if not checked.outlines:
                break
            covers += checked.outlines
        return Covered(copy, extension, checked)

    def without_metadata(self, data: bytes) -> bytes:
        from sansi.pictures.copies import copy_of

        return copy_of(data).data

    def preview(self, data: bytes, most: tuple[int, int]) -> bytes:
        """A JPEG of at most that width and height. Empty for a file that cannot be shown: its check says why."""
        from sansi.pictures.copies import preview_of

        try:
            return preview_of(data, most)
        except PictureError:
            return b""

    def _scan(self, data: bytes) -> "Scan":
        from sansi.pictures.scan import Scan, scan

        key = sha256(data).digest()
        with self._lock:
            if key not in self._scans:
                try:
                    self._scans[key] = scan(data)
                except Exception as error:  # The other pictures still get their answer, and this one a new try.
                    return Scan(problem=PictureError("pictures.failed", kind=type(error).__name__))
            return self._scans[key]
