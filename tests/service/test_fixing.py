import threading
from dataclasses import replace
from datetime import timedelta

import pytest

from sansi.account import Post
from sansi.service import watch
from sansi.service.audit import Auditor
from sansi.service.drafts import Draft
from sansi.service.fixing import Fixing, NotDone
from sansi.service.fixing_batch import Batch
from sansi.sources.weibo import limiter
from sansi.sources.weibo.faults import BadReply, Halted, Uncertain
from sansi.store.record import Record
from tests.audit.fakes import reader  # noqa: F401
from tests.sources.weibo import stand_in_replies as replies
from tests.sources.weibo.stand_in_replies import Answer

JPEG = b"\xff\xd8\xff made up"
LONG = "很长的一条" * 60


@pytest.fixture
def fixing(signed_in):
    return Fixing(signed_in)


@pytest.fixture
def stored(signed_in, weibo):
    """Posts it on Weibo and syncs it. Gives its key and its id."""

    def add(text="住在翡翠华庭", **fields):
        post_id = weibo.add_post(text, **fields)
        signed_in.sync.newest()
        weibo.calls.clear()
        return signed_in.account().posts.with_id(post_id).key, post_id

    return add


def imported(fixing, post, **fields):
    return fixing.account.posts.merge([Record(replace(post, audience="unknown"), **fields)]).keys[0]


def post_of(fixing, key):
    return fixing.account.posts.get(key).post


def writes(weibo):
    return [call.path.rpartition("/")[2] for call in weibo.calls if call.method == "POST"]


def finish(job):
    job.wait()
    return job.error


@pytest.mark.parametrize(("code", "audience"), [(0, "public"), (6, "friends"), (10, "followers")])
def test_undo_restores_the_audience_that_it_had_on_weibo(fixing, stored, weibo, code, audience):
    key, post_id = stored()
    weibo.posts[post_id]["visible"]["type"] = code
    fixing.fix("hide", key)
    fixing.fix("hide", key)
    assert (weibo.visible(post_id), post_of(fixing, key).audience, post_of(fixing, key).is_evidence) == (
        1,
        "self",
        True,
    )
    fixing.fix("restore", key)
    assert (weibo.visible(post_id), post_of(fixing, key).audience) == (code, audience)


@pytest.mark.parametrize("code", [1, 5])
def test_an_audience_that_is_not_known_is_never_guessed(fixing, stored, weibo, code):
    key, post_id = stored(visible=code)
    fixing.fix("hide", key)
    with pytest.raises(NotDone, match="could restore"):
        fixing.fix("restore", key)
    assert weibo.visible(post_id) == 1


@pytest.mark.parametrize("action", ["hide", "delete"])
def test_a_wrong_id_changes_nothing(fixing, stored, weibo, action):
    model = post_of(fixing, stored("转发微博")[0])
    weibo.add_user("7000000009", "别人")
    wrong = {
        "someone else's": replace(model, id=weibo.add_post("转发微博", "7000000009")),
        "other words": replace(model, id=weibo.add_post("另一条"), text="这一条"),
        "another date": replace(model, id=weibo.add_post("转发微博"), time=model.time - timedelta(days=30)),
        "id may be wrong": replace(model, id="5100000000009990", text="找不到"),
        "id is not known": replace(model, id="", text="没有编号"),
    }
    for message, post in wrong.items():
        with pytest.raises(NotDone, match=message):
            fixing.fix(action, key := imported(fixing, post))
        assert post_of(fixing, key) == replace(post, audience="unknown")
    assert writes(weibo) == []


def test_an_edited_post_is_shown_anew_before_anything_is_changed(fixing, stored, weibo):
    key, post_id = stored()
    weibo.posts[post_id]["text_raw"] = "改过了"
    with pytest.raises(NotDone, match="edited"):
        fixing.fix("delete", key)
    assert (writes(weibo), post_of(fixing, key).text) == ([], "改过了")


