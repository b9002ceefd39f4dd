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
    def __init__(self, report: Report, show: Callable[[T], None] | None) -> None:
        self._report = report
        self._show = show
        self._due = time.monotonic() + _LEAST_SECONDS

    def stage(self, name: str, look: Callable[[OnProgress], T] | None = None) -> OnProgress:
        """`look` sums up what is known so far. Its own progress only gives the work a chance to end."""

        def progress(done: int, total: int) -> None:
            def report(*_: int) -> None:
                self._report(done, total, tr(f"audit.stage_{name}"))

            if look and self._show and (start := time.monotonic()) >= self._due and done < total:
                self._show(look(report))
                self._due = (end := time.monotonic()) + max(_LEAST_SECONDS, _REST * (end - start))
            report()

        return progress
