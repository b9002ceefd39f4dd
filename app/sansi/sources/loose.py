"""Lenient reading of other programs' JSON, where any field may be missing or of another type than last year."""

import re
from typing import Any

from sansi.sources.html_text import tidy

_COUNT = re.compile(r"(\d{1,18}(?:\.\d{1,18})?) ?([万亿]?)\+?")
_UNITS = {"": 1, "万": 10**4, "亿": 10**8}


def at(data: object, *path: str) -> Any:
    """The value at that path, or None."""
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def text_at(data: object, *path: str) -> str:
    """A text, or a whole number as text; "" for anything else."""
    value = at(data, *path)
    if type(value) is int or (type(value) is float and value.is_integer()):
        return str(int(value))
    return tidy(value) if isinstance(value, str) else ""


def first_text(data: object, *keys: str) -> str:
    return next((text for key in keys if (text := text_at(data, key))), "")


def list_at(data: object, *path: str) -> list[Any]:
    value = at(data, *path)
    return value if isinstance(value, list) else []


def count_of(value: object) -> int:
    """Also `1,234`, `1.2万` and `100万+`; 0 if it is no count."""
    match = _COUNT.fullmatch(re.sub(r"[,'\s]", "", str(value))) if value else None
    return round(float(match[1]) * _UNITS[match[2]]) if match else 0
