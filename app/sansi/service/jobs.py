"""Work in the background: a thread a job, with progress, pause, resume and cancel. Nothing runs while idle."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from sansi.errors import SansiError

JobState = Literal["running", "paused", "done", "cancelled", "failed"]


class Cancelled(BaseException):
    """Unwinds a cancelled job. It is no `Exception`, so that the work does not catch it by accident."""


@dataclass(frozen=True, slots=True)
class Progress:
    done: int = 0
    total: int = 0  # 0 if unknown.
    note: str = ""


class Job:
    """The work gets its job, and calls `report`, `checkpoint` or `sleep` wherever it may be paused or cancelled."""

    def __init__(self, name: str, work: Callable[["Job"], Any], notify: Callable[["Job"], None]) -> None:
        self.name = name
        self.state: JobState = "running"
        self.progress = Progress()
        self.result: Any = None
        self.error: SansiError | None = None
        self._work = work
        self._notify = notify
        self._cancelled = False
        self._again = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._run, name=f"sansi-{name}", daemon=True)

    @property
    def active(self) -> bool:
        return self.state in ("running", "paused")

    def start(self) -> None:
        self._thread.start()

    def pause(self) -> None:
        self._move("running", "paused")

    def resume(self) -> None:
        self._move("paused", "running")

    def cancel(self) -> None:
        with self._changed:
            self._cancelled = True
            self._changed.notify_all()

    def repeat(self) -> bool:
        """Have the work run once more after this run. False if it is too late for that."""
        with self._changed:
            self._again = True
            return self.active and not self._cancelled

    def wait(self, seconds: float | None = None) -> bool:
        """Whether it has ended, in whatever way, and its listeners have been told."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def report(self, done: int, total: int = 0, note: str = "", *, may_pause: bool = True) -> None:
        self.progress = Progress(done, total, note)
        self._notify(self)
        self.checkpoint(may_pause=may_pause)

    def checkpoint(self, *, may_pause: bool = True) -> None:
        """Inside a write to the store it must not pause, or every other writer would wait with it."""
        with self._changed:
            self._changed.wait_for(lambda: self._cancelled or self.state != "paused" or not may_pause)
            if self._cancelled:
                raise Cancelled

    def sleep(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._cancelled, seconds)
        self.checkpoint()

    def _move(self, before: JobState, after: JobState) -> None:
        with self._changed:
            if self.state != before:
                return
            self.state = after
            self._changed.notify_all()
        self._notify(self)

    def _run(self) -> None:
        try:
            while self.active:
                self._notify(self)
                self.checkpoint()
                self.result = self._work(self)
                with self._changed:
                    if not self._again:
                        self.state = "done"
                    self._again = False
        except Cancelled:
            self._end("cancelled")
        except Exception as error:
            # Only the type of an unforeseen error is told: its text may quote a post.
            self.error = (
                error if isinstance(error, SansiError) else SansiError("service.failed", kind=type(error).__name__)
            )
            if self.error is not error:
                self.error.__cause__ = error
            self._end("failed")
        self._notify(self)

    def _end(self, state: JobState) -> None:
        with self._changed:
            self.state = state


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._listeners: list[Callable[[Job], None]] = []
        self._lock = threading.Lock()

    def start(self, name: str, work: Callable[[Job], Any], *, again: bool = False) -> Job:
        """One job of a name runs at a time. If there is one, it is returned; with `again` it runs once more."""
        with self._lock:
            job = self._jobs.get(name)
            if not (job and (job.repeat() if again else job.active)):
                job = self._jobs[name] = Job(name, work, self._notify)
                job.start()
        return job

    def get(self, name: str) -> Job | None:
        """The latest job of that name, ended or not."""
        return self._jobs.get(name)

    def subscribe(self, listener: Callable[[Job], None]) -> Callable[[], None]:
        """It is called on any thread, for each start, progress and change of state. Returns the way to unsubscribe."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def stop_all(self, seconds: float = 5) -> None:
        jobs = list(self._jobs.values())
        for job in jobs:
            job.cancel()
        for job in jobs:
            if threading.current_thread().name != f"sansi-{job.name}":
                job.wait(seconds)

    def _notify(self, job: Job) -> None:
        for listener in list(self._listeners):
            listener(job)
