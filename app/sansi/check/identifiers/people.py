"""Whose an identifier is: the author's, another person's, a business's, or nobody's."""

import re
from enum import Enum, auto

from sansi.check.identifiers.draft import LINKING, Draft, any_of
from sansi.check.identifiers.rules import HARMLESS, Hit
from sansi.check.kinds import About

_NEAR = 16
_FAR = 80

OTHER_PERSON = any_of("identifier_people")
AUTHOR = re.compile(r"我(?![们司国市省县区校院行局厂店]|助理)|本人|俺|\b(?:my|me|i)\b")

_MEANS = "(?:电话|手机|座机|号码|微信|邮箱|地址|vx|wx|qq|v|号|群|请拨打?|拨打)"
_PERSONAL_LABEL = re.compile(
    rf"(?:(?:{AUTHOR.pattern}|私人|个人|家属|家里|自家|屋企|车主|失主)[^，,。\0]{{0,8}}"
    rf"|(?:{OTHER_PERSON}|(?<!其)[他她])家?的?(?:{_MEANS}|车牌?){{0,2}}){LINKING}$"
)
_BUSINESS_LABEL = re.compile(rf"{any_of('identifier_business_labels')}(?:的?{_MEANS}|{LINKING}){{0,4}}+$")
_BUSINESS = re.compile(any_of("identifier_business"))
_ADVERT = re.compile(any_of("identifier_adverts"))
_ENQUIRIES = re.compile("咨询|预约|报名|商务")
_PRIVATE_NOTICE = re.compile("闲置|[八九]成新|自家|自用|寻人|寻物|走失|家属|好心人|领养")
_MADE_UP = re.compile(any_of("identifier_made_up"))
_PERSON = re.compile(rf"(?P<other>(?:我[的们家]?)?{OTHER_PERSON}|(?<!其)[他她佢]|寻人|走失|骗子|捡到|欠债人)|我|本人")


class Owner(Enum):
    PERSON = auto()
    UNSTATED = auto()
    DOUBTFUL = auto()  # An advert, a story or an example: left to the model.
    BUSINESS = auto()


def owner_of(draft: Draft, start: int, end: int) -> Owner:
    label = draft.before(start, _NEAR)
    if _BUSINESS_LABEL.search(label):
        return Owner.BUSINESS
    if is_made_up(draft, start, end):
        return Owner.DOUBTFUL
    if _PERSONAL_LABEL.search(label):
        return Owner.PERSON
    context = draft.around(start, end, _FAR)
    is_private_notice = _PRIVATE_NOTICE.search(context)
    speaks = is_private_notice or AUTHOR.search(context)
    if _BUSINESS.search(context):
        return Owner.DOUBTFUL if speaks else Owner.BUSINESS
    is_advert = (not is_private_notice and _ENQUIRIES.search(label)) or (not speaks and _ADVERT.search(context))
    return Owner.DOUBTFUL if is_advert else Owner.UNSTATED


def by_owner(draft: Draft, rule: str, start: int, end: int, *, telling: bool = True) -> Hit | None:
    """A leak if it is a person's, harmless if a business's. With no word of whose, only a `telling` shape counts."""
    owner = owner_of(draft, start, end)
    if owner is Owner.BUSINESS:
        return Hit(HARMLESS, start, end)
    return Hit(rule, start, end) if owner is Owner.PERSON or (owner is Owner.UNSTATED and telling) else None


def is_made_up(draft: Draft, start: int, end: int) -> bool:
    """Whether it comes from a story, a game, a dream or an example. The author's own words since then undo that."""
    lead_in = draft.lead_in(start, 40)
    cues = list(_MADE_UP.finditer(lead_in))
    if cues:
        return not re.search(
            "[，, ].*(?:我的|我家|我住|[加打找]我|联系|本人|我(?:电话|手机|微信|身份证))", lead_in[cues[-1].end() :]
        )
    return bool(_MADE_UP.search(draft.after(end, 8))) and not AUTHOR.search(lead_in)


def about(draft: Draft, start: int) -> About:
    """The person last spoken of."""
    people = list(_PERSON.finditer(draft.lead_in(start, 30)))
    return "other" if people and people[-1]["other"] else "self"