@pytest.mark.parametrize("answer", [replies.FIXED_AUDIENCE, Answer({"ok": 1})])
def test_a_refused_hide_is_no_delete_and_is_not_shown_as_done(fixing, stored, weibo, answer):
    key, post_id = stored()
    weibo.fail("modifyVisible", answer, times=9)
    with pytest.raises(NotDone):
        fixing.fix("hide", key)
    assert (weibo.visible(post_id), post_of(fixing, key).audience, fixing.hidden(key)) == (0, "public", None)


def test_after_an_unconfirmed_undo_the_post_counts_as_visible(fixing, stored, weibo):
    key, _ = stored()
    fixing.fix("hide", key)
    weibo.fail("show", replies.SERVER_ERROR, times=99, after=1)
    with pytest.raises(Uncertain):
        fixing.fix("restore", key)
    assert post_of(fixing, key).audience == "public"


def test_the_whole_text_and_the_pictures_are_kept_before_a_delete(fixing, weibo, tmp_path):
    post_id = weibo.add_post(LONG, pictures=[JPEG, JPEG + b"2"])
    key = imported(fixing, Post(post_id, LONG[:100]), cut=True)
    kept = []
    weibo.on_call = lambda call: "destroy" in call.path and kept.append(fixing.account.kept_pictures.count(key))
    fixing.fix("delete", key)
    assert (post_id in weibo.posts, post_of(fixing, key).gone, post_of(fixing, key).text, kept) == (
        False,
        True,
        LONG,
        [2],
    )
    assert fixing.save_pictures(key, tmp_path) == 2
    assert (tmp_path / f"weibo-{post_id}-2.jpeg").read_bytes() == JPEG + b"2"


def test_what_cannot_be_kept_is_not_deleted(fixing, stored, weibo):
    with pytest.raises(NotDone, match="video"):
        fixing.fix("delete", stored(page_info={"object_type": "video"})[0])
    with pytest.raises(BadReply):
        fixing.fix("delete", stored("图", pictures=["lost"])[0])
    weibo.fail("longtext", replies.NOT_ALLOWED, times=99)
    with pytest.raises(NotDone, match="whole text"):
        fixing.fix("delete", stored(LONG)[0])
    assert len(weibo.posts) == 3


def test_hiding_by_hand_is_noted_and_can_be_taken_back(fixing, stored, weibo):
    key, _ = stored(visible=6)
    fixing.note_hidden([key])
    assert post_of(fixing, key).audience == "self"
    fixing.take_note_back(key)
    assert (post_of(fixing, key).audience, weibo.calls) == ("friends", [])


def test_a_plan_sends_nothing_and_its_estimate_holds(signed_in, stored, weibo):
    ids = weibo.add_posts(9)
    stored(visible=1)
    signed_in.account().posts.add([Post(text="没有编号")])
    batch = Batch(signed_in)
    plan = batch.plan("hide", Auditor(signed_in).run().posts)
    assert (len(plan.posts), plan.without_id, plan.days, weibo.calls) == (9, 1, 1, [])
    start = weibo.clock.now
    assert not finish(batch.start("hide", [each.key for each in plan.posts]))
    assert [weibo.visible(post_id) for post_id in ids] == [1] * 9
    assert weibo.clock.now - start == pytest.approx(plan.seconds, rel=0.2)


def test_a_batch_skips_a_refusal_stops_at_a_captcha_and_resumes(signed_in, stored, weibo):
    keys, ids = zip(*(stored(f"第{number}条") for number in range(4)), strict=True)
    weibo.fail("modifyVisible", replies.FIXED_AUDIENCE)
    weibo.fail("show", replies.CAPTCHA, id=ids[2])
    assert isinstance(finish(Batch(signed_in).start("hide", keys)), Halted)
    assert [weibo.visible(post_id) for post_id in ids] == [0, 1, 0, 0]
    signed_in.sign_in.resume()
    assert not finish(Batch(signed_in).resume())
    queue = Batch(signed_in).queue()
    assert ([weibo.visible(post_id) for post_id in ids], len(queue.done), queue.waiting) == ([0, 1, 1, 1], 3, [])
    assert queue.reasons() == {"Weibo refused: 此条微博暂不支持变更可见范围。": [keys[0]]}
    assert "destroy" not in writes(weibo)


