"""Where a circle meets, and the key by which its members know each other."""

import base64
import json
import re
import zlib
from contextlib import suppress
from typing import NamedTuple

from sansi.errors import InputError

MIN_MEMBERS = 3
MAX_MEMBERS = 7
# With fewer corrections from the others, the result would all but show one member's.
MIN_ROWS = 5
MAX_ROWS = 200
KEY_BYTES = 32

_PREFIX = "sansi-circle:"
_WRITTEN = re.compile(rf"{_PREFIX}([A-Za-z0-9_-]{{1,600}}):end")
_HOST = re.compile(r"[A-Za-z0-9.:%_-]{1,253}")


class Invitation(NamedTuple):
    host: str
    port: int
    members: int
    key: str  # In hexadecimal. It signs the members' certificates, and is good for this one meeting.

    def checked(self) -> "Invitation":
        if not _HOST.fullmatch(self.host) or not 0 <= self.port <= 65535:
            raise InputError("circle.bad_address")
        if not MIN_MEMBERS <= self.members <= MAX_MEMBERS:
            raise InputError("circle.bad_size", least=MIN_MEMBERS, most=MAX_MEMBERS)
        return self

    def written(self) -> str:
        # zlib for its checksum: an invitation that was copied wrongly must not end the others' meeting.
        packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(self).encode()))
        return f"{_PREFIX}{packed.decode().rstrip('=')}:end"

    @classmethod
    def read(cls, text: str) -> "Invitation":
        """It may stand in a longer message, and be broken over lines."""
        if found := _WRITTEN.search("".join(text.split())):
            with suppress(TypeError, ValueError, OverflowError, RecursionError, zlib.error):
                host, port, members, key = json.loads(zlib.decompress(base64.urlsafe_b64decode(f"{found[1]}==")))
                if len(bytes.fromhex(key)) == KEY_BYTES:
                    return cls(host, int(port), int(members), key).checked()
        raise InputError("circle.bad_invitation")
