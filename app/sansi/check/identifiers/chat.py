"""Ids on WeChat, QQ and other messengers, whose names people disguise more than the ids."""

import re

from sansi.check.identifiers.digits import DIGIT, UNIT, is_padded, read_number, spaced
from sansi.check.identifiers.draft import Draft
from sansi.check.identifiers.people import by_owner
from sansi.check.identifiers.rules import HARMLESS, Hit, Recogniser

_LINK = (
    r"(?:号码?|同号|同步|id|[帐账]号|搜索?|一下|加|找?我|都?[是为]|[啦哦呀]|[改换]成了?"
    r"|\[[^\[\]]{1,4}\]|[^\w\0#@。]){0,6}+"
)
_WECHAT = (
    r"[微薇威徽嶶溦维卫围魏vw] ?(?:[信芯❤♥💗]|\[心\]|xin)|[微薇威]心|卫星号"
    r"|[加➕+] ?(?:[微薇威围🌏🌍]|卫星)|[微薇](?=[:：])"
    r"|🛰|绿泡泡|绿色软件|小绿书|小而美|(?<![a-z0-9])(?:v[ .]?x|w[ .]?x|wechat|weixin)"
)
_BARE_V = r"(?<![a-z0-9大带橙红蓝黄金小深])v(?=[\W我号是])|(?<=[加➕+我])v"
_QQ = r"(?<![a-z0-9])q ?q|(?<![a-z0-9])q(?=[号:： 我]|\d{8})|(?<=[加➕+我])q|扣扣|抠抠|蔻蔻|秋秋|企鹅|🐧"
_MESSENGER = r"(?<![a-z])(?:line|telegram|tg|skype|kakao)(?![a-z])|加赖|我的赖|赖(?= ?id)"
_ID = r"(?P<id>[a-z0-9][a-z0-9_-]{4,27})(?![a-z0-9_-]|@|\.[a-z0-9])"

_INVITATION = re.compile(r"[:：号加➕+搜我是]|id")
_PRODUCT = re.compile(r"(?:ipad|iphone|ios|android|windows|mate|macos)[a-z0-9]*")
_AMOUNT = re.compile(UNIT)
_ADDING = re.compile(r"(?:[加➕+]我(?:本人)?|[加➕+]好友|扩列)[\W是]{0,3}$")


def _looks_like_id(draft: Draft, match: re.Match[str]) -> bool:
    """A word of letters alone may be English: it needs a colon or an invitation before it, and no English after it."""
    handle = match["id"]
    if _PRODUCT.fullmatch(handle) or _AMOUNT.match(draft.text, match.end()):
        return False
    if handle.isdigit():
        return 7 <= len(handle) <= 11
    if handle.isalpha():
        label = draft.text[max(0, match.start() - 1) : match.start("id")]
        is_prose = re.match(r" [a-z]", draft.after(match.end(), 2))
        return len(handle) >= 6 and bool(_INVITATION.search(label)) and not is_prose
    return len(handle) >= 6 and any(map(str.isalpha, handle))


def _judge_wechat(draft: Draft, match: re.Match[str]) -> Hit | None:
    # "wxpmzh3505" is a word that happens to begin like a label.
    runs_on = draft.text[match.start() : match.start("id")].isascii() and draft.text[match.start("id") - 1].isalpha()
    if runs_on and not match["id"].isdigit() and not re.search("[加➕+我]$", draft.before(match.start(), 1)):
        return None
    return by_owner(draft, "wechat", *match.span("id")) if _looks_like_id(draft, match) else None


def _judge_messenger(draft: Draft, match: re.Match[str]) -> Hit | None:
    is_invited = re.search("[加➕+我]|id", draft.text[max(0, match.start() - 3) : match.start("id")])
    return by_owner(draft, "messenger", *match.span("id")) if is_invited and _looks_like_id(draft, match) else None


def _judge_qq(draft: Draft, match: re.Match[str]) -> Hit | None:
    written, (start, end) = match["id"], match.span("id")
    if plain := re.match(r"\d{5,11}(?!\d)", written):
        written, end = plain[0], start + plain.end()
    number = read_number(written)
    if number.digits[0] == "0" or _AMOUNT.match(draft.text, end) or is_padded(written):
        return None
    if number.stand_ins * 2 > len(number.digits) or (not plain and len(number.digits) < 7):
        return None
    return by_owner(draft, "qq", start, end)


def _judge_unnamed(draft: Draft, match: re.Match[str]) -> Hit | None:
    """An id after "add me", with no word of where."""
    if _ADDING.search(draft.before(match.start(), 8)) and _looks_like_id(draft, match):
        return by_owner(draft, "messenger", *match.span())
    return None


WECHAT = Recogniser(re.compile(f"(?:{_WECHAT}|{_BARE_V}){_LINK}{_ID}"), _judge_wechat)
WECHAT_OWN_ID = Recogniser(
    re.compile(r"wxid_[a-z0-9]{6,20}"), lambda draft, match: by_owner(draft, "wechat", *match.span())
)
QQ = Recogniser(re.compile(f"(?:{_QQ}){_LINK}(?P<id>{DIGIT}{spaced('{4,10}')})"), _judge_qq)
MESSENGER = Recogniser(re.compile(f"(?:{_MESSENGER}){_LINK}{_ID}"), _judge_messenger)
UNNAMED = Recogniser(re.compile(rf"(?<![a-z0-9_-]){_ID}"), _judge_unnamed)
GROUP = Recogniser(
    re.compile(rf"(?:公众号|[q扣鹅丝方流]群|群号){_LINK}{_ID}"), lambda _, match: Hit(HARMLESS, *match.span("id"))
)
