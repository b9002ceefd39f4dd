"""On marked-up texts, so that nothing here hangs on the encoder."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sansi import Checker, Post
from sansi.check import explain
from sansi.check.exposures import Link
from sansi.check.grader import Grader
from sansi.check.harms import HARMS
from sansi.check.item import Item
from sansi.check.kinds import CATEGORIES
from sansi.check.preferences import Bounds, Preferences, draft_key
from sansi.check.verdict import Evidence
from tests.check.readings import MarkReader, reading_of

ILL = "{diagnosis 确诊了糖尿病}"
TRIP = "{trip 出门十天}"


def judge(text, grade, *, place="", grader=None, beside_home=False, **preferences):
    checker = Checker(grader=grader, preferences=Preferences(**preferences), reader=MarkReader())
    reading = reading_of(text, grade)
    if beside_home:
        home = reading_of("{home 阳光海岸}", 6)
        item = Item(Evidence("history", "阳光海岸"), home, home.marks)
        harm = next(harm for harm in HARMS if harm.name == "empty_home")
        checker.links = lambda *_: [Link(harm, item, 1, reading.marks[0], home.marks[0])]
    return checker.judge(Post(text=text, place=place), reading)


def deaf():
    return replace(Grader.shipped(), output_bias=np.full(7, -50, np.float32))


@pytest.mark.parametrize(("sensitivity", "level"), [("ignore", "clear"), ("note", "note"), ("usual", "warn")])
def test_a_category_can_be_lowered(sensitivity, level):
    verdict = judge(ILL, 5, sensitivity={"medical": sensitivity})
    assert (verdict.level, verdict.holds, verdict.quieted) == (level, level == "warn", level != "warn")
    assert verdict.private == (verdict.probability > 0.5) == bool(verdict.findings)


def test_a_category_can_be_raised():
    verdict = judge("{city 在成都}", 3, sensitivity={"location": "warn"})
    assert (verdict.grade, verdict.holds, verdict.findings[0].grade) == (5, True, 5)
    assert judge("{city 成都}的新闻", 1, sensitivity={"location": "warn"}).level == "clear"


def test_the_rest_of_a_draft_still_counts():
    verdict = judge(ILL + "{city 在成都}", 5, sensitivity={"medical": "ignore"})
    assert (verdict.grade, [finding.kind for finding in verdict.findings]) == (3, ["city"])
    assert judge(ILL + "{city 在成都}", 6, sensitivity={"location": "ignore"}).grade == 6


def test_a_grade_that_the_findings_do_not_explain_stands():
    verdict = judge("{city 成都}，还有没标出来的事", 6, public=("成都",))
    assert (verdict.grade, len(verdict.findings)) == (6, 1)
    whole = Checker(preferences=Preferences(public=("糖尿病",)))
    assert whole.judge(Post(text="我有糖尿病"), reading_of("{ailment 糖尿病}", 5)).level == "clear"


def test_nobody_is_open_about_other_people():
    assert judge("同事{diagnosis@ 糖尿病}", 5, sensitivity={"medical": "ignore"}, public=("糖尿病",)).level == "warn"


@pytest.mark.parametrize(
    ("fact", "text", "grade", "level"),
    [
        ("糖尿病", ILL, 5, "clear"),
        ("我有糖尿病", ILL, 5, "clear"),
        ("浙江大學", "{school 在浙江大学读书}", 5, "clear"),
        ("浙江大学医学院", "{school 浙江大学}医学院", 5, "clear"),
        ("浙江大学医学院", "{school 浙江大学}法学院", 5, "warn"),
        ("杭州", "{city 住在杭州市}", 3, "clear"),
        ("杭州", "{home 杭州翠苑三区}", 6, "warn"),
        ("杭州", "{trip 去杭州}", 4, "note"),
        ("杭州", "{city 苏州}", 3, "note"),
    ],
)
def test_a_public_fact_covers_itself_and_no_more(fact, text, grade, level):
    assert judge(text, grade, public=(fact,)).level == level


def test_a_public_fact_is_still_evidence():
    verdict = judge(TRIP, 4, beside_home=True, public=("阳光海岸",))
    assert (verdict.level, verdict.exposures[0].kind) == ("warn", "empty_home")


@pytest.mark.parametrize(("sensitivity", "level"), [("ignore", "clear"), ("note", "note")])
def test_a_lowered_category_lowers_the_harms_that_it_completes(sensitivity, level):
    assert judge(TRIP, 4, beside_home=True, sensitivity={"location": sensitivity}).level == level


def test_a_corrected_draft_has_the_users_grade():
    assert judge(ILL, 5, corrected={draft_key(f" {ILL}\n", ""): Bounds(most=2)}).level == "clear"
    assert judge("没什么", 1, corrected={draft_key("没什么", ""): Bounds(least=5)}).holds


def test_fine_for_me_does_not_cover_a_harm_that_came_later():
    key = draft_key(TRIP, "")
    assert judge(TRIP, 4, beside_home=True, corrected={key: Bounds(most=2)}).level == "warn"
    assert judge(TRIP, 4, beside_home=True, corrected={key: Bounds(most=2, harms=("empty_home",))}).level == "clear"


@pytest.mark.parametrize(("text", "grade"), [("{contact 13957104826}", 7), ("{document 密码是839201}", 8)])
def test_nothing_quiets_the_top_grades(text, grade):
    verdict = judge(
        text,
        grade,
        grader=deaf(),
        sensitivity=dict.fromkeys(CATEGORIES, "ignore"),
        public=("13957104826", "密码是839201"),
        corrected={draft_key(text, ""): Bounds(most=2)},
    )
    assert (verdict.grade, verdict.holds, verdict.quieted, len(verdict.findings)) == (grade, True, False, 1)


def test_self_harm_keeps_its_finding_so_that_help_is_offered():
    verdict = judge("{self_harm 不想活了}", 6, grader=deaf(), sensitivity={"medical": "ignore"})
    assert (verdict.level, verdict.findings[0].kind) == ("note", "self_harm")


def test_a_quieted_verdict_says_so():
    assert "your own corrections or settings" in explain.headline(judge(ILL, 5, grader=deaf()))
    assert "made this warning a note" in explain.reason(judge(ILL, 5, sensitivity={"medical": "note"}))
    assert explain.headline(judge("没什么", 1, grader=deaf())) == "Nothing private found."


@pytest.mark.parametrize(
    ("watched", "written"),
    [
        ("张晓东", "張曉東"),
        ("張曉東", "张 晓 东"),
        ("张晓东", "张\u200b晓·东"),
        ("张晓东", "张[心]晓🎉东"),
        ("翠苑三区", "翠苑③区"),
        ("长西苑", "⻓⻄苑"),
        ("Lily Wu", "ＬＩＬＹ_wu"),
        ("C++社", "c++社"),
    ],
)
def test_the_watch_list_knows_any_spelling(watched, written):
    text = f"🎉\u200b今天{written}来了"
    verdict = judge(text, 1, watched=(watched,), grader=deaf(), sensitivity={"identifier": "ignore"})
    screening = Checker(preferences=Preferences(watched=(watched,))).screen(text)
    assert (verdict.holds, screening.flagged) == (True, True)
    for findings in verdict.findings, screening.findings:
        assert [text[each.start : each.end] for each in findings] == [written]
    assert "watch-list" in explain.headline(verdict)


@pytest.mark.parametrize("text", ["小王，明天见", "I like lilyan", "哈哈//@甲:王明"])
def test_the_watch_list_passes_what_only_looks_alike(text):
    assert judge(text, 1, watched=("王明", "Lily")).level == "clear"


def test_the_watch_list_reads_the_place_tag():
    (finding,) = judge("到了", 1, place="杭州·翠苑三区", watched=("翠苑三区",)).findings
    assert (finding.in_place, finding.start, finding.end) == (True, 3, 7)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text("好⑴㍿🎉\u200b\r\ud800 ", max_size=8), st.text("好⑴🎉", max_size=4))
def test_a_watched_phrase_is_marked_where_it_stands(before, after):
    (finding,) = Preferences(watched=("张晓东",)).screen(f"{before}張曉東{after}", ())
    assert (finding.start, finding.text) == (len(before), "張曉東")


def test_the_screen_underlines_no_public_fact_below_the_top_grades():
    text = "我的出生日期是1997年8月23日，电话13957104826"
    found = Checker().screen(text).findings
    checker = Checker(preferences=Preferences(public=tuple(finding.text for finding in found)))
    assert [finding.rule for finding in found] == ["birth_date", "mobile"]
    assert [finding.rule for finding in checker.screen(text).findings] == ["mobile"]
