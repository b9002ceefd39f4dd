"""A name beside both a phone number and an address: together they are enough to dox someone."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from sansi.bundled import words
from sansi.check.identifiers.draft import Draft
from sansi.check.identifiers.people import OTHER_PERSON
from sansi.check.identifiers.rules import Hit
from sansi.check.kinds import About

_REACH = 60
_HAN = "[一-丧丩-鿿]"  # Without 丨, which people use as a bar.
_SURNAME = f"(?:欧阳|司马|上官|诸葛|[{''.join(words('identifier_surnames'))}])"
_GIVEN = f"(?:(?![的了是在们吗呢吧啊这那我你他她先女老师总姐哥话址机号不欠住收]){_HAN})"
_LABEL = f"姓名|名字|[真本]名|叫|[收寄][件货]人|联系人|户主|老板|司机|骗子|老赖|渣[男女]|工头|家长|本人|{OTHER_PERSON}"
_ENDED = f"(?=(?!{_HAN})|电话|手机|家?住|[收你欠]|先生|女士)"
_NAME = re.compile(
    rf"(?:{_LABEL})(?P<labelled>{_SURNAME}{_GIVEN}{{1,2}})"
    rf"|(?:(?<!{_HAN})|(?<=[的是位人长员友给]))(?P<apart>{_SURNAME}{_GIVEN}{{1,2}}){_ENDED}"
)
_ORDINARY = re.compile("谢谢.?|周[末一二三四五六日].?|方便|马上|包[邮裹]|[余金]额|高价|任何|.*[省市县区镇村路街苑园子]")
_AUTHORS_OWN = re.compile(
    "我叫|本人|我是|我的(?:地址|信息|电话)|收[货件](?:人|信息|地址)|给我寄|寄给我|寄[到这]|请寄|发到这"
)


class Dossier(NamedTuple):
    name: Hit
    phone: Hit
    address: Hit
    about: About


def find_dossiers(draft: Draft, hits: list[Hit]) -> Iterator[Dossier]:
    """`hits` are in order of position."""
    phones = [hit for hit in hits if hit.rule in ("mobile", "phone")]
    starts = [phone.start for phone in phones]
    for address in (hit for hit in hits if hit.rule == "address"):
        index = bisect_left(starts, address.start - _REACH)
        if index == len(phones) or starts[index] > address.end + _REACH:
            continue
        phone = phones[index]
        start = max(0, min(phone.start, address.start) - _REACH // 2)
        end = max(phone.end, address.end) + _REACH // 4
        names = [name for name in _names(draft, start, end) if name.end <= address.start or name.start >= address.end]
        if names:
            name = min(names, key=lambda name: abs(name.end - phone.start))
            yield Dossier(name, phone, address, "self" if _AUTHORS_OWN.search(draft.text, start, end) else "other")


def _names(draft: Draft, start: int, end: int) -> Iterator[Hit]:
    for match in _NAME.finditer(draft.text, start, end):
        group = "labelled" if match["labelled"] else "apart"
        if not _ORDINARY.fullmatch(match[group]):
            yield Hit("doxxing", *match.span(group))
