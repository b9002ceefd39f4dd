"""Shows the results of long work as they come, without slowing the work."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from sansi.i18n import tr
from sansi.service.encoding import OnProgress

T = TypeVar("T")
Report = Callable[[int, int, str], None]  # Done, total and what is being done. It may raise, to end the work.

_LEAST_SECONDS = 1
_REST = 15  # After a look, the work gets this many times as long as the look took.


class Interim(Generic[T]):
    def __init__(
        self, look: Callable[[Callable[[], None]], T], report: Report, show: Callable[[T], None] | None
    ) -> None:
        """`look` sums up what is known so far, and calls the checkpoint that it is given now and then."""
        self._look = look
        self._report = report
        self._show = show
        self._due = 0.0

    def stage(self, name: str) -> OnProgress:
        def progress(done: int, total: int) -> None:
            def checkpoint() -> None:
                self._report(done, total, tr(f"audit.stage_{name}"))

            if self._show and (start := time.monotonic()) >= self._due and done < total:
                self._show(self._look(checkpoint))
                self._due = (end := time.monotonic()) + max(_LEAST_SECONDS, _REST * (end - start))
            checkpoint()

        return progress

    def checkpoint(self) -> None:
        self._report(0, 0, tr("audit.stage_summing"))
