"""Reading the user's files, within limits."""

import json
from pathlib import Path
from typing import Any

from sansi.errors import InputError

MAX_FILE_BYTES = 500 * 2**20


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size <= MAX_FILE_BYTES:
            with path.open("rb") as file:
                # A pipe or a device has no size to ask for.
                if len(data := file.read() if path.is_file() else file.read(MAX_FILE_BYTES + 1)) <= MAX_FILE_BYTES:
                    return data
    except OSError as error:
        raise InputError("archives.cannot_open", file=path, cause=error.strerror) from None
    raise InputError("archives.too_large", file=path.name, limit=MAX_FILE_BYTES // 2**20)


def decoded(data: bytes, file: str) -> str:
    """A Chinese Windows writes GBK, and Excel's "Unicode text" is UTF-16."""
    from charset_normalizer import from_bytes

    if (match := from_bytes(data, threshold=2, cp_isolation=["utf_8", "gb18030", "utf_16", "utf_32"]).best()) is None:
        raise InputError("archives.bad_encoding", file=file)
    return str(match)


def parse_json(data: bytes | str, file: str) -> Any:
    try:
        return json.loads(data, strict=False)
    except json.JSONDecodeError as error:
        raise InputError("archives.bad_json", file=file, line=error.lineno, column=error.colno) from None
    except UnicodeDecodeError:
        raise InputError("archives.bad_encoding", file=file) from None
    except (RecursionError, ValueError):
        raise InputError("archives.too_deep", file=file) from None
