from datetime import UTC, date, datetime

import pytest
from scipy.stats import binomtest

from sansi.account import Post
from sansi.audit.scores import Tally
from sansi.audit.search import Filter, first_day_of
from sansi.errors import InputError
from tests.audit.fakes import audit_of, post, reader, timeline  # noqa: F401


@pytest.mark.parametrize(
    ("private", "posts", "score"), [(7, 7, None), (0, 8, 1), (29, 100, 1), (3, 10, 2), (59, 100, 2), (9, 15, 3)]
)
def test_the_score_steps_at_30_and_60_percent_and_needs_eight_posts(private, posts, score):
    assert Tally(private, posts).score == score


@pytest.mark.parametrize(("private", "posts"), [(0, 8), (3, 10), (20, 20)])
def test_the_interval_is_wilsons(private, posts):
    expected = binomtest(private, posts).proportion_ci(method="wilson")
    assert Tally(private, posts).interval == pytest.approx(tuple(expected), abs=1e-4)


def test_the_share_judges_each_readable_post_alone():
    out_of_sight = post("糖尿病", audience="self"), post("欠了八万", gone=True)
    audit = audit_of(post("翡翠华庭", 30), post("我们住顶楼", 20), *timeline(0, 8), *out_of_sight)
    raised = next(each for each in audit.posts if "顶楼" in each.post.text)
    assert (raised.grade_alone, raised.grade, audit.tally, len(audit.posts)) == (2, 4, Tally(1, 10), 12)


def test_months_go_by_beijing_time_with_the_empty_ones_between():
    times = datetime(2024, 10, 31, 17, tzinfo=UTC), datetime(2025, 1, 5, tzinfo=UTC)
    audit = audit_of(Post(text="感冒", time=times[0]), Post(text="晴", time=times[1]), Post(text="感冒"))
    assert [tuple(month) for month in audit.course] == [
        ("2024-11", Tally(1, 1), Tally(1, 1)),
        ("2024-12", Tally(), Tally(1, 1)),
        ("2025-01", Tally(0, 1), Tally(1, 2)),
    ]


def test_a_post_counts_once_for_each_category_and_side():
    categories = audit_of(post("感冒加糖尿病"), post("他的抑郁症"), post("在西湖感冒了")).categories
    assert categories == {("medical", "self"): 2, ("medical", "other"): 1, ("location", "self"): 1}


@pytest.mark.parametrize(
    ("wanted", "ids"),
    [
        (Filter(), "abcd"),
        (Filter(words=("貓", "ｃａｔ")), "c"),
        (Filter(keywords=("西湖", "猫")), "bcd"),
        (Filter(category="location"), "b"),
        (Filter(least_grade=5), "a"),
        (Filter(audience="friends"), "b"),
        (Filter(standing="hidden"), "c"),
        (Filter(before=date(2020, 1, 1)), "a"),
        (Filter(since=date(2020, 1, 1)), "bc"),
    ],
)
def test_filters(wanted, ids):
    eve, new_year = datetime(2019, 12, 31, 15, tzinfo=UTC), datetime(2019, 12, 31, 16, tzinfo=UTC)
    audit = audit_of(
        Post("d", "转发//@甲:猫"),
        post("转发微博", id="c", original="猫 CAT", audience="self"),
        Post("b", "走走", new_year, place="西湖", audience="friends"),
        Post("a", "糖尿病", eve),
    )
    assert "".join(each.post.id for each in wanted.apply(audit.posts)) == ids


@pytest.mark.parametrize("text", ["2020-06", "2020/6/1", "2020年6月", "20200601", " ２０２０．６ "])
def test_a_day_may_be_written_in_many_ways(text):
    assert first_day_of(text) == date(2020, 6, 1)


@pytest.mark.parametrize("text", ["20", "2020-13", "yesterday", "0000"])
def test_what_is_no_day_is_refused(text):
    with pytest.raises(InputError):
        first_day_of(text)
