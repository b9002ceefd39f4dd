"""Encodes the stored posts, so that checks can find them: in the background, or while the caller waits."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from sansi.account import Post
from sansi.check import devices
from sansi.check.reading import Reading
from sansi.service.jobs import Job
from sansi.store.account import StoredAccount
from sansi.store.errors import StoreError

if TYPE_CHECKING:
    from sansi.service.service import Service

ENCODING = "encoding"  # The name of the job and of its lease.
_LEASE_SECONDS = 15
_POLL_SECONDS = 0.5

OnProgress = Callable[[int, int], None]


def read_posts(posts: Sequence[Post]) -> Sequence[Reading]:
    from sansi.check.reader import shared_reader

    return shared_reader().read_posts(posts)


class Encoding:
    def __init__(self, service: "Service") -> None:
        self._service = service
        self._wanted = False

    def start(self) -> None:
        """Encode in the background from now on, whenever posts wait. For front ends that stay open."""
        self._wanted = True
        self.wake()

    def wake(self) -> None:
        """Call it after storing posts. It does nothing before `start`."""
        if self._wanted and not all(account.index.is_complete(everything=True) for account in self._service.accounts()):
            self._service.jobs.start(ENCODING, self._in_background, again=True)

    def wait(
        self, account_id: str | None = None, *, everything: bool = False, progress: OnProgress | None = None
    ) -> None:
        """Return once all that a check needs is encoded; with `everything`, all that an audit needs."""
        if account := self._service.account(account_id):
            self._encode(lambda: [account], everything, progress or (lambda done, total: None), time.sleep)

    def _in_background(self, job: Job) -> None:
        self._encode(self._current_first, True, job.report, job.sleep)

    def _current_first(self) -> list[StoredAccount]:
        current = self._service.account()
        return sorted(self._service.accounts(), key=lambda account: not current or account.key != current.key)

    def _encode(
        self,
        accounts: Callable[[], list[StoredAccount]],
        everything: bool,
        progress: OnProgress,
        sleep: Callable[[float], None],
    ) -> None:
        def count() -> int:
            return sum(account.index.unread(everything=everything) for account in accounts())

        if not (total := count()):
            return
        done = 0
        lease = self._service.store.lease(ENCODING, _LEASE_SECONDS)
        try:
            while account := _most_urgent(accounts(), everything):
                if done >= total:  # More have arrived.
                    total = done + count()
                progress(done, total)
                if lease.acquire():
                    batch = account.index.next_unread(devices.current().posts_at_once, everything=everything)
                    account.index.encode(batch, read_posts)
                    done += len(batch)
                else:
                    sleep(_POLL_SECONDS)
                    done = max(done, total - count())
        finally:
            with suppress(StoreError):  # It lapses by itself.
                lease.release()
        progress(total, total)


def _most_urgent(accounts: list[StoredAccount], everything: bool) -> StoredAccount | None:
    for wide in (False, everything):
        for account in accounts:
            if not account.index.is_complete(everything=wide):
                return account
    return None
