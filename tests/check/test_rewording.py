import re

import pytest

from sansi import Checker
from sansi.account import Post
from sansi.check.kinds import KINDS
from sansi.check.rewording.advice import advise
from sansi.check.rewording.suggest import suggest
from sansi.check.verdict import Finding, Verdict


def warned(marked):
    """A draft and its verdict, from `住在{home 翡翠华庭}`."""
    text, *rest = re.split(r"\{(\w+) ([^}]+)\}", marked)
    findings = []
    for kind, phrase, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        findings.append(Finding(KINDS[kind].category, "self", kind, len(text), len(text + phrase), phrase, 6))
        text += phrase + after
    return Post(text=text), Verdict(6, 6, 1.0, tuple(findings))


def passes(draft):
    return Verdict(2, 2, 0.0)


@pytest.mark.parametrize(
    ("marked", "safer"),
    [
        ("{home 翡翠华庭的}桂花开了", "我们小区的桂花开了"),
        ("终于{home 搬进阳光海岸}小区了", "终于搬进我们小区了"),
        ("我们{home 石桥村}通网了", "我们村通网了"),
        ("{employer 入职恒澈科技}满一个月", "入职公司满一个月"),
        ("{money 欠了八万多}，慢慢还吧", "欠了一些，慢慢还吧"),
        ("巡视菜园 黄石·{home 青山塆}", "巡视菜园"),
        ("爬到山顶啦！{diagnosis 哮喘}也没拦住我", "爬到山顶啦！最近在调养身体"),
        ("今天天气真好，{secret 又逃了票}。明天再来", "今天天气真好。明天再来"),
    ],
)
def test_the_least_change(marked, safer):
    assert suggest(*warned(marked), passes).text == safer


def test_nothing_is_offered_that_still_warns_or_says_nothing():
    draft, verdict = warned("今天天气真好，{secret 又逃了票}")
    assert suggest(draft, verdict, lambda draft: Verdict(6, 6, 1.0)) is None
    assert suggest(*warned("{secret 又逃了票}"), passes) is None


def test_a_harmful_phrase_that_stands_twice_is_not_left_in():
    assert suggest(*warned("{home 翡翠华庭}真好。我爱翡翠华庭"), passes).text == "我们小区真好。我爱我们小区"


@pytest.mark.parametrize(
    ("marked", "audience", "advice"),
    [
        ("{trip 出门十天}", "public", ("post_later",)),
        ("{bereavement 爸爸走了}", "public", ("narrow_audience",)),
        ("{bereavement 爸爸走了}", "friends", ()),
        ("{self_harm 不想活了}，{diagnosis 药}也停了", "public", ("helpline",)),
    ],
)
def test_advice(marked, audience, advice):
    assert advise(warned(marked)[1], audience) == advice


@pytest.mark.parametrize("text", ["有事打我电话13957104826哈", "13957104826", "身份证号513621198804120037"])
def test_an_identifier_always_gets_a_wording_that_checks_below_warn(text):
    checker = Checker()
    safer = checker.check(text).suggestion.text
    assert not re.search(r"\d{4}", safer)
    assert checker.check(safer).level != "warn"
