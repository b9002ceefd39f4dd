import pytest

from sansi.errors import InputError, SansiError
from sansi.service.drafts import Draft
from sansi.service.publishing import Held, Unsettled
from sansi.service.service import Service
from sansi.sources.weibo import limiter, writing
from sansi.sources.weibo.faults import WeiboError
from tests.pictures.samples import blank, located, opened
from tests.sources.weibo import stand_in_replies as replies
from tests.sources.weibo.stand_in import ME
from tests.sources.weibo.stand_in_replies import Answer

HELLO = Draft("今天天气不错")
FOR_FRIENDS = Draft("今天天气不错", audience="friends")
LEAK = Draft("我的身份证号是11010519491231002X，手机13812749356")
PNG = blank()


@pytest.fixture(autouse=True)
def yesterdays_post(weibo):
    weibo.add_post(HELLO.text)


def published(weibo):
    return list(weibo.posts)[1:]


@pytest.mark.parametrize(("audience", "code"), [("public", 0), ("self", 1), ("friends", 6), ("followers", 10)])
def test_a_sent_post_is_read_back_and_joins_the_history(weibo, signed_in, audience, code):
    sent = signed_in.publishing.send(Draft(HELLO.text, audience=audience))
    assert (published(weibo), weibo.visible(sent.post.id), sent.outcome) == ([sent.post.id], code, "as_asked")
    assert weibo.calls[-1].path.endswith("show")
    assert sent.url == f"https://weibo.com/{ME}/{weibo.posts[sent.post.id]['mblogid']}"
    assert [(record.post.text, record.post.audience) for record in signed_in.account().posts] == [
        (HELLO.text, audience)
    ]
    assert (signed_in.drafts.autosaved(), signed_in.publishing.unsettled()) == (Draft(), None)


def test_a_held_draft_needs_send_anyway(weibo, signed_in):
    with pytest.raises(Held) as held:
        signed_in.publishing.send(LEAK, [PNG])
    assert (held.value.verdict.level, weibo.calls, signed_in.drafts.autosaved()) == ("warn", [], LEAK)
    signed_in.publishing.send(LEAK, send_anyway=True)
    assert len(published(weibo)) == 1


def test_a_check_that_fails_sends_nothing(weibo, signed_in):
    with pytest.raises(InputError, match="not checked"):
        signed_in.publishing.send(Draft("长" * 60_000), send_anyway=True)
    assert weibo.calls == []


@pytest.mark.parametrize(
    ("draft", "pictures"),
    [(Draft(" \n"), []), (Draft("你好", audience="unknown"), []), (HELLO, [b"text"]), (HELLO, [PNG] * 19)],
)
def test_what_cannot_be_sent_is_refused_at_once(weibo, signed_in, draft, pictures):
    with pytest.raises(InputError):
        signed_in.publishing.send(draft, pictures)
    assert weibo.calls == []


def test_pictures_go_with_it_and_a_place_is_said_not_to(weibo, signed_in):
    sent = signed_in.publishing.send(Draft(place="西湖"), [PNG, located()], send_anyway=True)
    uploads = [opened(weibo.pictures[name]) for name in weibo.posts[sent.post.id]["pic_ids"]]
    assert [(upload.format, dict(upload.getexif())) for upload in uploads] == [("PNG", {}), ("JPEG", {})]
    assert "place tag was not sent" in sent.message


def test_a_picture_can_hold_a_harmless_draft(weibo, signed_in):
    with pytest.raises(Held) as held:
        signed_in.publishing.send(HELLO, [PNG, located()])
    assert (held.value.verdict.findings[0].picture, weibo.calls) == (1, [])


def test_the_wrong_audience_is_hidden_and_told_even_at_the_end_of_the_budget(weibo, signed_in, monkeypatch):
    monkeypatch.setitem(limiter.BUDGETS, "user", signed_in.sign_in.limiter.spent_today() + 2)
    weibo.publish_codes["6"] = 0
    sent = signed_in.publishing.send(FOR_FRIENDS)
    assert (sent.outcome, weibo.visible(sent.post.id)) == ("hidden", 1)
    assert "set it to everyone. It is now visible only to you" in sent.message
    post = signed_in.account().posts.with_id(sent.post.id).post
    assert (post.audience, post.is_evidence) == ("self", True)


@pytest.mark.parametrize("answer", [replies.FIXED_AUDIENCE, replies.CAPTCHA])
def test_a_wrong_audience_that_cannot_be_hidden_is_told(weibo, signed_in, answer):
    weibo.publish_codes["6"] = 0
    weibo.fail("modifyVisible", answer)
    sent = signed_in.publishing.send(FOR_FRIENDS)
    assert (sent.outcome, sent.post.audience) == ("exposed", "public")
    assert "could not hide it" in sent.message


