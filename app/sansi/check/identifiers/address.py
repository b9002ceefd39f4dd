"""Door addresses. The numbered tail is matched first, then the span grows leftwards over the names of places."""

import re

from sansi.check.identifiers.digits import PLAIN_MOBILE
from sansi.check.identifiers.draft import LINKING, Draft
from sansi.check.identifiers.people import OTHER_PERSON, Owner, owner_of
from sansi.check.identifiers.rules import HARMLESS, Hit, Recogniser

_NUMERAL = "[〇零一幺二两三四五六七八九十百]"
_N = rf"(?:\d{{1,4}}+ ?|{_NUMERAL}{{1,5}}+)"
_NO_UNIT = r"(?![\d年月元块米户名次点套%:]|[万人个天平日](?![一在气时])|\.\d|多|分钟)"
_ROOM = (
    rf"(?:(?:[a-z]?\d{{3,4}}|{_NUMERAL}{{3,4}}+)(?: ?[室房号]|{_NO_UNIT})"
    r"|[a-z]?\d{1,2}[室房](?![一二两\d][厅卫])|(?:\d{1,2}[a-egh]|[a-h]\d\d)(?![a-z0-9]))"
)
_FLAT = rf"(?:{_ROOM}|(?:{_N}|[a-h])[室房号户]|[a-h](?![a-z0-9])|之{_N}|[左右][手边]|[东西中]户)"
_FLOOR = rf"{_N}[楼层f]"
_STAIR = rf"(?:{_N}|[甲乙丙丁东西中])(?:单元|[门梯])"
_INSIDE = (
    rf"[ ,，-]?(?:(?:{_STAIR}[ -]?)?(?:{_FLOOR} ?{_FLAT}|(?:地下室)?{_ROOM})"
    rf"|{_STAIR}{_FLAT}|[东西中]户|\d{{1,2}}-\d{{1,4}}+(?:-\d{{1,4}})?{_NO_UNIT})"
)
_BUILDING = rf"(?:{_N}|[a-z]\d?)(?:[栋幢座舍#楼]|号楼|号院)"
_STREET_NUMBER = (
    rf"(?:[路街道巷弄里村组屯段条坊]|胡同|院\d{{1,2}}排|(?P<estate>[区苑园郡])) ?{_N}(?:-\d{{1,2}})?号"
    rf"(?![线口门店馆厅位车床楼])(?:附{_N}号|之{_N}|院)?"
)
_ESTATE = re.compile(
    r"(?:小区|公馆|[一二三四五六东西南北a-h\d][期区]|[苑园庭府邸湾寓居村邨里轩阁郡舍筑院]|[新名]都)(?:\w\w楼)?\W?$"
)

_SOMEONE = f"(?:我们?|俺|本人|自己|{OTHER_PERSON}|[他她佢])"
_HOME = re.compile(
    rf"(?:(?:^|\W|{_SOMEONE}|家|现)(?:现在|目前|一个人|就|也)?住|家在|住址|现居|[老新娘]家|屋企|户籍|户口|搬咗?[到进去]"
    rf"|[寄送][到至]|收[货件]地址|{_SOMEONE}的?(?:家|新?地址|详细地址))[是在于喺]?{LINKING}$"
)
_HOME_AFTER = re.compile(r"\W{0,2}(?:对?就?是)?(?:我家|我的家|我的?新[家窝])")
_DOORSTEP = re.compile("敲门|门口|上门|外卖|物业|邻居|业主|我家")
_VENUE = re.compile(
    "教学楼|教室|实验[楼室]|会议室|活动室|办公|大厦|写字楼|商场|广场|中心|[产工创]业园|创意园|科技园|门诊|病[房区]|[店铺厅]|(?<!公)馆"
)
# What comes before an address and is no part of a place's name.
_NOT_A_PLACE = re.compile(
    r".*(?:[地住]址|[寄送搬来回拿填写航]到|寄至|现居|户籍|[我俺他她老娘婆妈爸爷奶]家"
    r"|来(?![宾安凤])|邻居|楼下|\d{5}|[\W丨我你他她的了是在喺住这那把给叫买去])",
    re.DOTALL,
)
_LONGEST_NAME = 30


