"""Bank card and account numbers."""

import re

from sansi.check.identifiers.digits import DIGIT, START, is_padded, is_whole, read_number, spaced
from sansi.check.identifiers.draft import Draft
from sansi.check.identifiers.people import Owner, is_made_up, owner_of
from sansi.check.identifiers.rules import HARMLESS, Hit, Recogniser

_CUE = re.compile(
    r"卡号|(?:银行|信用|储蓄|借记|工资|社保|我的?)卡|[工农建中交招]行|邮储|银行|yhk|visa|master|card|存折"
)
_PAYING = re.compile("卡|转|汇|打[到这钱款]|退[到款]|收款|账[号户]")
_OTHER_CARD = re.compile(r"(?:会员|礼品|购物|充值|加油|公交|校园|游戏|电话|流量|[点饭])卡[^，,。]{0,4}$")
_INSTITUTION = re.compile("对公|公司|基金会|慈善|红十字|总会|协会")
_ISSUER = re.compile(r"62\d{14}(?:\d{3})?|(?:4\d|5[1-5]|35)\d{14}|3[47]\d{13}|(?:955\d\d|60138|43674)\d{14}")
_TEST_CARD = re.compile(r"\d{0,4}(\d\d)\1{5,}\d{0,2}")


def _judge(draft: Draft, match: re.Match[str]) -> Hit | None:
    from stdnum import luhn

    start, end = match.span()
    if plain := re.match(r"\d{15,19}(?!\d)|\d{4}(?:[ -]\d{4}){3}(?:[ -]\d{3})?(?!\d)", match[0]):
        end = start + plain.end()
    number, before = read_number(draft.text[start:end]), draft.before(start, 16)
    if _TEST_CARD.fullmatch(number.digits) or not is_whole(draft.text, start, end) or is_padded(draft.text[start:end]):
        return None
    if _OTHER_CARD.search(before):
        return Hit(HARMLESS, start, end)
    is_in_fours = set(number.groups[:-1]) == {4} and len(number.groups) > 3
    has_issuer = bool(_ISSUER.fullmatch(number.digits))
    if _CUE.search(before):
        is_card = has_issuer or (len(number.digits) > 15 and (is_in_fours or len(number.groups) == 1))
    elif not has_issuer or not (is_in_fours or len(number.groups) == 1) or re.search("[a-z0-9] ?$", before):
        is_card = False
    else:
        is_unionpay_in_fours = is_in_fours and number.digits.startswith("62")
        is_for_paying = bool(_PAYING.search(draft.around(start, end, 12)))
        is_card = is_unionpay_in_fours or is_for_paying or luhn.is_valid(number.digits)
    if not is_card or is_made_up(draft, start, end):
        return None
    if (
        not has_issuer
        and _INSTITUTION.search(draft.before(start, 40))
        and owner_of(draft, start, end) is not Owner.PERSON
    ):
        return Hit(HARMLESS, start, end)
    return Hit("bank_card", start, end)


BANK_CARD = Recogniser(re.compile(rf"{START}(?![a-z]){DIGIT}{spaced('{14,18}')}"), _judge)
