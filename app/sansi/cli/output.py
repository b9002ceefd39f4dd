"""Printing for programs and for people."""

import io
import json
import re
import sys

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def print_json(value: object) -> None:
    """One line of UTF-8, whatever the console's code page."""
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.encoding != "utf-8":
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    print(json.dumps(value, ensure_ascii=False), flush=True)


def printable(text: str) -> str:
    """Users' text, at the same offsets, with nothing in it that a terminal would obey."""
    return _CONTROL.sub(" ", text)
