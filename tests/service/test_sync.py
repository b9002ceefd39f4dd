import subprocess
import sys
import threading
from dataclasses import replace
from datetime import datetime

import pytest

from sansi.account import BEIJING, Friend, Profile
from sansi.service.service import Service
from sansi.settings import Settings
from sansi.sources.weibo import limiter
from sansi.sources.weibo.faults import Halted, SignedOut
from tests.sources.weibo import stand_in_replies as replies
from tests.sources.weibo.stand_in import ME
from tests.sources.weibo.stand_in_fixtures import synced
from tests.sources.weibo.stand_in_replies import Answer
from tests.store.fakes import record

DAY = 24 * 3600
LONG_AGO = datetime(2023, 1, 2, 3, 4, 5, tzinfo=BEIJING)
LONG = "很长的一段话" * 50


def stored_ids(service):
    return {record.post.id for record in service.account().posts}


def stored(service, post_id):
    return service.account().posts.with_id(post_id)


def pages(weibo):
    return [int(call.query["page"]) for call in weibo.called("mymblog") if call.query["uid"] == ME]


def test_the_first_sync_fetches_profile_posts_and_mutual_follows(weibo, signed_in):
    old = weibo.add_posts(30)
    long = weibo.add_post(LONG, visible=6, tag_struct=[{"otype": "place", "tag_name": "示例咖啡馆"}])
    friend = weibo.add_follow("示例阿周", education={"school": "示例大学"})
    stranger = weibo.add_follow("某明星", mutual=False)
    weibo.add_post("和@示例小林 吃饭", friend)
    weibo.add_post("别人的话", stranger, timeline=ME, ori_mid=1)
    status = synced(signed_in)
    account = signed_in.account().load(friends_posts=True)
    assert account.profile == Profile("f", "浙江 杭州", "示例大学", "示例科技", (), "爱猫", "1996-03-08")
    assert stored_ids(signed_in) == {*old, long}
    post = account.posts[0]
    assert (post.text, post.place, post.region, post.audience) == (LONG, "示例咖啡馆", "浙江", "friends")
    assert [(one.name, one.profile.education, one.profile.location, len(one.posts)) for one in account.friends] == [
        ("示例阿周", "示例大学", "浙江 杭州", 1)
    ]
    assert {call.query.get("uid") for call in weibo.calls} == {ME, friend, None}
    assert status.lines() == ["Posts: 31.", "Mutual follows: 1."]


def test_an_account_with_no_posts_is_complete(signed_in):
    assert synced(signed_in).lines() == ["Posts: 0.", "Mutual follows: 0."]


def test_the_first_minute_brings_the_profile_the_newest_posts_and_the_friends(weibo, signed_in):
    weibo.add_posts(200)
    for number in range(180):
        weibo.add_follow(f"好友{number}")
    signed_in.change_settings(replace(signed_in.settings, sync_friends=False))
    synced(signed_in)
    early = [call.path.rpartition("/")[2] for call in weibo.calls if call.time < weibo.calls[0].time + 60]
    assert early[:11] == ["info", "detail", *["mymblog"] * 5, *["followContent"] * 4]
    assert {call.query.get("uid") for call in weibo.calls} == {ME, None}


def test_friends_posts_that_another_process_turns_off_are_not_fetched(weibo, signed_in):
    weibo.add_follow("示例阿周")
    Settings(sync_friends=False).save()
    assert synced(signed_in).friends_waiting == 0
    assert {call.query.get("uid") for call in weibo.calls} == {ME, None}


def test_a_later_sync_reads_only_what_is_new_whatever_is_pinned(weibo, signed_in):
    weibo.add_post("置顶", time=LONG_AGO, isTop=1)
    weibo.add_posts(90)
    synced(signed_in)
    weibo.add_posts(30)
    weibo.add_post("没有标记的置顶", time=LONG_AGO)
    weibo.calls.clear()
    assert not synced(signed_in).partial
    assert (stored_ids(signed_in), pages(weibo)) == (set(weibo.posts), [1, 2])
    weibo.calls.clear()
    synced(signed_in)
    assert len(weibo.calls) == 3


def test_a_timeline_of_one_pinned_post_is_complete_every_time(weibo, signed_in):
    weibo.add_post("置顶", isTop=1)
    assert [synced(signed_in).partial for _ in range(2)] == [False, False]


def test_after_a_failure_it_fetches_the_new_posts_and_goes_back_for_the_old(weibo, signed_in):
    weibo.add_posts(100)
    weibo.fail("mymblog", replies.CAPTCHA, page=3)
    with pytest.raises(Halted):
        synced(signed_in)
    assert "40 of about 100" in signed_in.sync.status().lines()[0]
    assert not signed_in.sync.due()
    weibo.add_posts(45)
    weibo.calls.clear()
    signed_in.sign_in.resume()
    assert not synced(signed_in).partial
    assert (stored_ids(signed_in), pages(weibo)) == (set(weibo.posts), [1, 2, 3, 3, 4, 5, 6])


