from dataclasses import replace

import pytest

from sansi.account import Friend, Profile
from tests.store.fakes import post, record

ID = "5100123412345678"
ROUNDED = "5100123412345670"
TIME = "2024-11-12 20:15:03"
LONG = "今天想认真说一件事情，" * 20


def stored(account, *batches):
    for batch in batches:
        account.posts.merge(batch)
    return [item.post for item in account.posts]


SAME = {
    "by id, though edited": (record("一", TIME, ID), record("二", TIME, ID)),
    "no id, to the minute": (record("下班啦[允悲]", TIME, ID), record("下班啦", "2024-11-12 20:15")),
    "no id, to the day": (record("下班啦", TIME, ID), record("下班啦", "2024-11-12")),
    "no id, across midnight": (record("晚安", "2024-11-12 23:59:30", ID), record("晚安", "2024-11-13 00:01")),
    "no id, cut short": (record(LONG, TIME, ID), record(LONG[:140] + "[允", "2024-11-12 20:15", cut=True)),
    "no id, a link's title": (
        record("快来看这个 http://t.cn/a", TIME, ID),
        record("快来看这个 某人的视频", "2024-11-12 20:15"),
    ),
    "no id, the other cut short": (record(LONG[:140], TIME, ID, cut=True), record(LONG, "2024-11-12")),
    "a rounded id": (record("下班啦", TIME, ID), record("下班啦", TIME, ROUNDED, rounded_id=True)),
    "an old post's other id": (record("一", "2010-01-01", "1234567890", mid=ID), record("二", "2010-01-01", ID)),
    "an old post's unknown id": (record("一", "2010-01-01", "1234567890"), record("一", "2010-01-01", ID)),
    "neither id nor time": (record("下班啦"), record("下班啦")),
    "half an emoji": (record("下班啦\ud83d"), record("下班啦\ud83d")),
}
DIFFERENT = {
    "other ids": (record("转发微博", TIME, ID), record("转发微博", TIME, "5100123412345679")),
    "other days": (record("打卡", TIME), record("打卡", "2024-11-13 20:15:03")),
    "other hours": (record("打卡", TIME, ID), record("打卡", "2024-11-12 08:00")),
    "other originals": (record("转发微博", TIME, original="甲"), record("转发微博", TIME, original="乙")),
    "other endings": (record(LONG + "甲", TIME), record(LONG + "乙", TIME)),
    "made-up ids": (record("一", TIME, "1"), record("二", "2020-01-01", "1")),
    "ids rounded alike": tuple(
        record(text, time, ROUNDED, rounded_id=True) for text, time in [("一", TIME), ("二", "2020-01-01")]
    ),
}


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("case", SAME)
def test_one_post(account, case, order):
    first, second = SAME[case][::order]
    assert len(stored(account, [first], [second], [first, second])) == 1


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("case", DIFFERENT)
def test_two_posts(account, case, order):
    first, second = DIFFERENT[case][::order]
    assert len(stored(account, [first], [second], [first, second])) == 2


def test_a_file_without_ids_keeps_repeats_of_a_text_and_drops_repeats_of_a_row(account):
    rows = [record("哈哈", "2024-11-12 20:15"), record("哈哈", "2024-11-12 20:16")] * 2
    assert len(stored(account, rows, rows)) == 2


def test_repeated_rows_without_ids_match_what_was_synced(account):
    account.posts.merge([record("哈哈", TIME, ID)], synced=True)
    assert len(stored(account, [record("哈哈", "2024-11-12 20:15")] * 2)) == 1


def test_the_best_of_each_import_is_kept(account):
    poor = record(LONG[:100], "2024-11-12", ROUNDED, cut=True, rounded_id=True, place="西湖", audience="unknown")
    good = record(LONG, TIME, ID, audience="friends")
    assert stored(account, [poor], [good], [poor]) == [replace(good.post, place="西湖")]
    assert account.posts.cut_short() == []


def test_an_import_never_overwrites_a_sync(account):
    synced = record("改过的话", TIME, ID, audience="self")
    (key,) = account.posts.merge([synced], synced=True).keys
    account.posts.mark_gone(key)
    result = account.posts.merge([record("原来的话", TIME, ID, place="西湖", reposts=9)])
    assert (result.added, result.updated, stored(account)) == (0, set(), [replace(synced.post, gone=True)])


def test_a_cut_text_is_marked_and_never_replaces_the_whole(account):
    cut = record(LONG[:100], TIME, ID, cut=True)
    account.posts.merge([cut], synced=True)
    assert [item.post.id for item in account.posts.cut_short()] == [ID]
    account.posts.merge([record(LONG, TIME, ID)])
    account.posts.merge([cut], synced=True)
    assert [(item.post.text, item.cut) for item in account.posts] == [(LONG, False)]


def test_a_post_hidden_later_still_counts_until_the_user_says_otherwise(account):
    (key,) = account.posts.merge([record("一", TIME, ID)], synced=True).keys
    account.posts.set_audience(key, "friends")
    account.posts.merge([record("一", TIME, ID, audience="self")], synced=True)
    hidden = account.posts.get(key).post
    assert (hidden.audience, hidden.earlier_audience, hidden.is_evidence) == ("self", "public", True)
    account.posts.set_disregarded(key, True)
    account.posts.merge([record("一", TIME, ID)], synced=True)
    assert account.posts.with_id(ID).post == post("一", TIME, ID, disregarded=True)


def test_posts_come_newest_first_across_pages(account, monkeypatch):
    posts = [post(str(number), time) for time in (TIME, "2020-01-01", None) for number in range(3)]
    monkeypatch.setattr("sansi.store.posts._PAGE", 2)
    account.posts.add(posts[6:] + posts[:6])
    assert stored(account) == posts


def test_friends_are_merged(account):
    nameless = Friend(profile=Profile(location="杭州"))
    imported = [
        Friend(name="阿周", profile=Profile(location="旧", education="大学"), posts=(post("早"),)),
        nameless,
        nameless,
    ]
    assert account.friends.merge(imported) == 3
    assert account.friends.merge([Friend("8", "阿周", Profile(location="新"))], synced=True) == 0
    assert account.friends.merge(imported) == 0
    friend = account.friends.with_id("8")
    assert (friend.friend.profile, len(friend.posts)) == (Profile(location="新", education="大学"), 1)
    account.friends.remove(friend.key)
    assert (len(account.friends), len(friend.posts)) == (2, 0)


def test_whose_word_counts_in_the_profile(account):
    account.import_profile("旧名", Profile(location="导入", bio="导入", tags=("猫",)))
    account.type_profile(replace(account.profile, location="手填", education="手填"))
    account.import_profile("", Profile(location="又导入"))
    assert account.profile == Profile(location="手填", education="手填", bio="导入", tags=("猫",))
    account.sync_profile("新名", Profile(location="同步"))
    account.import_profile("旧名", Profile(bio="导入"))
    assert (account.name, account.profile) == ("新名", Profile(location="同步", education="手填", tags=("猫",)))