def test_a_post_that_always_gets_an_unclear_answer_stops_the_batch_once(signed_in, stored, weibo):
    keys, ids = zip(stored("甲"), stored("乙"), strict=True)
    weibo.fail("show", replies.SERVER_ERROR, times=99, id=ids[0])
    batch = Batch(signed_in)
    assert (isinstance(finish(batch.start("hide", keys)), Uncertain), weibo.visible(ids[1])) == (True, 0)
    assert (finish(batch.resume()), weibo.visible(ids[1]), len(batch.queue().skipped)) == (None, 1, 1)


def test_past_the_budget_a_batch_waits_and_can_be_stopped(signed_in, stored, weibo, monkeypatch):
    keys, ids = zip(stored("甲"), stored("乙"), strict=True)
    monkeypatch.setitem(limiter.BUDGETS, "background", signed_in.sign_in.limiter.spent_today() + 3)
    resting = threading.Event()
    signed_in.jobs.subscribe(lambda job: job.progress.note and resting.set())
    batch = Batch(signed_in)
    job = batch.start("hide", keys)
    assert resting.wait(120)
    batch.stop()
    assert (finish(job), batch.queue().waiting, [weibo.visible(post_id) for post_id in ids]) == (None, [], [1, 0])


def stopped_at(path, batch, action, keys, weibo):
    weibo.on_call = lambda call: call.path.endswith(path) and batch.stop()
    return finish(batch.start(action, keys))


def test_a_stop_does_not_leave_a_wrong_audience_unread(signed_in, fixing, stored, weibo):
    key, post_id = stored(visible=6)
    fixing.fix("hide", key)
    weibo.change_codes["2"] = 0
    assert not stopped_at("modifyVisible", Batch(signed_in), "restore", [key], weibo)
    assert (weibo.visible(post_id), post_of(fixing, key).audience) == (1, "self")


def test_a_stop_does_not_leave_a_deletion_unnoted(signed_in, fixing, stored, weibo):
    keys, _ = zip(stored("甲"), stored("乙"), strict=True)
    assert not stopped_at("destroy", Batch(signed_in), "delete", keys, weibo)
    assert ([post_of(fixing, key).gone for key in keys], writes(weibo)) == ([True, False], ["destroy"])


def test_the_watch_tells_of_a_new_serious_post_until_it_is_settled(signed_in, weibo):
    account = signed_in.account()
    weibo.add_post("住在翡翠华庭")
    signed_in.sync.newest()
    signed_in.encoding.wait()
    weibo.calls.clear()
    weibo.clock.now += 10 * 86_400
    for text, visible in ("感冒了", 0), ("糖尿病", 6), ("糖尿病啊", 1), ("明天出远门", 0):
        weibo.add_post(text, visible=visible)
    (alert,) = watch.look(signed_in).alerts
    assert (alert.post.text, alert.verdict.exposures[0].kind, len(weibo.calls)) == ("明天出远门", "empty_home", 1)
    assert len(watch.look(signed_in).alerts) == 1
    watch.settle(account, [alert.key])
    assert watch.look(signed_in) == ([], None)


def test_the_watch_is_silent_on_what_was_sent_anyway(signed_in, weibo):
    signed_in.publishing.send(Draft("住在翡翠华庭"), send_anyway=True)
    assert watch.look(signed_in) == ([], None)


def test_the_watch_says_when_it_could_not_look_and_does_not_press_an_expired_sign_in(signed_in, weibo):
    weibo.signed_in.clear()
    assert ["expired" in str(watch.look(signed_in).problem) for _ in range(2)] == [True, True]
    assert len(weibo.calls) == 1
