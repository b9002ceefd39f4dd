"""Fixes many posts at the limiter's pace. The queue lies in the store, so it goes on after a stop or a crash."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sansi.audit.graded import GradedPost
from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.service.fixing import Action, Fixing, NotDone
from sansi.service.jobs import Job
from sansi.service.kept_lease import KeptLease
from sansi.service.service import Service
from sansi.sources.ids import is_number
from sansi.sources.weibo.faults import Later, Uncertain
from sansi.sources.weibo.limiter import BUDGETS, WINDOW_REQUESTS, WINDOW_SECONDS

_QUEUE = "fixing/queue"
_REQUESTS = 3  # For one post: fetch it, change it, and read it back. Deleting takes one more for each picture.
_WAIT_SECONDS = 300


class Plan(NamedTuple):
    """What the user is asked to confirm."""

    action: Action
    posts: Sequence[GradedPost]
    without_id: int  # Chosen too, but Weibo cannot be asked about them.
    seconds: float
    days: int  # More than one if the daily budget runs out.


@dataclass
class Queue:
    waiting: list[tuple[Action, int]] = field(default_factory=list)
    done: list[tuple[Action, int]] = field(default_factory=list)
    skipped: list[tuple[int, str, dict[str, object]]] = field(default_factory=list)  # With the error's key and values.
    doubtful: int = 0  # The post on which Weibo's answer was last unclear.

    @property
    def total(self) -> int:
        return len(self.waiting) + len(self.done) + len(self.skipped)

    def reasons(self) -> dict[str, list[int]]:
        """The skipped posts, by why."""
        reasons: dict[str, list[int]] = {}
        for key, error, values in self.skipped:
            reasons.setdefault(tr(error, **values), []).append(key)
        return reasons


def can_take(action: Action, each: GradedPost) -> bool:
    if action == "hide":
        return each.readable
    return not each.post.gone and (action == "delete" or not each.readable)


def seconds_for(posts: int) -> float:
    return posts * _REQUESTS * WINDOW_SECONDS / WINDOW_REQUESTS


class Batch:
    def __init__(self, service: Service, account_id: str | None = None) -> None:
        self._service = service
        self._fixing = Fixing(service, account_id)
        self._account = self._fixing.account
        self.name = f"fixing/{self._account.key}"  # Of its job.

    def plan(self, action: Action, posts: Sequence[GradedPost]) -> Plan:
        """It sends and stores nothing."""
        fitting = [each for each in posts if can_take(action, each)]
        known = [each for each in fitting if is_number(each.post.id)]
        requests = len(known) * _REQUESTS + min(self._service.sign_in.limiter.spent_today(), BUDGETS["background"])
        days = math.ceil(requests / BUDGETS["background"])
        return Plan(action, known, len(fitting) - len(known), seconds_for(len(known)), days)

    def queue(self) -> Queue:
        return Queue(**self._account.values.get(_QUEUE, {}))

    def start(self, action: Action, keys: Sequence[int]) -> Job:
        """Only after the user has confirmed. They go before any that still wait."""

        def add(queue: Queue) -> None:
            if not queue.waiting:
                queue.done, queue.skipped = [], []
            new = dict.fromkeys(keys)
            queue.waiting = [(action, key) for key in new] + [item for item in queue.waiting if item[1] not in new]

        self._change(add)
        return self.resume()

    def resume(self) -> Job:
        job = self._service.jobs.start(self.name, self._work, again=True)
        job.resume()
        return job

    def stop(self) -> None:
        """Drop all that wait. What is done stays done."""
        if job := self._service.jobs.get(self.name):
            job.cancel()
        self._change(lambda queue: queue.waiting.clear())

    def dismiss(self) -> None:
        """Forget a batch that has ended."""
        if not self.queue().waiting:
            self._account.values.delete(_QUEUE)

    def _work(self, job: Job) -> None:
        with KeptLease(self._service.store, self.name) as lease:

            def checkpoint() -> None:
                job.checkpoint()
                if not lease.hold():
                    raise SansiError("fixing.elsewhere")

            while (queue := self.queue()).waiting:
                job.report(done := queue.total - len(queue.waiting), queue.total)
                try:
                    self._take_next(queue, checkpoint)
                except Later:
                    job.report(done, queue.total, tr("fixing.resting"))
                    job.sleep(_WAIT_SECONDS)

    def _take_next(self, queue: Queue, checkpoint: Callable[[], None]) -> None:
        action, key = queue.waiting[0]
        problem: SansiError | None = None
        try:
            with self._service.sign_in.connection(self._account.id, "background", checkpoint) as connection:
                self._fixing.fix_through(connection, action, key)
        except NotDone as error:
            problem = error
        except Uncertain as error:
            # It may be a block, so the batch stops. If the same post does it again, the fault is that post's.
            if queue.doubtful != key:
                self._change(lambda now: setattr(now, "doubtful", key))
                raise
            problem = error

        def settle(now: Queue) -> None:
            now.waiting, now.doubtful = [item for item in now.waiting if tuple(item) != (action, key)], 0
            if problem:
                now.skipped.append((key, problem.key, problem.values))
            else:
                now.done.append((action, key))

        self._change(settle)

    def _change(self, change: Callable[[Queue], object]) -> None:
        with self._service.store.database.write():
            queue = self.queue()
            change(queue)
            self._account.values.set(_QUEUE, vars(queue))
