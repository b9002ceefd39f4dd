"""The time that the client paces itself by. Tests replace `now` and `sleep`, and so never wait."""

import time
from collections.abc import Callable
from datetime import datetime

from sansi.account import BEIJING

# Called before each request and all through a wait. It pauses the work by blocking, and ends it by raising.
Checkpoint = Callable[[], None]

_SLICE = 0.25


def now() -> float:
    return time.time()


def sleep(seconds: float) -> None:
    time.sleep(seconds)


def wait(seconds: float, checkpoint: Checkpoint) -> None:
    while seconds > 0:
        sleep(min(seconds, _SLICE))
        seconds -= _SLICE
        checkpoint()


def today() -> str:
    return datetime.fromtimestamp(now(), BEIJING).date().isoformat()
