"""A guest's side: reach the host, then each other guest through the host."""

import asyncio
import socket
import ssl
from contextlib import suppress

from sansi.errors import SansiError
from sansi.learn.circle.link import CONNECT_SECONDS, GREETING, HOST_TICKET, Failure, Link, Member
from sansi.learn.circle.meeting import Meeting

# When a link through the host breaks, the host's own link soon tells who has really left.
_GRACE_SECONDS = 5


async def join(meeting: Meeting) -> None:
    try:
        host = meeting.links[0] = await _connect(meeting, HOST_TICKET, as_server=False)
    except ssl.SSLCertVerificationError:
        raise SansiError("circle.not_invited") from None
    except (OSError, UnicodeError):
        raise SansiError("circle.unreachable", host=meeting.invitation.host, port=meeting.invitation.port) from None
    host.name = "#1"
    meeting.tasks.create_task(host.listen())
    host.say(member=meeting.me, version=meeting.version)
    meeting.tell("waiting")
    tickets = _take_seat(meeting, await host.hear())
    others = [seat for seat in range(1, len(meeting.members)) if seat != meeting.seat]
    await asyncio.wait([meeting.tasks.create_task(_meet(meeting, *each)) for each in zip(others, tickets, strict=True)])


def _take_seat(meeting: Meeting, introduction: dict[str, object]) -> list[bytes]:
    """Returns the tickets to the other guests."""
    host, size = meeting.links[0], meeting.invitation.members
    match introduction:
        case {"members": list(members), "tickets": list(tickets)} if (len(members), len(tickets)) == (size, size - 2):
            meeting.members = [Member.read(member, seat, host.name) for seat, member in enumerate(members)]
            host.name = meeting.members[0].name
            known = [(member.rows, member.fingerprint) for member in meeting.members]
            with suppress(ValueError, TypeError):
                meeting.seat = known.index((meeting.me.rows, meeting.me.fingerprint), 1)
                meeting.me = meeting.members[meeting.seat]
                if meeting.members[0].fingerprint == host.fingerprint:
                    return list(map(bytes.fromhex, tickets))
    raise Failure("garbled", host.name)


async def _meet(meeting: Meeting, seat: int, ticket: bytes) -> None:
    member = meeting.members[seat]
    try:
        link = meeting.links[seat] = await _connect(meeting, ticket, as_server=seat < meeting.seat)
    except OSError:
        await asyncio.sleep(_GRACE_SECONDS)
        raise Failure("left", member.name) from None
    if link.fingerprint != member.fingerprint:
        raise Failure("uninvited")
    link.name = member.name
    meeting.tasks.create_task(link.listen(_GRACE_SECONDS))


async def _connect(meeting: Meeting, ticket: bytes, *, as_server: bool) -> Link:
    address = meeting.invitation.host, meeting.invitation.port
    connection = await asyncio.to_thread(socket.create_connection, address, CONNECT_SECONDS)
    connection.sendall(GREETING + ticket)
    return await Link.secure(connection, meeting.credentials, as_server=as_server)
