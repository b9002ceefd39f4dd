"""One spelling for text that looks alike, with a map back to the offsets of the text as given."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

# The encoder learnt Chinese punctuation as people type it, and NFKC would turn it into ASCII.
_KEPT = frozenset("，！？：；（）…～℃\n")
# NFKC leaves the simplified radicals as they are, though they look just like these characters.
_RADICALS = dict(
    zip(
        "⻄⻓⻔⻋⻅⻉⻛⻢⻥⻦⻩⻰⻘⻝⻜⻚⺠⻬⻮⻳⻣⻤⻨⻆⻁⻧",
        "西长门车见贝风马鱼鸟黄龙青食飞页民齐齿龟骨鬼麦角虎卤",
        strict=True,
    )
)
_BLANK_LETTERS = frozenset("\u115f\u1160\u3164\uffa0")
_INVISIBLE_CATEGORIES = frozenset({"Cc", "Cf", "Mn", "Me"})
_CHINESE_DIGITS = str.maketrans("〇零一幺壹二两贰三叁四肆五伍六陆七柒八捌九玖", "0011122233445566778899")


class Normalised(NamedTuple):
    """`text[i]` came from `original[starts[i]:ends[i]]`."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where the non-empty `text[start:end]` stands in the original."""
        return self.starts[start], self.ends[end - 1]

    def cut(self, start: int, end: int) -> "Normalised":
        return Normalised(self.text[start:end], self.starts[start:end], self.ends[start:end])

    def replace(self, edits: Iterable[tuple[int, int, str]]) -> "Normalised":
        """Swap spans for new text, which maps to all that it replaced. Of spans that overlap, the first wins."""
        parts: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        done = 0
        for start, end, new in sorted(edits):
            if start >= done:
                parts += self.text[done:start], new
                starts += [*self.starts[done:start], *[self.starts[start]] * len(new)]
                ends += [*self.ends[done:start], *[self.ends[end - 1]] * len(new)]
                done = end
        if not parts:
            return self
        return Normalised("".join(parts) + self.text[done:], [*starts, *self.starts[done:]], [*ends, *self.ends[done:]])


def fold(text: str) -> str:
    """The normalised text alone, for comparing and searching."""
    return text.translate(_FOLDS)


def normalise(text: str) -> Normalised:
    """Fold widths, traditional characters and fancy digits, and drop what is invisible."""
    folded = fold(text)
    if _FOLDS.resized.isdisjoint(text):
        return Normalised(folded, range(len(text)), range(1, len(text) + 1))
    starts: list[int] = []
    ends: list[int] = []
    for index, character in enumerate(text):
        length = len(_FOLDS[ord(character)])
        starts += [index] * length
        ends += [index + 1] * length
        if not length and ends and unicodedata.category(character)[0] == "M":
            ends[-1] = index + 1  # A keycap or an accent belongs to the character before it.
    return Normalised(folded, starts, ends)


def with_arabic_digits(normalised_text: str) -> str:
    """Chinese numerals as digits, at the same offsets. For reading numbers only: it also changes 一起 to 1起."""
    return normalised_text.translate(_CHINESE_DIGITS)


class _Folds(dict[int, str]):
    """A table for `str.translate` that works out each character when it first appears."""

    def __init__(self) -> None:
        self.resized: set[str] = set()

    def __missing__(self, code: int) -> str:
        folded = _fold_character(chr(code))
        if len(folded) != 1:
            self.resized.add(chr(code))
        self[code] = folded
        return folded


def _fold_character(character: str) -> str:
    category = unicodedata.category(character)
    if character in _KEPT:
        return character
    if character.isspace():
        return "" if character == "\r" else " "
    if category in _INVISIBLE_CATEGORIES or character in _BLANK_LETTERS:
        return ""
    if category == "Cs":
        return "\ufffd"
    if (digit := unicodedata.digit(character, None)) is not None:
        return str(digit)
    plain = unicodedata.normalize("NFKC", _RADICALS.get(character, character))
    if len(plain) > 4:  # One ligature can unfold to a whole sentence.
        return character
    if plain != character:
        return fold(plain)
    return _to_simplified()(plain) if "\u3400" <= plain <= "\u9fff" else plain


@cache
def _to_simplified() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert


_FOLDS = _Folds()
