"""The table of named harms: which kinds of fact add up to each.

A new harm is one entry here, its sentence in `resources/translations/harms.toml`, and a line in the tests.
Until the fusion has been trained on it, the table alone decides.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sansi.check.verdict import Finding
from sansi.text.normalise import fold, with_arabic_digits


@dataclass(frozen=True)
class Kinds:
    """`home` is one's own, `name@` another person's, and `diagnosis*` anyone's."""

    spelling: str

    @property
    def names(self) -> list[str]:
        return [word.rstrip("@*") for word in self.spelling.split()]

    def matches(self, mark: Finding) -> bool:
        words = self.spelling.split()
        return f"{mark.kind}*" in words or mark.kind + ("@" if mark.about == "other" else "") in words


@dataclass(frozen=True)
class Harm:
    name: str
    least: int  # The grade is one above the draft's own, within these bounds.
    most: int
    pairs: tuple[tuple[Kinds, Kinds], ...]  # What the draft gives, and what the account gives.
    # For a harm that takes all its pieces at once: whether these texts, the draft first, complete it.
    completed_by: Callable[[Sequence[str]], bool] | None = None
    unless: re.Pattern[str] | None = None  # Words in which a text of the user's is no piece of it.

    def grade(self, grade_alone: int) -> int:
        return min(max(self.least, grade_alone + 1), self.most)


def _one_way(draft: str, account: str) -> tuple[tuple[Kinds, Kinds], ...]:
    return ((Kinds(draft), Kinds(account)),)


def _both_ways(one: str, other: str) -> tuple[tuple[Kinds, Kinds], ...]:
    return _one_way(one, other) + _one_way(other, one)


_PHONE_WORDS = re.compile("手机|电话|号段")
_NUMBER_PIECE = re.compile(r"[0-9A-Z]{2,}")


def _makes_a_whole_number(texts: Sequence[str]) -> bool:
    """Eight digits of a mobile number still leave a thousand to try."""
    folded = [with_arabic_digits(fold(text)) for text in texts]
    if not any(_PHONE_WORDS.search(text) for text in folded):
        return True
    pieces = {piece for text in folded for piece in _NUMBER_PIECE.findall(text)}
    return sum(map(len, pieces)) >= 9 or any(not _NUMBER_PIECE.search(text) for text in folded)


_GREETS_ANOTHER = re.compile(
    r"\A(?!.*(?:祝我|自己|我的?生日|我[0-9一二三四五六七八九十]{2,3}岁))(?=.*[@你]).*(?:生日快乐|生快)", re.DOTALL
)
_HOME = "home address"
_INSTITUTION = "employer school"
_ANOTHERS_SECRET = "secret@ diagnosis@ pregnancy@ intimate@ conflict@ money@ drugs@ self_harm@ partner@ relative@"

HARMS = (
    Harm("empty_home", 6, 7, _both_ways("trip journey", _HOME) + _one_way("home_detail", "trip")),
    Harm(
        "alone_at_place",
        6,
        7,
        _both_ways("alone*", f"{_HOME} haunt") + _one_way("alone", _INSTITUTION) + _one_way("home_detail", "alone*"),
    ),
    Harm(
        "home_located",
        4,
        7,
        _both_ways("home_detail number_part", "home") + _one_way("home_detail", "home_detail school"),
    ),
    Harm(
        "routine_place",
        5,
        6,
        _both_ways("routine", "haunt") + _one_way("routine", f"{_HOME} {_INSTITUTION}") + _one_way("venue", "routine"),
    ),
    Harm(
        "child_findable",
        6,
        7,
        _both_ways("child_detail*", "child_school*") + _one_way("routine name@", "child_school"),
    ),
    Harm("name_in_pieces", 5, 6, _one_way("name_part*", "name_part*")),
    Harm(
        "birth_date_in_pieces",
        5,
        6,
        _both_ways("birthday", "age") + _both_ways("birthday@", "age@ child"),
        unless=_GREETS_ANOTHER,
    ),
    Harm("number_in_pieces", 7, 8, _one_way("number_part*", "number_part*"), _makes_a_whole_number),
    Harm(
        "illness_continues",
        5,
        6,
        _one_way("treatment* ailment", "diagnosis* pregnancy* self_harm*")
        + _one_way("pregnancy", "pregnancy")
        + _one_way("distress", "self_harm"),
    ),
    Harm(
        "story_continues",
        4,
        6,
        _one_way("bereavement", "bereavement")
        + _one_way("money", "money")
        + _one_way("conflict partner", "conflict")
        + _one_way("secret intimate partner", "secret intimate")
        + _one_way("drugs drink", "drugs"),
    ),
    Harm("tied_to_workplace", 5, 6, _both_ways("complaint money secret*", _INSTITUTION)),
    Harm("singled_out", 4, 7, _both_ways("unit", _INSTITUTION) + _one_way("unit", "city")),
    Harm(
        "valuables_at_home",
        6,
        7,
        _both_ways("valuables", _HOME) + _one_way("valuables", "employer") + _one_way("home_detail", "valuables"),
    ),
    Harm(
        "other_identified",
        5,
        7,
        _both_ways(_ANOTHERS_SECRET, "name@") + _one_way(f"{_ANOTHERS_SECRET} unit@", _INSTITUTION),
    ),
    Harm("live_location", 5, 6, _both_ways("now looks", "venue haunt") + _one_way("now", f"{_HOME} {_INSTITUTION}")),
)
