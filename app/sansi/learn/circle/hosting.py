"""The host's side: admit the guests, introduce them, and pass on the links between them."""

import asyncio
import secrets
import socket
from contextlib import suppress
from itertools import combinations

from sansi.errors import SansiError
from sansi.learn.circle.link import CONNECT_SECONDS, GREETING, HOST_TICKET, TICKET_BYTES, Failure, Link, Member
from sansi.learn.circle.meeting import Meeting

_CHUNK = 1 << 20


class Host:
    def __init__(self, meeting: Meeting) -> None:
        self._meeting = meeting
        self._guests: dict[int, Member] = {}
        self._all_here = asyncio.Event()
        self._passages: dict[bytes, asyncio.Queue[socket.socket]] = {}

    async def gather(self, address: str) -> None:
        """It listens on this address only until everyone is connected."""
        meeting = self._meeting
        meeting.me = Member.read(meeting.me, 0, "")
        with _listener(address, meeting.invitation.port) as listener:
            meeting.tell("invited", invitation=meeting.invitation._replace(port=listener.getsockname()[1]).written())
            accepting = meeting.meanwhile(self._accept(listener))
            try:
                await self._all_here.wait()
                await self._introduce()
            finally:
                accepting.cancel()
                await asyncio.wait([accepting])

    async def _accept(self, listener: socket.socket) -> None:
        while True:
            with suppress(ConnectionError):
                connection, _ = await asyncio.get_running_loop().sock_accept(listener)
                self._meeting.meanwhile(self._receive(connection))

    async def _receive(self, connection: socket.socket) -> None:
        ticket = await _ticket_of(connection)
        if ticket == HOST_TICKET and not self._all_here.is_set():
            await self._admit(connection)
        elif ticket in self._passages:
            self._passages[ticket].put_nowait(connection)
        else:
            connection.close()  # A port scan is no reason to end the meeting.

    async def _admit(self, connection: socket.socket) -> None:
        meeting = self._meeting
        try:
            link = await Link.secure(connection, meeting.credentials, as_server=True)
        except OSError:
            raise Failure("uninvited") from None
        if (seat := len(meeting.links) + 1) == meeting.invitation.members:
            await link.close(Failure("full"))
            return
        meeting.links[seat], link.name = link, f"#{seat + 1}"
        meeting.tasks.create_task(link.listen())
        hello = await link.hear()
        guest = Member.read(hello.get("member"), seat, link.name)._replace(fingerprint=link.fingerprint)
        link.name = guest.name
        if hello.get("version") != meeting.version:
            raise Failure("other_version", guest.name)
        self._guests[seat] = guest
        meeting.tell("arrived", name=guest.name, count=len(self._guests) + 1, members=meeting.invitation.members)
        if len(self._guests) + 1 == meeting.invitation.members:
            self._all_here.set()

    async def _introduce(self) -> None:
        meeting = self._meeting
        meeting.members = [meeting.me, *(self._guests[seat] for seat in meeting.links)]
        tickets = {pair: secrets.token_bytes(TICKET_BYTES) for pair in combinations(meeting.links, 2)}
        self._passages = {ticket: asyncio.Queue() for ticket in tickets.values()}
        for seat, link in meeting.links.items():
            link.say(members=meeting.members, tickets=[tickets[pair].hex() for pair in tickets if seat in pair])
        for ends in self._passages.values():
            meeting.tasks.create_task(self._pass_between(await ends.get(), await ends.get()))

    async def _pass_between(self, one: socket.socket, other: socket.socket) -> None:
        with one, other:
            await asyncio.gather(self._pass_on(one, other), self._pass_on(other, one))

    async def _pass_on(self, source: socket.socket, target: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        with suppress(OSError):
            while data := await loop.sock_recv(source, _CHUNK):
                await loop.sock_sendall(target, data)
                self._meeting.bytes_passed_on += len(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_WR)


def _listener(address: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET)
    except OSError as error:
        raise SansiError("circle.cannot_listen", address=address, port=port, cause=error.strerror) from None
    listener.setblocking(False)
    return listener


async def _ticket_of(connection: socket.socket) -> bytes:
    """Empty unless the caller is a Sansi. Not a byte too many is read: TLS follows."""
    size, said = len(GREETING) + TICKET_BYTES, b""
    with suppress(OSError):
        async with asyncio.timeout(CONNECT_SECONDS):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while len(said) < size and (
                more := await asyncio.get_running_loop().sock_recv(connection, size - len(said))
            ):
                said += more
    return said[len(GREETING) :] if said.startswith(GREETING) else b""
