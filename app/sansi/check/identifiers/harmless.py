"""Numbers that say what they are, and are nobody's: orders, parcels, counts, prices and hotlines."""

import re

from sansi.check.identifiers.digits import PLAIN_MOBILE
from sansi.check.identifiers.draft import Draft, any_of
from sansi.check.identifiers.rules import HARMLESS, Hit, Recogniser

_LABEL = re.compile(
    any_of("identifier_number_labels")
    + r"(?:号码?|码|编号|[数量])?(?:[是为有了到达破约共 :：=#\n-]|已经|突破|超过|高达|居然|还是|停在){0,5}+$"
)
_LABEL_OF_A_LEAK = re.compile("(?:身份证|证件|护照|通行证|银行卡|手机|电话|微信|qq|航班|车次|车牌)编?号")
_UNIT = re.compile(r" ?(?:[亿元]|万(?![一能分])|块钱|美元|次播放|播放|阅读|点赞|个赞|粉丝|积分|公里|字节|毫秒)")
_CARRIER = re.compile(r"(?:快递|包裹|顺丰|[圆中申]通|韵达|极兔|物流)\W*$")
_SERVICE_NUMBER = re.compile(r"[48]00[ -]?\d{3,4}[ -]?\d{3,4}|9[56]\d{3}|12[13]\d\d|100(?:00|10|86)|13800138000")
_CALLING = re.compile("打|拨|电话|热线|客服|售后|报修|投诉|举报|致电|咨询")


def _judge(draft: Draft, match: re.Match[str]) -> Hit | None:
    start, end = match.span()
    before = draft.before(start, 16)
    is_apart = PLAIN_MOBILE.fullmatch(match[0]) and re.search(r"[^号码量数:：\s]\s+$", before)  # 私聊问价格 138…
    if _LABEL.search(before) and not is_apart and not _LABEL_OF_A_LEAK.search(before[-8:]):
        return Hit(HARMLESS, start, end)
    is_parcel = _CARRIER.search(before) and len(match[0]) >= 12 and not PLAIN_MOBILE.fullmatch(match[0])
    is_hotline = _SERVICE_NUMBER.fullmatch(match[0]) and _CALLING.search(draft.around(start, end, 12))
    is_amount = match[0].isdigit() and (_UNIT.match(draft.text, end) or before.endswith("第"))
    return Hit(HARMLESS, start, end) if is_parcel or is_hotline or is_amount else None


# A space continues the number only between groups of four, so that a phone number after an order number stays apart.
NUMBER = Recogniser(
    re.compile(r"(?<![a-z0-9])(?=[a-z0-9 -]{5})[a-z]{0,4}\d{1,40}+(?:-\d{1,20}+| \d{4}(?!\d)){0,6}+(?![a-z0-9])"),
    _judge,
)
