"""Knows the user's own phrases again, however they are written."""

import re
from collections.abc import Iterable
from functools import cache

from sansi.bundled import words
from sansi.text.normalise import fold, with_arabic_digits

MIN_PHRASE_LENGTH = 2
MAX_PHRASE_LENGTH = 100

# Spaces, symbols and emoticons may pad a phrase. The end of a clause may not: 小王，明天 does not name 王明.
_PADDING = r"(?:\[[^\[\]\s\d]{1,8}\]|[^\w，。！？；,!?;\n]|_){0,3}"


def plain(text: str) -> str:
    """The letters and digits, in the normaliser's spelling."""
    return "".join(filter(str.isalnum, with_arabic_digits(fold(text)).lower()))


def is_phrase(text: str) -> bool:
    return len(text) <= MAX_PHRASE_LENGTH and len(plain(text)) >= MIN_PHRASE_LENGTH


def core(text: str) -> str:
    """`plain`, without the words around a fact that add nothing to it: 我确诊了糖尿病 is 糖尿病."""
    whole = plain(text)
    return _fillers().sub("", whole) or whole


def pattern_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """Finds the phrases in a normalised text with Arabic digits, the longest first."""
    spellings = sorted(filter(None, map(plain, phrases)), key=len, reverse=True)
    return re.compile("|".join(map(_spelt_out, spellings)) or "(?!)", re.IGNORECASE)


def _spelt_out(phrase: str) -> str:
    first, last = _same_script(phrase[0]), _same_script(phrase[-1])
    body = _PADDING.join(map(re.escape, phrase))
    return (f"(?<!{first})" if first else "") + body + (f"(?!{last})" if last else "")


def _same_script(character: str) -> str:
    """What would make the phrase part of a longer Latin word. A digit may be a numeral, as in 王一一起来."""
    return "[a-z]" if character.isascii() and character.isalpha() else ""


@cache
def _fillers() -> re.Pattern[str]:
    filler = "|".join(sorted(map(plain, words("fact_fillers")), key=len, reverse=True))
    return re.compile(f"^(?:{filler}){{1,4}}|(?:{filler}){{1,3}}$")
