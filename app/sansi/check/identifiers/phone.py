"""Mobile and home phone numbers."""

import re

from sansi.check.identifiers.digits import GAP, ONE, START, Number, is_padded, is_whole, read_number, spaced
from sansi.check.identifiers.draft import LINKING, Draft
from sansi.check.identifiers.people import Owner, by_owner, owner_of
from sansi.check.identifiers.rules import HARMLESS, Hit, Recogniser

_CUE = re.compile(
    rf"(?:电话|手机|座机|号码|联系|联络|致电|来电|call|tel|phone|whats?app|signal|[☎📞📱]|打给?我|就打|直接打)(?:号码?|方式|我|俾我)?{LINKING}$"
)
_CHAT_CUE = re.compile(r"(?:微信?|[薇威]信?|[vw]x|v|qq|tel|phone|call|wechat)$")
_USUAL_GROUPS = {(11,), (3, 4, 4), (3, 8), (7, 4), (4, 4, 3), (4, 3, 4), (3, 3, 5), (3, 5, 3), (3, 4, 2, 2)}
_PLACEHOLDER = re.compile(r"13800138000|1\d\d(\d)\1{6}\d|1\d\d0000(\d)\2{3}")
_BACKWARDS = re.compile("倒[着过序]|反[着过]|从后往前")
_HONG_KONG = re.compile("[嘅咗唔冇喺嚟啲佢俾畀嘢喇]|whats?app|signal")


def _is_valid(number: str, region: str) -> bool:
    import phonenumbers

    try:
        return phonenumbers.is_valid_number(phonenumbers.parse(number, region))
    except phonenumbers.NumberParseException:
        return False


def _is_spread_out(draft: Draft, match: re.Match[str], number: Number) -> bool:
    """One digit at a time, and not a stretch of a longer row of them."""
    return set(number.groups) == {1} and not any(map(str.isdigit, draft.around(*match.span(), 2)))


def _judge_mobile(draft: Draft, match: re.Match[str]) -> Hit | None:
    start, end = match.span()
    number = read_number(match["number"])
    if number.digits[1] < "3" or not is_whole(draft.text, start, end) or _PLACEHOLDER.fullmatch(number.digits):
        return None
    before = draft.before(start, 12)
    if re.search("[a-z]$", before) and not _CHAT_CUE.search(before):
        return None
    if not _CUE.search(before):
        is_usual = number.groups in _USUAL_GROUPS or _is_spread_out(draft, match, number)
        if not is_usual or is_padded(match["number"]) or not _is_valid(number.digits, "CN"):
            return None
    return by_owner(draft, "mobile", start, end)


def _judge_backwards(draft: Draft, match: re.Match[str]) -> Hit | None:
    if _BACKWARDS.search(draft.around(*match.span(), 20)):
        return by_owner(draft, "mobile", *match.span())
    return None


def _judge_landline(draft: Draft, match: re.Match[str]) -> Hit | None:
    """Nearly every fixed line in a post is a business's, so one counts only when it is said to be a person's."""
    number = read_number(match[0])
    if not (_is_valid(number.digits, "CN") or _is_valid(number.digits, "TW")):
        return None
    if number.digits.startswith("09") and len(number.digits) == 10:  # A mobile in Taiwan.
        is_telling = number.groups == (4, 3, 3) or bool(_CUE.search(draft.before(match.start(), 12)))
        return by_owner(draft, "mobile", *match.span(), telling=is_telling)
    return by_owner(draft, "phone", *match.span(), telling=False)


def _judge_local(draft: Draft, match: re.Match[str]) -> Hit | None:
    """Seven or eight digits: a number in Hong Kong or Macau, or a fixed line without its area code."""
    start, end = match.span()
    if not _CUE.search(draft.before(start, 12)):
        return None
    if _HONG_KONG.search(draft.around(start, end, 30)) and _is_valid(match[0], "HK"):
        return by_owner(draft, "phone", start, end, telling=match[0][0] not in "23")
    owner = owner_of(draft, start, end)
    if owner is Owner.BUSINESS:
        return Hit(HARMLESS, start, end)
    return Hit("phone", start, end) if owner is Owner.PERSON else None


def _judge_international(draft: Draft, match: re.Match[str]) -> Hit | None:
    number = read_number(match[0])
    is_valid = _is_valid("+" + number.digits, "CN")
    is_telling = len(number.groups) > 1 or bool(_CUE.search(draft.before(match.start(), 12)))
    return by_owner(draft, "phone", *match.span(), telling=is_telling) if is_valid else None


MOBILE = Recogniser(
    re.compile(rf"{START}(?:(?:[(（]?\+ ?|00)?86{GAP})?(?P<number>{ONE}{spaced('{10}')})"), _judge_mobile
)
BACKWARDS_MOBILE = Recogniser(re.compile(r"(?<!\d)\d{9}[3-9]1(?!\d)"), _judge_backwards)
LANDLINE = Recogniser(re.compile(r"(?<![a-z0-9])0[1-9]\d{0,2}[ )）-]{0,2}\d{3,4}[ -]?\d{3,4}(?!\d)"), _judge_landline)
LOCAL = Recogniser(re.compile(r"(?<![0-9-])[2-9]\d{2,3}[ -]?\d{4}(?![ -]?\d)"), _judge_local)
INTERNATIONAL = Recogniser(re.compile(r"\+(?!86)[1-9](?:[ ()-]{0,2}\d){7,13}(?!\d)"), _judge_international)
