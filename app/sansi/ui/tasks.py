"""Runs plain Python off the interface thread, and brings the result back to it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Condition
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from sansi.errors import SansiError

T = TypeVar("T")
OnError = Callable[[SansiError], object]


class _Request(NamedTuple):
    work: Callable[[], Any]
    done: Callable[[Any], object]
    failed: OnError


class _Relay(QObject):
    """Outlives every widget, so that a worker never signals through one that has been deleted."""

    called = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.called.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def _call(self, function: Callable[[], object]) -> None:
        function()


_relay = _Relay()
_pool = ThreadPoolExecutor(max_workers=32, thread_name_prefix="sansi-task")
_changed = Condition()
_working: set["Task"] = set()


def on_interface_thread(owner: QObject, function: Callable[[], object]) -> None:
    """Call it from any thread. The function is not called if the owner has been deleted meanwhile."""
    _relay.called.emit(lambda: isValid(owner) and function())


class Task(QObject):
    """A question that is asked again and again, and of which only the newest answer counts.

    One piece of work runs at a time. A newer one takes the place of one that waits, and silences one that runs.
    The work must not touch a widget; `done` and `failed` are called on the interface thread.
    """

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._newest: _Request | None = None
        self._waiting: _Request | None = None

    @property
    def busy(self) -> bool:
        return self._newest is not None

    def run(self, work: Callable[[], T], done: Callable[[T], object], failed: OnError) -> None:
        with _changed:
            self._newest = self._waiting = _Request(work, done, failed)
            if self not in _working:
                _working.add(self)
                _pool.submit(self._work_through)

    def cancel(self) -> None:
        with _changed:
            self._newest = self._waiting = None

    def _work_through(self) -> None:
        while request := self._take():
            try:
                answer = partial(request.done, request.work())
            except Exception as error:
                answer = partial(request.failed, _for_the_user(error))
            on_interface_thread(self, partial(self._deliver, request, answer))

    def _take(self) -> _Request | None:
        with _changed:
            request, self._waiting = self._waiting, None
            if request is None:
                _working.discard(self)
                _changed.notify_all()
            return request

    def _deliver(self, request: _Request, answer: Callable[[], object]) -> None:
        if request is self._newest:
            self._newest = None
            answer()


def run_once(owner: QObject, work: Callable[[], T], done: Callable[[T], object], failed: OnError) -> None:
    """For work that nothing later replaces, such as a write."""
    task = Task(owner)

    def finish(callback: Callable[[Any], object], value: object) -> None:
        task.deleteLater()
        callback(value)

    task.run(work, partial(finish, done), partial(finish, failed))


def wait_for_tasks(seconds: float) -> bool:
    """Blocks until no work runs or waits: for the way out."""
    with _changed:
        return _changed.wait_for(lambda: not _working, seconds)


def _for_the_user(error: Exception) -> SansiError:
    if isinstance(error, SansiError):
        return error
    # Only the type of an unforeseen error is told: its text may quote a draft.
    told = SansiError("service.failed", kind=type(error).__name__)
    told.__cause__ = error
    return told