def test_pages_that_have_shifted_under_the_cursor_lose_nothing(weibo, signed_in):
    weibo.on_call = lambda call: call.query.pop("since_id", None)
    weibo.add_posts(100)
    weibo.fail("mymblog", replies.SIGNED_OUT["401"], page=3)
    with pytest.raises(SignedOut):
        synced(signed_in)
    weibo.add_posts(90)
    assert not synced(signed_in).partial
    assert (stored_ids(signed_in), signed_in.sign_in.state()) == (set(weibo.posts), "signed_in")


@pytest.mark.parametrize("page", [1, 2])
@pytest.mark.parametrize("answer", [replies.EMPTY_PAGE, replies.NO_CONTENT])
def test_a_false_empty_page_is_asked_for_again(weibo, signed_in, answer, page):
    weibo.add_posts(50)
    weibo.fail("mymblog", answer, times=2, page=page)
    assert (synced(signed_in).partial, stored_ids(signed_in)) == (False, set(weibo.posts))


def test_a_page_that_stays_empty_is_passed_and_filled_in_later(weibo, signed_in):
    weibo.add_posts(70)
    weibo.fail("mymblog", replies.EMPTY_PAGE, times=99, page=2)
    status = synced(signed_in)
    assert (status.posts, status.partial) == (50, True)
    weibo.mend()
    assert (synced(signed_in).partial, stored_ids(signed_in)) == (False, set(weibo.posts))


@pytest.mark.parametrize("depth", [0, 40])
def test_a_silent_limit_is_shown_as_partial_and_keeps_the_place(weibo, signed_in, depth):
    weibo.add_posts(100)
    weibo.depth = depth
    status = synced(signed_in)
    assert f"{depth} of about 100" in status.lines()[0]
    assert "few hours" in status.lines()[-1]
    assert signed_in.account().history().coverage == "partial"
    weibo.depth = None
    assert (synced(signed_in).partial, stored_ids(signed_in)) == (False, set(weibo.posts))


def test_a_total_that_is_a_little_high_does_not_keep_it_partial(weibo, signed_in):
    weibo.add_posts(100)
    weibo.depth = 97
    assert not synced(signed_in).partial


def test_a_page_that_repeats_for_ever_ends_the_sync(weibo, signed_in):
    weibo.add_posts(60)
    weibo.on_call = lambda call: call.query.update(page="1", since_id="")
    assert synced(signed_in).partial
    assert len(weibo.calls) < 15


@pytest.mark.parametrize("answer", [Answer({"ok": 1, "data": {}}), replies.NO_SUCH_POST, replies.SERVER_ERROR])
def test_a_long_post_left_cut_is_shown_and_fetched_again(weibo, signed_in, answer):
    weibo.add_posts(130)
    long = weibo.add_post(LONG)
    weibo.fail("longtext", answer, times=99)
    status = synced(signed_in)
    assert (status.posts, status.cut, status.partial, stored(signed_in, long).post.gone) == (131, 1, True, False)
    weibo.mend()
    assert (synced(signed_in).partial, stored(signed_in, long).post.text) == (False, LONG)
    weibo.calls.clear()
    synced(signed_in)
    assert weibo.called("longtext") == []


def test_a_post_is_gone_only_if_weibo_says_so_and_its_text_stays(weibo, signed_in):
    weibo.add_posts(3)
    deleted, left_out, barred = (weibo.add_post(text) for text in ("删了", "漏了", "不让看"))
    synced(signed_in)
    del weibo.posts[deleted]
    weibo.posts[left_out]["timeline"] = weibo.posts[barred]["timeline"] = ""
    weibo.fail("show", replies.NOT_ALLOWED, id=barred)
    synced(signed_in)
    assert [record.post.text for record in signed_in.account().posts if record.post.gone] == ["删了"]


def test_a_full_sync_learns_of_an_old_post_hidden_on_the_phone(weibo, signed_in):
    oldest, *_ = weibo.add_posts(30)
    synced(signed_in)
    weibo.posts[oldest]["visible"]["type"] = "1"
    synced(signed_in, full=True)
    post = stored(signed_in, oldest).post
    assert (post.audience, post.earlier_audience) == ("self", "public")


def test_an_imported_post_is_not_added_twice(weibo, signed_in):
    post_id = weibo.add_post("下班啦")
    signed_in.account().posts.merge([record("下班啦", id=post_id, audience="unknown")])
    assert (synced(signed_in).posts, stored(signed_in, post_id).post.audience) == (1, "public")


@pytest.mark.parametrize(("path", "words"), [("detail", "school"), ("followContent", "mutual follows")])
def test_one_changed_endpoint_is_told_and_does_not_keep_the_posts_back(weibo, signed_in, path, words):
    weibo.add_posts(130)
    weibo.fail(path, Answer({"ok": 1}))
    status = synced(signed_in)
    assert (status.posts, status.partial) == (130, False)
    assert words in str(status.stopped)


