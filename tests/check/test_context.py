from datetime import datetime, timedelta

import pytest

from sansi.account import BEIJING, Account, Friend, Post, Profile
from sansi.check.context import Context
from sansi.check.history import MemoryHistory
from tests.check.readings import MarkReader, reading_of

NOW = datetime(2026, 12, 20, tzinfo=BEIJING)
HOME = "搬进{home 翡翠华庭}"
TRIP = "{trip 出门十天}"


def post(text, days_ago, **more):
    return Post(text=text, time=NOW - timedelta(days=days_ago), **more)


def chosen(draft, *posts, **account):
    reader = MarkReader()
    history = MemoryHistory(Account(posts=posts, **account), reader.read_posts)
    return Context(history, reader, 0.3).select(Post(text=draft), reading_of(draft), NOW)


def facts(draft, *posts, **account):
    return {mark.text for item in chosen(draft, *posts, **account) for mark in item.marks}


def test_an_old_fact_is_found_behind_many_newer_posts():
    items = chosen(TRIP, post(HOME, 900), *(post(f"早安{day}", day) for day in range(300)))
    assert [item.evidence.text for item in items] == [HOME] + [f"早安{day}" for day in range(9)]


@pytest.mark.parametrize("unseen", [post(HOME, -1), post(HOME, 5, audience="self"), post(HOME, 5, disregarded=True)])
def test_later_and_private_posts_are_no_evidence(unseen):
    assert facts(TRIP, unseen) == set()


def test_an_undated_home_counts():
    assert facts(TRIP, Post(text=HOME)) == {"翡翠华庭"}


def test_a_home_lasts_until_a_move():
    assert "翡翠华庭" not in facts(TRIP, post(HOME, 90), post("{moved 搬走了}", 10))
    assert "翡翠华庭" in facts(TRIP, post(HOME, 90), post("{moved 搬走了}", 100))
    assert "翡翠华庭" in facts(TRIP, post(HOME, 90), post("{moved 辞职了}", 10))


def test_a_trip_does_not_last():
    assert facts(HOME, post(TRIP, 2)) == {"出门十天"}
    assert facts(HOME, post(TRIP, 200)) == set()


def test_a_friends_post_counts_if_it_mentions_the_user():
    friend = Friend(name="阿周", posts=(post("去@小林 的{home 翡翠华庭}", 3), post("我住{home 别处}", 2)))
    assert facts(TRIP, name="小林", friends=(friend,)) == {"翡翠华庭"}
    assert facts(TRIP, name="小王", friends=(friend,)) == set()


def test_a_room_mates_home_is_the_users_too():
    friend = Friend(name="阿周", posts=(post(HOME, 3),))
    (item,) = [item for item in chosen(TRIP, post("室友@阿周 做饭", 5), friends=(friend,)) if item.marks]
    assert item.channels == {"history", "friends"}
    assert facts(TRIP, post("@阿周 来看", 5), friends=(friend,)) == set()


def test_the_profile_and_the_inferred_items_always_stand_by():
    items = chosen("早安", profile=Profile(bio="爱猫"), friends=(Friend(profile=Profile(education="武汉大学")),) * 3)
    assert [(item.evidence.channel, item.evidence.text) for item in items] == [
        ("profile", "爱猫"),
        ("friends", "武汉大学"),
    ]
