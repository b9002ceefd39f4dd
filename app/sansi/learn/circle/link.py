"""One TLS connection between two members. It carries JSON and shares as bytes, never objects."""

import asyncio
import json
import socket
import struct
from contextlib import suppress
from typing import Any, NamedTuple

from sansi.errors import SansiError
from sansi.learn.circle.credentials import Credentials, fingerprint
from sansi.learn.circle.invitation import MAX_ROWS, MIN_ROWS

# Before TLS, a connection to the host says this and a ticket: for the host itself, or for a passage to another guest.
GREETING = b"sansi circle 1\n"
TICKET_BYTES = 16
HOST_TICKET = bytes(TICKET_BYTES)
CONNECT_SECONDS = 60
MAX_NAME = 30

_HEAD = struct.Struct("!BI")
_MESSAGE, _SHARES, _DONE, _FAILED = range(4)
_MAX_MESSAGE = 10_000
_MAX_SHARES = 64_000_000
_CLOSE_SECONDS = 8
_TOLD_FAILURES = ("left", "declined", "uninvited", "other_version", "garbled", "full")


class Failure(SansiError):
    """It ends the meeting. The others are told the cause, and whom it concerns."""

    def __init__(self, cause: str, name: str = "") -> None:
        super().__init__(f"circle.{cause}", name=name)
        self.cause = cause
        self.name = name


class Member(NamedTuple):
    """All that the others learn of a member."""

    name: str
    rows: int
    fingerprint: str

    @classmethod
    def read(cls, said: Any, seat: int, sender: str) -> "Member":
        match said:
            case [str(name), int(rows), str(certificate)] if MIN_ROWS <= rows <= MAX_ROWS:
                return cls(shown_name(name) or f"#{seat + 1}", rows, certificate)
        raise Failure("garbled", sender)


def shown_name(name: str) -> str:
    return "".join(filter(str.isprintable, name[:MAX_NAME])).strip()


class Link:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.name = "?"
        self.fingerprint = fingerprint(writer.get_extra_info("ssl_object").getpeercert(binary_form=True))
        self.shares: asyncio.Queue[bytes] = asyncio.Queue()
        self.done = asyncio.Event()
        self.bytes_sent = 0
        self._messages: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        self._head = b""  # Kept, so that listening can be cancelled in the middle of a frame and go on later.
        self._reader = reader
        self._writer = writer

    @classmethod
    async def secure(cls, connection: socket.socket, credentials: Credentials, *, as_server: bool) -> "Link":
        """Each side has to show a certificate of this circle."""
        if not as_server:
            return cls(*await asyncio.open_connection(sock=connection, ssl=credentials.client, server_hostname=""))
        loop, reader = asyncio.get_running_loop(), asyncio.StreamReader()
        protocol = asyncio.StreamReaderProtocol(reader)
        transport, _ = await loop.connect_accepted_socket(lambda: protocol, connection, ssl=credentials.server)
        return cls(reader, asyncio.StreamWriter(transport, protocol, reader, loop))

    def say(self, **message: object) -> None:
        self._send(_MESSAGE, json.dumps(message).encode())

    async def hear(self) -> dict[str, Any]:
        return await self._messages.get()

    def write(self, shares: bytes) -> None:
        """With `writelines`, it is the transport that MPyC writes to."""
        self._send(_SHARES, shares)

    def writelines(self, parts: list[bytes]) -> None:
        self.write(b"".join(parts))

    def finish(self) -> None:
        self._send(_DONE, b"")

    async def listen(self, grace: float = 0) -> None:
        """Until the other side has finished. Its leaving is told after `grace` seconds."""
        try:
            while not self.done.is_set():
                self._head = self._head or await self._reader.readexactly(_HEAD.size)
                kind, size = _HEAD.unpack(self._head)
                if size > (_MAX_SHARES if kind == _SHARES else _MAX_MESSAGE):
                    raise Failure("garbled", self.name)
                payload, self._head = await self._reader.readexactly(size), b""
                self._receive(kind, payload)
        except (EOFError, OSError):
            await asyncio.sleep(grace)
            raise Failure("left", self.name) from None

    async def close(self, failure: Failure | None = None) -> None:
        if failure and failure.cause in _TOLD_FAILURES:
            self._send(_FAILED, json.dumps({"cause": failure.cause, "name": failure.name}).encode())
            # Closing on a member who is still sending would reset the connection, and lose them the cause.
            with suppress(Failure, TimeoutError):
                await asyncio.wait_for(self.listen(), _CLOSE_SECONDS)
        self._writer.close()
        with suppress(OSError):
            await asyncio.wait_for(self._writer.wait_closed(), _CLOSE_SECONDS)

    def _receive(self, kind: int, payload: bytes) -> None:
        if kind == _SHARES:
            self.shares.put_nowait(payload)
            return
        if kind == _DONE:
            self.done.set()
            return
        try:
            message = json.loads(payload)
        except (ValueError, RecursionError):
            message = None
        match message:
            case {"cause": cause, "name": str(name)} if kind == _FAILED and cause in _TOLD_FAILURES:
                self.done.set()
                raise Failure(cause, shown_name(name))
            case dict() if kind == _MESSAGE:
                self._messages.put_nowait(message)
            case _:
                raise Failure("garbled", self.name)

    def _send(self, kind: int, payload: bytes) -> None:
        if not self._writer.is_closing():
            self._writer.write(_HEAD.pack(kind, len(payload)) + payload)
            self.bytes_sent += _HEAD.size + len(payload)
