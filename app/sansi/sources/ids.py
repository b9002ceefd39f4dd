"""A post's two ids: the number (`mid`) and its base-62 spelling (`mblogid`, `bid`) that addresses use."""

import re
import string

_DIGITS = string.digits + string.ascii_lowercase + string.ascii_uppercase
_BASE62 = re.compile(r"[0-9a-zA-Z]{1,16}")
_NUMBER = re.compile(r"[0-9]{1,28}")
_LETTERS_PER_GROUP = 4
_DIGITS_PER_GROUP = 7


def is_number(post_id: str) -> bool:
    return bool(_NUMBER.fullmatch(post_id))


def from_base62(mblogid: str) -> str:
    """The number, or "" if this is no base-62 id."""
    if not _BASE62.fullmatch(mblogid):
        return ""
    number = 0
    for group in _groups(mblogid, _LETTERS_PER_GROUP):
        value = 0
        for letter in group:
            value = value * 62 + _DIGITS.index(letter)
        if value >= 10**_DIGITS_PER_GROUP:
            return ""
        number = number * 10**_DIGITS_PER_GROUP + value
    return str(number)


def to_base62(mid: str) -> str:
    """The spelling, or "" if this is no number. For a `Record`, pass `record.mid or record.post.id`."""
    if not is_number(mid):
        return ""
    letters = (
        _DIGITS[int(group) // 62**place % 62]
        for group in _groups(mid, _DIGITS_PER_GROUP)
        for place in reversed(range(_LETTERS_PER_GROUP))
    )
    return "".join(letters).lstrip("0") or "0"


def _groups(text: str, size: int) -> list[str]:
    """Cut from the right, so the first may be shorter."""
    return [text[max(0, end - size) : end] for end in range(len(text), 0, -size)][::-1]
