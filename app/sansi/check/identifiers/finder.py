"""Runs the recognisers that could match, and settles their overlaps."""

import re
from typing import NamedTuple

from sansi.check.identifiers import (
    address,
    bank_card,
    birth_date,
    chat,
    document,
    doxxing,
    email,
    harmless,
    home_tag,
    journey,
    phone,
    plate,
    secret,
)
from sansi.check.identifiers.digits import DIGIT, GAP, NUMERALS
from sansi.check.identifiers.draft import Draft
from sansi.check.identifiers.people import about
from sansi.check.identifiers.rules import HARMLESS, RULES, Hit, Recogniser
from sansi.check.kinds import KINDS, About, Category
from sansi.text.normalise import Normalised


class Identifier(NamedTuple):
    rule: str  # `tr(f"identifiers.{rule}")` explains it.
    kind: str
    category: Category
    about: About
    grade: int
    start: int
    end: int


class Identifiers(NamedTuple):
    found: list[Identifier]
    harmless: list[tuple[int, int]]


_GATE = re.compile(rf"[0-9A-Za-z·{NUMERALS}十](?:(?<=[0-9A-Za-z·])|[{NUMERALS}号栋幢座单年]|\W+[{NUMERALS}])")
_LONG_NUMBER = re.compile(r"\d{5,}")

# Each group runs only if its trigger is found. Where hits overlap, the earlier recogniser wins.
_GROUPS: list[tuple[re.Pattern[str], list[Recogniser]]] = [
    (re.compile(trigger), recognisers)
    for trigger, recognisers in [
        (r"[@#艾爱圈鼠]|at", [email.EMAIL]),
        (
            r"[码马🐴令]|短信|p[awi]|mima|mm是|otp|yzm|cvv",
            [secret.CODE, secret.CODE_FIRST, secret.PASSWORD],
        ),
        (rf"[0-9{NUMERALS}](?:[ -]?[0-9{NUMERALS}]){{3}}", [secret.LOCK, secret.KEYPAD]),
        (r"\d[\d -]{3}", [harmless.NUMBER]),
        (
            f"[0-9{NUMERALS}](?:{GAP}{DIGIT}){{12}}",
            [document.ID_CARD, document.ID_CARD_ODD_LENGTH, bank_card.BANK_CARD],
        ),
        (r"\d{3} ?\d{3}", [document.REGIONAL_ID, document.PASSPORT, document.NUMERIC_PASSPORT]),
        (r"[号群]", [chat.GROUP]),
        (r"[q扣抠蔻秋鹅🐧]", [chat.QQ]),
        (f"[0-9{NUMERALS}](?:{GAP}{DIGIT}){{4}}", [phone.MOBILE]),
        (r"\d{3}[ -]?\d{3}", [phone.BACKWARDS_MOBILE, phone.INTERNATIONAL, phone.LANDLINE, phone.LOCAL]),
        (r"[a-z0-9][a-z0-9_-]{5}", [chat.WECHAT_OWN_ID, chat.WECHAT, chat.MESSENGER]),
        (r"[加➕+]我|好友|扩列", [chat.UNNAMED]),
        (rf"[a-z0-9{NUMERALS}十] ?(?:[栋幢座舍#楼门]|号[楼院]|单元)", [address.BUILDING]),
        (r"[号室房邨]", [address.STREET, address.NAMED_BLOCK]),
        (r"-\d{3}", [address.DASHED]),
        (r"[a-z牌]", [plate.MAINLAND, plate.LABELLED]),
        (r"[a-z航秋空] ?\d", [journey.FLIGHT, journey.TRAIN]),
        (r"生|八字|出世|世界|同月同日|[\d日号]的", [birth_date.BIRTH_DATE]),
        ("·", [home_tag.HOME_TAG]),
    ]
]


def find_identifiers(text: Normalised) -> Identifiers:
    """The identifiers in the author's own words, and the numbers and addresses known to be harmless, by position."""
    if not _GATE.search(text.text):
        return Identifiers([], [])
    draft = Draft(text.text)
    hits = _recognise(draft)
    abouts = {hit: about(draft, hit.start) for hit in hits if hit.rule != HARMLESS}
    for dossier in doxxing.find_dossiers(draft, hits):
        abouts |= dict.fromkeys((dossier.name, dossier.phone, dossier.address), dossier.about)
    in_markup = [number.span() for span in draft.masked for number in _LONG_NUMBER.finditer(draft.cased, *span)]
    return Identifiers(
        [_describe(hit, abouts[hit]) for hit in sorted(abouts, key=lambda hit: hit.start)],
        sorted([(hit.start, hit.end) for hit in hits if hit.rule == HARMLESS] + in_markup),
    )


def _recognise(draft: Draft) -> list[Hit]:
    hits: list[Hit] = []
    taken = bytearray(len(draft.text))
    for trigger, recognisers in _GROUPS:
        if not trigger.search(draft.text):
            continue
        for recogniser in recognisers:
            for hit in recogniser.find(draft):
                if not any(taken[hit.start : hit.end]):
                    taken[hit.start : hit.end] = b"\1" * (hit.end - hit.start)
                    hits.append(hit)
    return sorted(hits, key=lambda hit: hit.start)


def _describe(hit: Hit, whose: About) -> Identifier:
    kind, grade = RULES[hit.rule]
    return Identifier(hit.rule, kind, KINDS[kind].category, whose, grade, hit.start, hit.end)
