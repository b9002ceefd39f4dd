"""Flight and train numbers, where they are a journey that someone is about to make."""

import re

from sansi.check.identifiers.draft import Draft, any_of
from sansi.check.identifiers.people import AUTHOR, OTHER_PERSON, is_made_up
from sansi.check.identifiers.rules import Hit, Recogniser

_DAY = re.compile(
    r"[今明后][天日早晚夜儿朝]|听[日朝晚]|(?:周|星期|礼拜)[一二三四五六日天末]|[\d一二三四五六七八九十][号日]|初[一二三四五六七八九十]"
    r"|[腊正]月|月\d|廿|除夕|年三十|元旦|五一|国庆|[那当]天"
    r"|(?<![\d.])1?\d[./][1-3]?\d(?![\d.])|现在|正在|马上|待会|等下|一会|下午|晚上|早上|上午|中午|傍晚"
    r"|today|tonight|tomorrow|tmr|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
)
_BOARDING = re.compile(
    r"(?:坐|飞|乘坐?|搭乘?|改签到?|航班号?|车次|高铁|动车|火车|[这那][趟班]|flying|flight)[的是了上\W]{0,3}$"
)
_ON_BOARD = re.compile(r"次(?!的)|上(?![市线架新手面])|航班|列车|\W?[这那][趟班]|\W?的?\d{1,2}号?车")
_TRAVEL = re.compile(any_of("identifier_travel"))
_NEWS = re.compile(any_of("identifier_travel_news"))
_PAST = re.compile("[去前那当]年|上次|上回|上个?[周月]|以前|曾经|小时候|昨[天晚日]|前天|每次|每年")
_GOODS = re.compile(any_of("identifier_goods"))
_TRAVELLER = re.compile(f"{AUTHOR.pattern}|{OTHER_PERSON}")
_AUTHOR_ABOARD = re.compile(r"我(?:是|坐|在|乘|搭|[今明后][天早晚])\w*$")
_CLAUSE_END = re.compile(r"[，,。！？!?；]")


def _judge(draft: Draft, match: re.Match[str], rule: str, *, is_telling: bool) -> Hit | None:
    """A `telling` number needs only its day. One that could name a gadget or a road also needs words of travel."""
    start, end = match.span()
    near, context = draft.around(start, end, 12), draft.around(start, end, 60)
    is_boarded = _BOARDING.search(draft.before(start, 8)) or _ON_BOARD.match(draft.text, end)
    is_news = _NEWS.search(context) and not _AUTHOR_ABOARD.search(draft.before(start, 12))
    if is_news or _PAST.search(draft.lead_in(start, 16)) or is_made_up(draft, start, end):
        return None
    if not is_boarded and _GOODS.search(near):
        return None
    is_travel = is_boarded or _TRAVEL.search(draft.around(start, end, 24))
    if _DAY.search(near):
        is_journey = is_travel or (is_telling and _DAY.search(draft.around(start, end, 6)))
    else:
        clause = _CLAUSE_END.split(draft.before(start, 12))[-1]
        is_journey = is_boarded and _TRAVELLER.search(clause) and _TRAVEL.search(draft.after(end, 24))
    return Hit(rule, start, end) if is_journey else None


def _judge_flight(draft: Draft, match: re.Match[str]) -> Hit | None:
    is_tumour_marker = match[0] in ("ca125", "ca153", "ca199", "ca242", "ca724")
    return _judge(draft, match, "flight", is_telling=not is_tumour_marker and not match[0].endswith("00"))


def _judge_train(draft: Draft, match: re.Match[str]) -> Hit | None:
    # Graphics cards, cameras and keyboards have round numbers.
    stands_alone = re.fullmatch(r"[gd]\d{3}[，,。！!见去回]?", draft.text[match.start() : match.end() + 1])
    is_telling = bool(stands_alone or re.fullmatch(r"[gdck]\d{4}", match[0])) and not match[0].endswith("00")
    is_airliner = match[0] in ("c909", "c919", "c929")
    if is_airliner or (len(match[0]) == 2 and not _BOARDING.search(draft.before(match.start(), 8))):
        return None
    return _judge(draft, match, "train", is_telling=is_telling)


_END = r"(?![a-z0-9]|\.\d|[年元块万路线]|多|号线|公交)"
FLIGHT = Recogniser(
    re.compile(
        rf"(?:(?<![a-z0-9]){any_of('identifier_airlines')} ?|(?:[国东南海川厦深山上]航|春秋|吉祥航空) ?)\d{{3,4}}{_END}"
    ),
    _judge_flight,
)
TRAIN = Recogniser(re.compile(rf"(?<![a-z0-9-])[gdcztkys][1-9]\d{{0,3}}{_END}"), _judge_train)
