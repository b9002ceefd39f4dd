"""Vaguer words for a finding, which fit where it stood."""

import re
from collections.abc import Callable

from sansi.check.verdict import Finding

Edit = tuple[int, int, str]

# The marked phrase often takes in words around the name, and sometimes stops short of its end.
_BEFORE_NAME = re.compile(
    r"(?:.*(?:搬进了?|搬到了?|住进了?|入住|回到|入职了?|考上了?|考进了?|进了|加入|就读于?|毕业于|我家|我们|叫|在|住|是))?"
)
_AFTER_NAME = re.compile(
    r"(?<=..)(?:的|住|了|上班|工作|实习|读|录取|毕业|门口|业主|大[一二三四]|研[一二三]|[一二三四五六]年级)"
)
_NAME_ENDING = re.compile(
    r"(?:[一二三四五东西南北][期区]|小区|花园|公寓|家园|[苑园府村]|有限公司|公司|集团|大学|学院|[中小]学|幼儿园|校区)*"
)
_SUM = re.compile(
    r"[¥￥]?(?:\d+(?:\.\d+)?[万千百kKwW]\d*|\d{3,}|[一二两三四五六七八九十]+多?[万千百][零一二两三四五六七八九十百千]*)(?:多|来|出头)?(?:块钱|块|元)?"
)
_TAKES_A_SUM = re.compile(r"(?:[了欠还存借赚亏扣掉花攒剩有]|欠着)$")
_AROUND_SUM = 8
_LOOSE_NUMBER = re.compile(r"(?:次|号)?(?:列车|航班|高铁|动车|火车)?")


def general_edits(text: str, finding: Finding) -> list[Edit]:
    """Empty if this kind of fact has no vaguer word."""
    generalise = _BY_KIND.get(finding.kind)
    return generalise(text, finding) if generalise else []


def _named_place(*terms: tuple[str, str]) -> Callable[[str, Finding], list[Edit]]:
    """Each term goes with a pattern in the name; the last one's is empty."""

    def generalise(text: str, finding: Finding) -> list[Edit]:
        start = _end_of(_BEFORE_NAME, text, finding.start, finding.end - 2)
        after = _AFTER_NAME.search(text[start : finding.end])
        end = start + after.start() if after else _end_of(_NAME_ENDING, text, finding.end, len(text))
        term = next(term for pattern, term in terms if re.search(pattern, text[start:end]))
        return [(start, end, term.removeprefix("我们") if text[:start].endswith(("我们", "咱们", "我")) else term)]

    return generalise


def _sums(text: str, finding: Finding) -> list[Edit]:
    found = _SUM.finditer(text, max(0, finding.start - _AROUND_SUM), finding.end + _AROUND_SUM)
    return [(*match.span(), "一些" if _TAKES_A_SUM.search(text[: match.start()][-2:]) else "就那些") for match in found]


def _journey(text: str, finding: Finding) -> list[Edit]:
    if not finding.rule:
        return []
    return [
        (
            finding.start,
            _end_of(_LOOSE_NUMBER, text, finding.end, len(text)),
            "的飞机" if finding.rule == "flight" else "的车",
        )
    ]


def _person(text: str, finding: Finding) -> list[Edit]:
    return [(finding.start, finding.end, "某某")] if len(finding.text) <= 4 else []


def _masked(mask: str) -> Callable[[str, Finding], list[Edit]]:
    # Only a rule knows just where a number starts and ends.
    return lambda text, finding: [(finding.start, finding.end, mask)] if finding.rule else []


def _end_of(pattern: re.Pattern[str], text: str, start: int, limit: int) -> int:
    match = pattern.match(text, start, max(start, limit))
    return match.end() if match else start


_BY_KIND: dict[str, Callable[[str, Finding], list[Edit]]] = {
    "home": _named_place(
        ("[村庄屯寨]$", "我们村"), ("宿舍|[舍斋]$", "宿舍"), ("[路街巷弄]$|胡同", "我们这边"), ("", "我们小区")
    ),
    "employer": _named_place(
        ("医院|[局所院厂站]$|政府|银行", "单位"), ("学", "学校"), ("[店馆铺]$", "店里"), ("", "公司")
    ),
    "school": _named_place(("", "学校")),
    "child_school": _named_place(("幼", "幼儿园"), ("", "学校")),
    "haunt": _named_place(("", "老地方")),
    "money": _sums,
    "journey": _journey,
    "name": _person,
    "contact": _masked("（私信告知）"),
    "address": _masked("（私信告知）"),
    "plate": _masked("（已隐去）"),
    "document": _masked("（已隐去）"),
    "birth_date": _masked("那天"),
}