@pytest.mark.parametrize(("code", "outcome", "now"), [(6, "unconfirmed", 6), (0, "hidden", 1)])
def test_when_the_read_back_fails_the_writes_own_reply_can_only_alarm(weibo, signed_in, code, outcome, now):
    weibo.publish_codes["6"] = code
    weibo.fail("show", replies.SERVER_ERROR, times=3)
    sent = signed_in.publishing.send(FOR_FRIENDS)
    assert (sent.outcome, weibo.visible(sent.post.id)) == (outcome, now)


@pytest.mark.parametrize(
    "answer", [replies.HANG, replies.HANG_UP, replies.SERVER_ERROR, replies.HTML, Answer({"ok": 1})]
)
def test_a_post_whose_reply_was_lost_is_found_and_not_sent_again(weibo, signed_in, answer):
    weibo.fail("update", answer, acted=True)
    draft = Draft("看这个 https://example.invalid/a " + "真好" * 100)
    sent = signed_in.publishing.send(draft, send_anyway=True)
    assert (published(weibo), sent.outcome, sent.post.text) == ([sent.post.id], "as_asked", draft.text)


def test_a_post_that_did_not_arrive_is_kept_and_goes_once_that_is_sure(weibo, signed_in):
    weibo.fail("update", replies.HANG)
    for _ in range(2):
        with pytest.raises(Unsettled, match="two minutes"):
            signed_in.publishing.send(HELLO)
    assert (len(weibo.called("update")), signed_in.drafts.autosaved()) == (1, HELLO)
    weibo.clock.now += 120
    assert [signed_in.publishing.send(HELLO).post.id] == published(weibo)


@pytest.mark.parametrize("answer", [replies.EMPTY_PAGE, replies.SERVER_ERROR])
def test_nothing_goes_while_the_timeline_cannot_be_seen(weibo, signed_in, answer):
    weibo.fail("update", replies.HANG, acted=True)
    weibo.fail("mymblog", answer, after=1, times=99)
    for _ in range(2):
        with pytest.raises(Unsettled):
            signed_in.publishing.send(HELLO)
        weibo.clock.now += 3600
    weibo.mend()
    with pytest.raises(SansiError, match="earlier post did arrive"):
        signed_in.publishing.send(FOR_FRIENDS)
    assert (len(published(weibo)), signed_in.drafts.autosaved()) == (1, FOR_FRIENDS)


def test_a_post_that_may_be_this_one_reworded_is_left_to_the_user(weibo, signed_in):
    weibo.fail("update", replies.HANG)
    with pytest.raises(Unsettled):
        signed_in.publishing.send(HELLO)
    weibo.add_post("今天**不错")
    weibo.clock.now += 3600
    with pytest.raises(Unsettled, match="cannot tell"):
        signed_in.publishing.settle()
    signed_in.publishing.give_up()
    assert signed_in.publishing.send(HELLO).outcome == "as_asked"


def test_after_a_crash_the_post_is_found_and_its_audience_checked(weibo, signed_in, monkeypatch):
    weibo.publish_codes["6"] = 0
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(writing, "read_back", lambda *_: exit())
        signed_in.publishing.send(FOR_FRIENDS)
    weibo.add_posts(30)
    with Service.open() as restarted:
        assert restarted.publishing.unsettled() == FOR_FRIENDS
        sent = restarted.publishing.settle()
    assert (sent.outcome, weibo.visible(published(weibo)[0]), len(weibo.called("update"))) == ("hidden", 1, 1)


@pytest.mark.parametrize(
    ("path", "answer"),
    [
        ("update", Answer({"ok": 0, "msg": "内容不能发布"})),
        ("update", replies.SIGNED_OUT["ok -100"]),
        ("update", replies.RATE_LIMITS["414"]),
        ("update", replies.FORBIDDEN),
        ("upload.php", Answer({"ret": False, "errno": -10})),
        ("upload.php", replies.HANG),
    ],
)
def test_after_a_clear_failure_the_draft_is_kept_and_can_go_at_once(weibo, signed_in, path, answer):
    weibo.fail(path, answer)
    with pytest.raises(WeiboError):
        signed_in.publishing.send(HELLO, [PNG])
    assert (published(weibo), signed_in.drafts.autosaved(), signed_in.publishing.unsettled()) == ([], HELLO, None)
    assert [signed_in.publishing.send(HELLO, [PNG]).post.id] == published(weibo)


def test_a_second_click_while_it_is_being_sent_does_nothing(weibo, signed_in):
    refusals = []

    def click_again(call):
        try:
            signed_in.publishing.send(HELLO)
        except SansiError as error:
            refusals.append(error.key)

    weibo.on_call = click_again
    signed_in.publishing.send(HELLO)
    assert (len(published(weibo)), set(refusals)) == (1, {"publishing.busy"})
