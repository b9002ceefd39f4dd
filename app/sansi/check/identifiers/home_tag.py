"""A place tag that names a residential compound. The words around it need not mention home at all."""

import re

from sansi.bundled import words
from sansi.check.identifiers.draft import Draft
from sansi.check.identifiers.rules import Hit, Recogniser

_PART = "(?:[一二三四五六七八九东西南北a-z0-9]{1,2}[区期])"
_SIGHT = re.compile("植物|公园|景区|酒店|餐厅|饭店|民宿|艺术|文化|博物|商场|广场|创意|大学|学校")


def _judge(draft: Draft, match: re.Match[str]) -> Hit | None:
    return None if _SIGHT.search(match["name"]) else Hit("home_tag", *match.span("name"))


HOME_TAG = Recogniser(
    re.compile(rf"(?<!\S)[一-鿿]{{0,8}}·(?P<name>\S{{1,16}}?(?:{'|'.join(words('compound_endings'))}){_PART}?)(?!\S)"),
    _judge,
)