def test_the_budget_ends_a_sync_which_goes_on_the_next_day(weibo, signed_in, monkeypatch):
    monkeypatch.setitem(limiter.BUDGETS, "background", 7)
    weibo.add_posts(80)
    status = synced(signed_in)
    assert (status.posts, status.partial, signed_in.sync.due()) == (60, True, False)
    assert "tomorrow" in status.lines()[-1]
    weibo.clock.now += DAY
    assert signed_in.sync.due()
    assert not synced(signed_in).partial


def test_friends_are_spread_over_days_the_mentioned_first(weibo, signed_in, monkeypatch):
    monkeypatch.setattr(limiter, "FRIENDS_BUDGET", 4)
    friends = [weibo.add_follow(f"好友{number}") for number in range(3)]
    for friend in friends:
        weibo.add_post("你好", friend)
    weibo.add_post("和@好友2 吃饭")
    status = synced(signed_in)
    assert (status.friends_waiting, status.partial) == (1, False)
    weibo.clock.now += DAY
    assert synced(signed_in).friends_waiting == 0
    visited = [call.query["uid"] for call in weibo.called("detail") if call.query["uid"] != ME]
    assert visited == [friends[2], friends[0], friends[1]]


def test_a_friend_goes_only_on_weibos_word_and_an_imported_one_is_never_looked_up(weibo, signed_in):
    turned_away, unfollowed, left_out, _ = (weibo.add_follow(name) for name in "甲乙丙丁")
    signed_in.account().friends.merge([Friend("123456", "陌生人")])
    synced(signed_in)
    weibo.users[turned_away]["follow_me"] = weibo.users[unfollowed]["following"] = False
    weibo.follows = [uid for uid in weibo.follows if uid not in (unfollowed, left_out)]
    weibo.clock.now += DAY
    synced(signed_in)
    assert [one.friend.name for one in signed_in.account().friends] == ["陌生人", "丙", "丁"]
    assert "123456" not in {call.query.get("uid") for call in weibo.calls}


def test_the_watchs_call_is_one_request_and_leaves_the_rest_to_the_sync(weibo, signed_in):
    weibo.add_posts(5)
    synced(signed_in)
    new = weibo.add_posts(30)
    weibo.calls.clear()
    assert [record.post.id for record in signed_in.sync.newest()] == new[:-21:-1]
    assert len(weibo.calls) == 1
    assert synced(signed_in).posts == 35


def test_pause_holds_the_requests_and_resume_goes_on(weibo, signed_in):
    weibo.add_posts(50)
    paused = threading.Event()

    def pause_after_a_page(job):
        if job.progress.done == 20 and not paused.is_set():
            paused.set()
            job.pause()

    signed_in.jobs.subscribe(pause_after_a_page)
    job = signed_in.sync.start()
    paused.wait()
    assert not job.wait(0.05)
    assert (job.progress.total, pages(weibo), signed_in.sync.start()) == (50, [1], job)
    job.resume()
    job.wait()
    assert job.result.posts == 50


def test_it_waits_for_another_process_that_is_syncing(weibo, signed_in):
    signed_in.store.lease(f"sync/{signed_in.account().key}", 3600).acquire()
    signed_in.jobs.subscribe(lambda job: "another Sansi" in job.progress.note and job.cancel())
    job = signed_in.sync.start()
    job.wait()
    assert (job.state, weibo.calls) == ("cancelled", [])


CHILD = """
import sys, pytest
from sansi.service import kept_lease
from sansi.service.service import Service
from tests.sources.weibo.stand_in_server import FakeClock, route_to
patch = pytest.MonkeyPatch()
route_to(int(sys.argv[1]), patch)
FakeClock(patch)
patch.setattr(kept_lease, "_SECONDS", 0)
Service.open().sync.start().wait()
"""


def test_a_killed_sync_goes_on_where_it_was(weibo, monkeypatch, pytestconfig):
    monkeypatch.setenv("SANSI_PASSPHRASE", "芝麻开门")
    weibo.add_posts(70)
    with Service.open() as service:
        service.sign_in.with_cookie(weibo.cookie())
        weibo.on_call = lambda call: call.query.get("page") == "3" and (child.kill(), child.wait())
        child = subprocess.Popen([sys.executable, "-c", CHILD, str(weibo.port)], cwd=pytestconfig.rootpath)
        assert child.wait() != 0
        weibo.on_call = lambda call: None
        assert (service.sync.status().posts, service.sync.status().partial) == (40, True)
        assert (synced(service).partial, stored_ids(service)) == (False, set(weibo.posts))
        assert pages(weibo) == [1, 2, 3, 1, 3, 4, 5]
