"""A member's process. Standard input gives the order and then the user's answer; standard output gets events."""

import asyncio
import json
import os
import signal
import sys
import threading
import time
import zlib
from importlib.metadata import version
from typing import Any

import numpy as np

from sansi.errors import SansiError
from sansi.learn.circle.hosting import Host
from sansi.learn.circle.invitation import Invitation
from sansi.learn.circle.joining import join
from sansi.learn.circle.link import Failure
from sansi.learn.circle.meeting import Meeting
from sansi.learn.circle.training import train_together
from sansi.learn.lessons import Lessons
from sansi.learn.units import Units


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent gets it too, and then closes our input.
    events, sys.stdout = sys.stdout, sys.stderr  # MPyC prints.

    def tell(event: str, **values: object) -> None:
        print(json.dumps({"event": event, **values}), file=events, flush=True)

    try:
        order = json.loads(sys.stdin.readline())
        terms = zlib.crc32(json.dumps([order["start"], order["epochs"], version("mpyc")]).encode())
        rows = len(order["lessons"][0])
        meeting = Meeting(Invitation(*order["invitation"]), order["name"], rows, f"{order['version']}.{terms}", tell)
        # Not `asyncio.run`: when MPyC fails it stops the loop, and would do so again while that tidies up.
        asyncio.new_event_loop().run_until_complete(_attend(meeting, order))
    except SansiError as error:
        tell("failed", key=error.key, values=error.values)
    except Exception:
        tell("failed", key="circle.spoilt", values={})
    finally:
        os._exit(0)  # A thread is still reading the input.


async def _attend(meeting: Meeting, order: dict[str, Any]) -> None:
    try:
        async with meeting.tasks:
            result = await _take_part(meeting, order)
            for task in meeting.endless:
                task.cancel()
    except ExceptionGroup as errors:
        error = errors.exceptions[0]
        failure = error if isinstance(error, Failure) else None
        await asyncio.gather(*(link.close(failure) for link in meeting.links.values()))
        raise error from None
    meeting.tell("trained", **result)


async def _take_part(meeting: Meeting, order: dict[str, Any]) -> dict[str, object]:
    agreed = asyncio.Event()
    meeting.meanwhile(_obey_parent(meeting, agreed))
    await (Host(meeting).gather(order["listen"]) if order["listen"] else join(meeting))
    links = list(meeting.links.values())
    meeting.tell("met", members=[member[:2] for member in meeting.members], code=meeting.code)
    await agreed.wait()
    for link in links:
        link.say(code=meeting.code)
    for link in links:
        if (await link.hear()).get("code") != meeting.code:
            raise Failure("garbled", link.name)
    started = time.monotonic()
    own = Lessons(*map(np.array, order["lessons"]))
    units = await train_together(meeting, Units.from_json(order["start"]), own, order["epochs"])
    seconds = time.monotonic() - started
    for link in links:
        link.finish()
    for link in links:
        await link.done.wait()
    await asyncio.gather(*(link.close() for link in links))
    sent = sum(link.bytes_sent for link in links)
    return {"units": units.to_json(), "seconds": seconds, "sent": sent, "passed_on": meeting.bytes_passed_on}


async def _obey_parent(meeting: Meeting, agreed: asyncio.Event) -> None:
    """The end of the input means that the user has stopped, or that the parent is gone."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str] = asyncio.Queue()

    def read() -> None:
        for line in sys.stdin:
            loop.call_soon_threadsafe(lines.put_nowait, line.strip())
        loop.call_soon_threadsafe(lines.put_nowait, "")

    threading.Thread(target=read, daemon=True).start()
    while (line := await lines.get()) == "yes":
        agreed.set()
    raise Failure("declined" if line else "left", meeting.me.name or "?")


if __name__ == "__main__":
    main()
