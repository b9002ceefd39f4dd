"""Where plain words say what a mark is, they overrule the encoder's guess at its kind. They never make a mark."""

import re
from dataclasses import replace

from sansi.bundled import words
from sansi.check.kinds import KINDS
from sansi.check.verdict import PRIVATE_GRADE, Finding

_AROUND = 6
_CHILD = re.compile("儿子|女儿|闺女|孩子|娃|[大二小]宝|孙子|孙女|外孙")
_SCHOOL = re.compile("..(?:小学|附小|幼儿园|中学|附中|实验学校)")


def named_by_words(mark: Finding, text: str, start: int, end: int) -> Finding:
    """The mark stands at `text[start:end]`, normalised."""
    around = text[max(0, start - _AROUND) : end + _AROUND]
    # The helpline must not hang on whether self-harm was taken for an ailment or a mood.
    if mark.category in ("medical", "emotion") and any(word in around for word in words("self_harm")):
        return replace(mark, kind="self_harm")
    is_finding = mark.category == "personal" and mark.grade >= PRIVATE_GRADE
    if (
        is_finding
        and (school := _SCHOOL.search(text, start, end))
        and _CHILD.search(text, max(0, start - _AROUND), school.end())
    ):
        return replace(mark, kind="child_school", category="family", about="self", grade=KINDS["child_school"].grade)
    return mark
