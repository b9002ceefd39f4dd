"""Number plates: mainland ones by their shape, those of Hong Kong, Taiwan and e-bikes by their label."""

import re

from sansi.check.identifiers.digits import NUMERALS
from sansi.check.identifiers.draft import Draft
from sansi.check.identifiers.people import AUTHOR, Owner, owner_of
from sansi.check.identifiers.rules import Hit, Recogniser
from sansi.text.normalise import with_arabic_digits

_PROVINCES = "京津沪渝冀豫云辽黑湘皖鲁苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼新"
_EVERYDAY = "云黑新青宁"  # They also end ordinary words before a model number: 全新, 曜石黑, 李宁.
_CHARACTER = f"[a-hj-np-z0-9{NUMERALS}]"
_CUE = re.compile("车|牌|出租|违章|贴条|罚单|驾|年检|追尾|剐|刮|etc")
_SERIAL = re.compile(r"[a-z0-9]{5}|[a-hjk][a-z0-9]\d{3}[a-z0-9]|\d{5}[a-hjk]")
_SHOWPIECE = re.compile(r"(\d)\1{4}|0000\d|12345")
_NEWS = re.compile("警方|交警|民警|通报|记者|据报道|嫌疑|查获|肇事|拍卖|公交|乘客|旅客|大巴|客车|救护车")


def _judge(draft: Draft, match: re.Match[str]) -> Hit | None:
    start, end = match.span()
    serial = with_arabic_digits(match["serial"].replace(" ", ""))
    if not _SERIAL.fullmatch(serial) or sum(map(str.isalpha, serial[-5:])) > 2:
        return None
    context, before = draft.around(start, end, 40), draft.before(start, 1)
    if match[0][0] in _EVERYDAY and before.isalpha() and before not in "的台辆是" and not _CUE.search(context):
        return None
    owner = owner_of(draft, start, end)
    if owner is not Owner.PERSON and _SHOWPIECE.fullmatch(serial):
        return None
    if owner in (Owner.DOUBTFUL, Owner.BUSINESS) or (_NEWS.search(context) and not AUTHOR.search(context)):
        return None
    return Hit("plate", start, end)


def _judge_labelled(draft: Draft, match: re.Match[str]) -> Hit | None:
    is_own = owner_of(draft, match.start(), match.end()) is Owner.PERSON
    return Hit("plate", *match.span("plate")) if is_own and sum(map(str.isdigit, match["plate"])) >= 3 else None


MAINLAND = Recogniser(
    re.compile(
        rf"[{_PROVINCES}] ?[a-hj-z][ ·•・.-]{{0,3}}"
        rf"(?P<serial>[a-hj-np-z0-9]{{5,6}}|{_CHARACTER}{{5,6}}?|(?:{_CHARACTER} ){{4,5}}{_CHARACTER})(?![a-z0-9])"
    ),
    _judge,
)
LABELLED = Recogniser(
    re.compile(
        r"(?:(?:车牌|牌照)(?:号码?)?|(?<=我架)车|(?<=我的)机车)[\W是为]{0,3}"
        r"(?P<plate>[a-z0-9]{1,4}[ ·-]?[a-z0-9]{3,5})(?![a-z0-9年元块万])"
    ),
    _judge_labelled,
)