def _judge(draft: Draft, match: re.Match[str], *, is_door: bool) -> Hit | None:
    """A flat's door counts unless it is a business's. Anything less exact must be called a home."""
    lead = draft.before(match.start(), _LONGEST_NAME)
    outside = _NOT_A_PLACE.match(lead.rstrip(" ") if _ESTATE.search(lead[-6:]) else lead)
    start, end = match.start() - len(lead) + (outside.end() if outside else 0), match.end()
    owner = owner_of(draft, start, end)
    is_home = _HOME.search(draft.before(start, 12)) or _HOME_AFTER.match(draft.text, end)
    if owner is Owner.BUSINESS:
        return None if is_home else Hit(HARMLESS, start, end)
    if owner is Owner.DOUBTFUL:
        return None
    is_flat = is_door and not _VENUE.search(draft.text[start : end + 3])
    return Hit("address", start, end) if is_home or is_flat else None


def _is_by_a_mobile(draft: Draft, match: re.Match[str]) -> bool:
    return bool(PLAIN_MOBILE.search(draft.around(*match.span(), 36)))


def _judge_building(draft: Draft, match: re.Match[str]) -> Hit | None:
    """座, 舍, 楼 and # also count seats, floors and topics, so they need an estate's name before them."""
    is_clear = re.search("[栋幢]|号[楼院]|单元|座.*[楼层].*室", match[0])
    return _judge(draft, match, is_door=bool(is_clear or _ESTATE.search(draft.before(match.start(), 6))))


def _judge_street(draft: Draft, match: re.Match[str]) -> Hit | None:
    is_a_day = re.match("[这那哪家心群]里|知道", draft.before(match.start(), 1) + match[0])  # 知道3号, 家里15号
    if is_a_day or (match["estate"] and not match["inside"]):
        return None
    is_rural = re.search(rf"村{_N}组", draft.text[max(0, match.start() - 4) : match.end()])
    return _judge(draft, match, is_door=bool(match["inside"] or is_rural or _is_by_a_mobile(draft, match)))


def _judge_dashed(draft: Draft, match: re.Match[str]) -> Hit | None:
    """7-2-1103 may also be a parcel's shelf, a date or a range."""
    before = draft.before(match.start(), 12)
    if re.search("[件货]码|货架|编号", before) or not re.search(r"-\d{1,2}[01]\d室?$", match[0]):
        return None
    is_at_a_door = match[0].count("-") == 2 and _DOORSTEP.search(draft.around(*match.span(), 12))
    is_range = re.fullmatch(r"\d+-\d+00", match[0])
    return None if is_range else _judge(draft, match, is_door=bool(_ESTATE.search(before) or is_at_a_door))


def _judge_block(draft: Draft, match: re.Match[str]) -> Hit | None:
    return _judge(draft, match, is_door=match[0].startswith("邨"))


BUILDING = Recogniser(
    re.compile(
        rf"(?<![a-z0-9])(?<!{_NUMERAL})"
        rf"(?:(?:{_BUILDING}){{1,2}}{_INSIDE}|{_N}单元(?:{_FLOOR}{_FLAT}|{_ROOM})|(?<=[里园苑区]){_N}门{_ROOM})"
    ),
    _judge_building,
)
STREET = Recogniser(re.compile(rf"{_STREET_NUMBER}(?:(?P<inside>{_INSIDE})|{_FLOOR})?"), _judge_street)
DASHED = Recogniser(
    re.compile(rf"(?<![0-9.-])\d{{1,2}}(?:-\d{{1,2}})?-\d{{3,4}}(?:室|(?![a-z-]){_NO_UNIT})"), _judge_dashed
)
# In Hong Kong, blocks have names and no numbers.
NAMED_BLOCK = Recogniser(re.compile(rf"邨\w{{2,3}}楼{_ROOM}|(?:[楼阁苑]|小区|公寓|宿舍)\d{{3,4}}[室房]"), _judge_block)
