"""Passwords, door codes and one-time codes. They have no shape of their own, so the label decides."""

import re

from sansi.check.identifiers.digits import NUMERALS, UNIT
from sansi.check.identifiers.draft import Draft
from sansi.check.identifiers.people import AUTHOR, Owner, is_made_up, owner_of
from sansi.check.identifiers.rules import HARMLESS, Hit, Recogniser

_PASSWORD = (
    r"[密秘蜜][码马🐴]|(?:支付|登录|开机|交易)口令"
    r"|(?<![a-z])(?:password|passcode|passwd|pwd|pw|mima|pin码?|cvv2?|mm(?=是))(?![a-z])"
)
_LOCK = r"门禁|锁屏?|钥匙盒|保险[柜箱]|(?:单元|大|房|家|宿舍|开|进)门|门上|(?P<payment>支付|付款|取[钱款]|开机)"
_CODE = r"[验校][证验]码|动态(?:密?码|口令)|短信(?:码|里的|上的)|(?:安全|确认|认证|登录)码|(?<![a-z])(?:otp|yzm)"
_LINK = (
    r"(?:[是为系就还都也了的我]|一直|居然|生日|[，,]是|那个|[改换设][置定]?[成为]?|用的|[按输揿]入?|[拨转]到|发你|给你|告诉你"
    r"|如下|is |\[[^\[\]]{1,4}\]|[^\w\0。，,！？!?]){0,7}+"
)
_VALUE = (
    rf"(?P<value>\d(?:[ -]\d){{3,7}}(?!\d)|\d{{3}} \d{{3}}(?!\d)|[{NUMERALS}]{{4,8}}+"
    r"|[a-z0-9][a-z0-9!@#$%&*_.+-]{2,31}+)"
)

_PUBLIC = re.compile(
    r"(?:初始|默认|出厂|解压|提取|压缩包?|下载|文[件档章]|访问|会议|房间号|直播间?|课程|资源|观看|阅读"
    r"|财富|流量|基因|遗传|摩[斯尔]斯?|达芬奇|生命|幸福|成功|健康|时尚|爱情)的?$"
)
_SHARED_FILE = re.compile("网盘|百度云|度盘|链接|提取|会议号|\0{12}")
_WIFI = re.compile("wi-?fi|无线")
_COMMON = re.compile(r"(\d)\1+|0?1234(?:56?7?8?9?)?|654321|password|admin|qwerty|abc123")
_COUNT = re.compile(rf"{UNIT}| ?(?:[遍位秒]|小时)")


def _value_span(draft: Draft, match: re.Match[str]) -> tuple[int, int] | None:
    start = match.start("value")
    value = match["value"].rstrip(".")
    if (value.isdigit() and _COUNT.match(draft.text, match.end())) or is_made_up(draft, *match.span()):
        return None
    if value.isascii() and value.isalpha():  # Perhaps just an English word: it must be announced, and stand alone.
        label = draft.text[match.start() : start]
        if len(value) < 6 or not re.search("[:：是为成]", label) or re.match(" [a-z]", draft.after(match.end(), 2)):
            return None
    return (start, start + len(value)) if len(value) >= (3 if "cvv" in match[0] else 4) else None


def _judge_password(draft: Draft, match: re.Match[str]) -> Hit | None:
    if not (span := _value_span(draft, match)):
        return None
    before = draft.before(match.start(), 40)
    owner = owner_of(draft, *match.span())
    is_authors = owner is Owner.PERSON or AUTHOR.search(draft.lead_in(match.start(), 12))
    if _PUBLIC.search(before) or (owner is Owner.BUSINESS and _WIFI.search(before)):
        return None if is_authors else Hit(HARMLESS, *span)
    is_public = owner is Owner.BUSINESS or _SHARED_FILE.search(before) or _COMMON.fullmatch(match["value"])
    return Hit("password", *span) if is_authors or not is_public else None


def _judge_lock(draft: Draft, match: re.Match[str]) -> Hit | None:
    """After a lock, a door or a payment, digits may as well be a model, a room or a price."""
    digits = re.sub("[ #*-]", "", match["value"])
    link = draft.text[match.start() : match.start("value")]
    if not digits.isdigit() or len(digits) > 8 or digits.endswith("00"):
        return None
    is_typed = re.search("[按输揿拨转]", link) or "#" in link + match["value"]
    is_stated = len(digits) == 6 and (re.search("[是系设改]", link) or "锁" in link)
    is_code = (is_typed and not match["payment"]) or (is_typed and len(digits) == 6) or is_stated
    return _judge_password(draft, match) if is_code else None


def _judge_code(draft: Draft, match: re.Match[str]) -> Hit | None:
    code = re.sub("[ .-]", "", match["value"])
    span = _value_span(draft, match)
    is_code = len(code) <= 8 and not (code.isascii() and code.isalpha())
    return Hit("code", *span) if span and is_code else None


PASSWORD = Recogniser(re.compile(f"(?:{_PASSWORD}){_LINK}{_VALUE}"), _judge_password)
LOCK = Recogniser(re.compile(f"(?:{_LOCK}){_LINK}{_VALUE}"), _judge_lock)
CODE = Recogniser(re.compile(f"(?:{_CODE}){_LINK}{_VALUE}"), _judge_code)
CODE_FIRST = Recogniser(
    re.compile(r"(?<![a-z0-9])\d{4,6}(?=[ ，,]{0,2}(?:这?[是为][我你您]的?|这是|[（(])[^，。]{0,6}验证码)"),
    lambda _, match: Hit("code", *match.span()),
)
KEYPAD = Recogniser(
    re.compile(rf"(?<![a-z0-9])(?:\d{{4,8}}|[{NUMERALS}]{{4,8}})(?= ?(?:加|再?按)个?(?:井号|#))"),
    lambda _, match: Hit("password", *match.span()),
)
