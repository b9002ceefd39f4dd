"""Which device runs the encoder. The choice holds for the whole process, like the model that it shares."""

from collections.abc import Callable
from threading import Lock

from sansi.check.devices.router import Choice, Router

_lock = Lock()
_setting: Choice = "auto"
_override: Choice | None = None
_listeners: list[Callable[[], object]] = []


def _tell_listeners() -> None:
    for listener in tuple(_listeners):
        listener()


_router = Router(_setting, _tell_listeners)


def current() -> Router:
    return _router


def choose(choice: Choice, *, remember: bool = True) -> None:
    """Without `remember`, a measurement is not written to disk."""
    global _setting
    _setting, _router.remembers = choice, remember
    _follow_choice()


def override(choice: Choice | None) -> None:
    """`--device`, which goes before the setting."""
    global _override
    _override = choice
    _follow_choice()


def listen(listener: Callable[[], object]) -> Callable[[], None]:
    """It is called, on any thread, when what `current()` would say has changed. Returns the way to stop."""
    _listeners.append(listener)
    return lambda: _listeners.remove(listener)


def _follow_choice() -> None:
    global _router
    with _lock:
        if (choice := _override or _setting) == _router.choice:
            return
        _router.close()
        _router = Router(choice, _tell_listeners, remembers=_router.remembers)
    _tell_listeners()
