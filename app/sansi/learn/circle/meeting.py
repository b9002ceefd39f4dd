"""One member's view of a circle that is coming together."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from hashlib import sha256
from typing import Any

from sansi.learn.circle.credentials import Credentials
from sansi.learn.circle.invitation import Invitation
from sansi.learn.circle.link import Link, Member

Tell = Callable[..., None]  # Takes an event's name, and its values by keyword.

_CODE_DIGITS = 24


class Meeting:
    def __init__(self, invitation: Invitation, name: str, rows: int, version: str, tell: Tell) -> None:
        self.invitation = invitation
        self.credentials = Credentials(invitation)
        self.me = Member(name, rows, self.credentials.fingerprint)
        self.version = version
        self.tell = tell
        self.seat = 0
        self.members: list[Member] = []
        self.links: dict[int, Link] = {}  # By seat.
        self.bytes_passed_on = 0
        self.tasks = asyncio.TaskGroup()  # A failure in one ends them all.
        self.endless: list[asyncio.Task[None]] = []

    def meanwhile(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Work that is stopped when the meeting ends."""
        self.endless.append(self.tasks.create_task(work))
        return self.endless[-1]

    @property
    def code(self) -> str:
        """It is the same for all only if nobody, the host included, has put themselves between two members."""
        digits = sha256(json.dumps(self.members).encode()).hexdigest()[:_CODE_DIGITS]
        return " ".join(digits[start : start + 4] for start in range(0, _CODE_DIGITS, 4))
