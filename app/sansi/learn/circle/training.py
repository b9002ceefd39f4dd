"""Back-propagation on secret shares, by MPyC. It runs once in a process, since MPyC's runtime is global."""

import asyncio
import sys
from importlib import import_module
from typing import Any

import numpy as np

from sansi.learn.backprop import epoch
from sansi.learn.circle.link import Failure, Link
from sansi.learn.circle.meeting import Meeting
from sansi.learn.lessons import CORRECTION_WEIGHT, Lessons
from sansi.learn.units import Array, Units

_BITS = 24
_FRACTION_BITS = 12
# MPyC masks a product as if it had `_BITS` bits. Our largest may have 44, and this leaves 40 beyond those.
_MASK_BITS = 60


async def train_together(meeting: Meeting, start: Units, own: Lessons, epochs: int) -> Units:
    mpc = await _runtime(meeting)
    secret = mpc.SecFxp(_BITS, _FRACTION_BITS).array
    anchors = Lessons.anchors(start)

    def pooled(mine: Array, public: Array, *, whole: bool) -> Array:
        # Left to itself MPyC would see whether the numbers are whole, and the members would disagree.
        parts = [
            mine if seat == meeting.seat else np.zeros((member.rows, mine.shape[1]))
            for seat, member in enumerate(meeting.members)
        ]
        shared = [mpc.input(secret(part.astype(float), integral=whole), seat) for seat, part in enumerate(parts)]
        return np.concatenate([*shared, secret(public.astype(float), integral=whole)])

    weights = np.full((sum(member.rows for member in meeting.members), 1), CORRECTION_WEIGHT)
    lessons = Lessons(
        pooled(own.inputs, anchors.inputs, whole=False),
        pooled(own.usual, anchors.usual, whole=False),
        pooled(own.signs, anchors.signs, whole=True),
        np.concatenate([weights, anchors.weights]),
    )
    units = Units(*(secret(part, integral=False) for part in start))
    for number in range(epochs):
        meeting.tell("progress", done=number, total=epochs)
        units = epoch(units, lessons, 1 - number / epochs)
        await mpc.gather(*units)  # It waits for this member's shares, and opens nothing.
    opened = Units(await mpc.output(units.inward), await mpc.output(units.strengths))
    if max(np.abs(part).max() for part in opened) >= 2 ** (_BITS - _FRACTION_BITS - 1):
        raise Failure("spoilt")
    return opened


async def _runtime(meeting: Meeting) -> Any:
    """MPyC on our links. Its own `start` would believe any seat that a peer claims, and its `shutdown` unpickles."""
    # It takes its options from the command line as it is imported. With --mix32-64bit, arrays travel as plain bytes.
    options = f"-M {len(meeting.members)} -I {meeting.seat} -K {_MASK_BITS} --mix32-64bit --no-log --no-uvloop"
    sys.argv[1:] = options.split()
    runtime: Any = import_module("mpyc.runtime")
    runtime.pickle = None  # So that any path to unpickling fails, now or after a change.
    mpc = runtime.mpc
    connected = mpc.parties[meeting.seat].protocol = asyncio.get_running_loop().create_future()
    for seat, link in meeting.links.items():
        exchanger = runtime.asyncoro.MessageExchanger(mpc, seat if seat > meeting.seat else None)
        exchanger.connection_made(link)
        meeting.meanwhile(_deliver(link, seat, exchanger))
    await connected
    return mpc


async def _deliver(link: Link, seat: int, exchanger: Any) -> None:
    while True:
        data = await link.shares.get()
        if exchanger.peer_pid is None and data[:2] != seat.to_bytes(2, "little"):
            raise Failure("garbled", link.name)
        exchanger.data_received(data)
