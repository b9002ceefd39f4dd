"""Identity cards, passports and travel permits."""

import re

from sansi.check.identifiers.digits import DIGIT, GAP, START, is_padded, is_whole, read_number
from sansi.check.identifiers.draft import Draft
from sansi.check.identifiers.people import is_made_up
from sansi.check.identifiers.rules import Hit, Recogniser

_ID_CUE = re.compile("身[份分]证|证件|sfz|实名|居民证|hkid|id ?card")
_PASSPORT_CUE = re.compile("护照|通行证|台胞证|回乡证|旅行证|签注|passport")
_TRAVEL_CUE = re.compile("签证|出境|出国|过关|值机|盖章|免签|证件")
_ORDER_CUE = re.compile("订单|单号|快递|物流|流水|发票|编号")
_REGION = "(?:1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|71|8[1-3])"
_MONTH_AND_DAY = r"(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])"
_ID_SHAPE = re.compile(rf"{_REGION}\d{{4}}(?:19[2-9]|20[0-3])\d{_MONTH_AND_DAY}\d{{3}}[\dx]")
_OLD_ID_SHAPE = re.compile(rf"{_REGION}\d{{6}}{_MONTH_AND_DAY}\d{{3}}")


def _judge_id_card(draft: Draft, match: re.Match[str]) -> Hit | None:
    """Under one random number in 1,000 has a region and a date, so they tell even where the check digit fails."""
    start, end = match.span()
    number = read_number(match[0]).digits + ("x" if match["x"] else "")
    if not is_whole(draft.text, start, end):
        return None
    if _ID_CUE.search(draft.before(start, 14)) and not is_padded(match[0].rstrip("x")):
        return _id_card(draft, match, number)
    if not _ID_SHAPE.fullmatch(number) or re.search("[a-z]$", draft.before(start, 1)):
        return None
    is_order = _ORDER_CUE.search(draft.around(start, end, 20)) and not _passes_check(number)
    return None if is_order else _id_card(draft, match, number)


def _passes_check(number: str) -> bool:
    from stdnum.cn import ric

    return bool(ric.calc_check_digit(number) == number[-1].upper())


def _judge_odd_length(draft: Draft, match: re.Match[str]) -> Hit | None:
    """A first-generation number, or one typed with a digit too few or too many."""
    is_plausible = _OLD_ID_SHAPE.fullmatch(match[0]) or len(match[0]) > 16
    is_labelled = _ID_CUE.search(draft.before(match.start(), 10))
    return _id_card(draft, match, match[0]) if is_plausible and is_labelled else None


def _id_card(draft: Draft, match: re.Match[str], number: str) -> Hit | None:
    is_real = len(set(number)) > 2 and not is_made_up(draft, *match.span())
    return Hit("id_card", *match.span()) if is_real else None


def _judge_regional_id(draft: Draft, match: re.Match[str]) -> Hit | None:
    has_check_digit_in_brackets = match[0][-1] in ")）"
    is_id = has_check_digit_in_brackets or _ID_CUE.search(draft.around(*match.span(), 14))
    return Hit("id_card", *match.span()) if is_id and not is_made_up(draft, *match.span()) else None


def _judge_passport(draft: Draft, match: re.Match[str]) -> Hit | None:
    context = draft.around(*match.span(), 24)
    is_chinese_passport = re.fullmatch(r"(?:e[a-z\d]|g\d)\d{7}", match[0])
    is_passport = _PASSPORT_CUE.search(context) or (is_chinese_passport and _TRAVEL_CUE.search(context))
    return Hit("passport", *match.span()) if is_passport and not is_made_up(draft, *match.span()) else None


def _judge_numeric_passport(draft: Draft, match: re.Match[str]) -> Hit | None:
    return Hit("passport", *match.span("number"))


ID_CARD = Recogniser(
    re.compile(rf"{START}{DIGIT}(?:{GAP}{DIGIT}){{16}}{GAP}(?:(?P<x>[x×叉])|{DIGIT})(?![0-9])"), _judge_id_card
)
ID_CARD_ODD_LENGTH = Recogniser(re.compile(r"(?<!\d)\d{15,19}x?(?!\d)"), _judge_odd_length)
REGIONAL_ID = Recogniser(
    re.compile(r"(?<![a-z0-9])(?:[a-z]{1,2}\d{6} ?[(（][\da][)）]|[a-z][1289]\d{8}(?![a-z0-9]))"), _judge_regional_id
)
PASSPORT = Recogniser(
    re.compile(r"(?<![a-z0-9])(?:[a-z]{2} ?\d{7}|[a-z] ?\d{7,8}|[a-z]{1,2}\d{3,4} \d{4})(?![a-z0-9])"), _judge_passport
)
NUMERIC_PASSPORT = Recogniser(
    re.compile(r"(?:护照|通行证|台胞证)号码?[\W是]{0,3}(?P<number>\d{8,9})(?!\d)"), _judge_numeric_passport
)
