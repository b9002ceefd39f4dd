"""Native messaging: each message is a JSON object in UTF-8, after its length in four bytes of the machine's order."""

import json
import struct
from collections.abc import Mapping
from typing import IO, Any

from sansi.errors import InputError

MAX_BYTES = 1024 * 1024  # Browsers take no longer reply. The longest draft needs a third of it.
MAX_DEPTH = 8

_LENGTH = struct.Struct("=I")


def read_message(stream: IO[bytes]) -> dict[str, Any] | None:
    """None once the browser has gone. After an `InputError`, the stream stands at the next message."""
    if len(header := stream.read(_LENGTH.size)) < _LENGTH.size:
        return None
    (length,) = _LENGTH.unpack(header)
    if length > MAX_BYTES:
        while length and (skipped := stream.read(min(length, MAX_BYTES))):
            length -= len(skipped)
        raise InputError("bridge.too_large")
    if len(body := stream.read(length)) < length:
        return None
    try:
        message = json.loads(body.decode())
    except (ValueError, RecursionError):
        raise InputError("bridge.bad_message") from None
    if not isinstance(message, dict) or _deeper_than(MAX_DEPTH, message):
        raise InputError("bridge.bad_message")
    return message


def encode_message(message: Mapping[str, Any]) -> bytes:
    body = json.dumps(message, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    if len(body) > MAX_BYTES:
        raise InputError("bridge.too_large")
    return _LENGTH.pack(len(body)) + body


def _deeper_than(levels: int, value: object) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return not levels or any(_deeper_than(levels - 1, child) for child in children)
