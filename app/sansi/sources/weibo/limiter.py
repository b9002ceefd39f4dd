"""One pace and one daily budget for every request of every process."""

import math
import random
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from typing import Literal

from sansi.sources.weibo import clock
from sansi.sources.weibo.faults import Halted, Later

Purpose = Literal["friends", "background", "user", "confirm"]

WINDOW_REQUESTS = 3
WINDOW_SECONDS = 10
LEAST_GAP = 1
FRIENDS_BUDGET = 200
# Each purpose stops when the day's count of all requests gets here. So a sync leaves room for posting, and
# posting leaves room for reading the audience back and hiding the post.
BUDGETS: dict[Purpose, int] = {"friends": 1200, "background": 1400, "user": 1500, "confirm": 1550}
RESTS = (30, 60, 120, 900)  # After the first, second... rate limit in a row.
_LONGEST_REST = 24 * 3600
_PATIENCE: dict[Purpose, int] = {"friends": 300, "background": 300, "user": 45, "confirm": 150}
_POLL = 0.25


@dataclass
class Pace:
    """What the processes share."""

    day: str = ""
    spent: int = 0
    spent_on_friends: int = 0
    ends: list[float] = field(default_factory=list)  # When the latest requests ended.
    busy_until: float = 0
    rest_until: float = 0
    strikes: int = 0
    halt: str = ""  # The key of the text that says why.
    halt_url: str = ""


class Limiter:
    def __init__(self, pace: Callable[[], AbstractContextManager[Pace]]) -> None:
        """`pace` opens the shared state under a lock, and saves what was changed."""
        self._pace = pace

    @contextmanager
    def turn(self, purpose: Purpose, checkpoint: clock.Checkpoint, seconds: float) -> Iterator[None]:
        """Wait until one request may be sent, and keep all others back while it runs, for at most `seconds`."""
        checkpoint()
        while wait := self._take(purpose, seconds):
            # The jitter also lets what the user is waiting for go first.
            clock.wait(wait + (random.uniform(0.3, 1) if purpose in ("friends", "background") else 0), checkpoint)
        try:
            yield
        finally:
            with self._pace() as pace:
                pace.busy_until = 0
                pace.ends = [*pace.ends, clock.now()][-WINDOW_REQUESTS:]

    def succeeded(self) -> None:
        with self._pace() as pace:
            pace.strikes = 0

    def rest(self, at_least: float = 0) -> int:
        """Back off after a rate limit. Gives the number of those in a row."""
        with self._pace() as pace:
            seconds = max(RESTS[min(pace.strikes, len(RESTS) - 1)], min(at_least, _LONGEST_REST))
            pace.rest_until = clock.now() + seconds
            pace.strikes += 1
            return pace.strikes

    def halt(self, key: str, url: str) -> Halted:
        with self._pace() as pace:
            pace.halt, pace.halt_url = key, url
        return Halted(key, url=url)

    def halted(self) -> Halted | None:
        with self._pace() as pace:
            return _halted(pace)

    def resume(self) -> None:
        """Only ever at the user's word."""
        with self._pace() as pace:
            pace.halt, pace.halt_url, pace.strikes = "", "", 0

    def spent_today(self) -> int:
        with self._pace() as pace:
            return pace.spent if pace.day == clock.today() else 0

    def _take(self, purpose: Purpose, seconds: float) -> float:
        """Take the turn and give 0, or give the time to wait before trying again."""
        with self._pace() as pace:
            now = clock.now()
            if halted := _halted(pace):
                raise halted
            if pace.day != clock.today():
                pace.day, pace.spent, pace.spent_on_friends = clock.today(), 0, 0
            if pace.spent >= BUDGETS[purpose] or (purpose == "friends" and pace.spent_on_friends >= FRIENDS_BUDGET):
                raise Later("weibo.friends_budget" if purpose == "friends" else "weibo.budget")
            _forget_the_future(pace, now)
            if pace.rest_until - now > _PATIENCE[purpose]:
                raise Later("weibo.resting", minutes=math.ceil((pace.rest_until - now) / 60))
            if wait := _wait(pace, now):
                return wait
            pace.busy_until = now + seconds
            pace.spent += 1
            pace.spent_on_friends += purpose == "friends"
            return 0


def _halted(pace: Pace) -> Halted | None:
    return Halted(pace.halt, url=pace.halt_url) if pace.halt else None


def _forget_the_future(pace: Pace, now: float) -> None:
    """A clock that was set back must not keep Sansi waiting until it has caught up."""
    if pace.ends and (ahead := pace.ends[-1] - now) > 0:
        pace.ends = [end - ahead for end in pace.ends]
        pace.busy_until -= ahead
        pace.rest_until -= ahead


def _wait(pace: Pace, now: float) -> float:
    free = [now, pace.rest_until, min(pace.busy_until, now + _POLL)]
    if pace.ends:
        free.append(pace.ends[-1] + LEAST_GAP)
    if len(pace.ends) >= WINDOW_REQUESTS:
        free.append(pace.ends[0] + WINDOW_SECONDS)
    return max(free) - now
