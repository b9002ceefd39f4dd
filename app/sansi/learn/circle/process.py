"""Takes part in a circle through a process of its own, which gets rows of numbers and no text, store or key to it."""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from typing import IO, Any, NamedTuple, Protocol

from sansi.errors import SansiError
from sansi.learn.backprop import EPOCHS
from sansi.learn.circle.invitation import Invitation
from sansi.learn.lessons import Lessons
from sansi.learn.units import Units, learning_version

PATIENCE_SECONDS = 900
COMMAND = (sys.executable, "-P", "-m", "sansi.learn.circle.member")

_LEAVE_SECONDS = 10


class Attendant(Protocol):
    """The user's side of a meeting."""

    def invited(self, invitation: str) -> None: ...

    def waiting(self) -> None: ...

    def arrived(self, name: str, count: int, members: int) -> None: ...

    def agrees(self, members: list[tuple[str, int]], code: str) -> bool:
        """Given each member's name and number of corrections. Nothing about the rows is sent before all agree."""

    def progress(self, done: int, total: int) -> None: ...


@dataclass(frozen=True)
class Order:
    invitation: Invitation
    lessons: Lessons
    name: str = ""
    listen: str = ""  # The host's own address; empty for a guest.
    patience: float = PATIENCE_SECONDS  # For the next member, the next answer or the next epoch.
    start: Units = field(default_factory=Units.untrained)
    epochs: int = EPOCHS
    version: str = field(default_factory=learning_version)


class Trained(NamedTuple):
    units: Units
    members: list[str]
    seconds: float
    bytes_sent: int
    bytes_passed_on: int  # By the host, between guests.


def attend(order: Order, attendant: Attendant, command: tuple[str, ...] = COMMAND) -> Trained:
    pipe = subprocess.PIPE
    no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    process = subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True, creationflags=no_console
    )
    assert process.stdin and process.stdout
    events: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_read, args=(process.stdout, events), daemon=True).start()
    try:
        plain = {"lessons": [part.tolist() for part in order.lessons], "start": order.start.to_json()}
        _write(process.stdin, json.dumps(vars(order) | plain))
        return _follow(events, process.stdin, order.patience, attendant)
    finally:
        with suppress(OSError):
            process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            process.wait(_LEAVE_SECONDS)
        process.kill()
        process.wait()


def _follow(events: SimpleQueue[str], answers: IO[str], patience: float, attendant: Attendant) -> Trained:
    members: list[Any] = []
    while True:
        try:
            event = json.loads(events.get(timeout=patience) or '{"event": "gone"}')
        except Empty:
            raise SansiError("circle.timed_out", minutes=patience / 60) from None
        match event.pop("event"):
            case "met":
                members = [tuple(member) for member in event["members"]]
                _write(answers, "yes" if attendant.agrees(members, event["code"]) else "no")
            case "trained":
                names = [name for name, _ in members]
                return Trained(
                    Units.from_json(event["units"]), names, event["seconds"], event["sent"], event["passed_on"]
                )
            case "failed":
                raise SansiError(event["key"], **event["values"])
            case "gone":
                raise SansiError("circle.crashed")
            case name:
                getattr(attendant, name)(**event)


def _read(output: IO[str], events: SimpleQueue[str]) -> None:
    with output:
        for line in output:
            events.put(line)
    events.put("")


def _write(answers: IO[str], line: str) -> None:
    with suppress(OSError):  # If it has ended, its last event says why.
        print(line, file=answers, flush=True)
