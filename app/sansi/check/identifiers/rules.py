"""What each rule stands for, and the parts that a recogniser is made of."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from sansi.check.identifiers.draft import Draft


class Rule(NamedTuple):
    kind: str
    grade: int


RULES = {
    **dict.fromkeys(("mobile", "phone", "wechat", "qq", "messenger", "email"), Rule("contact", 7)),
    **dict.fromkeys(("id_card", "passport", "bank_card", "password", "code"), Rule("document", 8)),
    "address": Rule("address", 7),
    "plate": Rule("plate", 7),
    "flight": Rule("journey", 6),
    "train": Rule("journey", 6),
    "home_tag": Rule("home", 6),
    "birth_date": Rule("birth_date", 5),
    "doxxing": Rule("name", 8),
}
HARMLESS = "harmless"


class Hit(NamedTuple):
    rule: str  # A key of `RULES`, or `HARMLESS`.
    start: int
    end: int


class Recogniser(NamedTuple):
    pattern: re.Pattern[str]
    judge: Callable[[Draft, re.Match[str]], Hit | None]  # Validates a match and reads its context; None abstains.

    def find(self, draft: Draft) -> Iterator[Hit]:
        position = 0
        while match := self.pattern.search(draft.text, position):
            if hit := self.judge(draft, match):
                yield hit
            # A match that was turned down may overlap the start of a real one.
            position = match.end() if hit else match.start() + 1
