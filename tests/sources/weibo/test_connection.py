import pytest

from sansi.sources.weibo import reading
from sansi.sources.weibo.faults import BadReply, Halted, NoReply, SignedOut, TooFast
from tests.sources.weibo import stand_in_replies as replies
from tests.sources.weibo.stand_in import ME
from tests.sources.weibo.stand_in_replies import Answer


def texts(connection):
    return [record.post.text for record in reading.timeline_page(connection, ME).records]


@pytest.fixture(autouse=True)
def one_post(weibo):
    weibo.add_post("最近加班太频繁，请先登录工位")


@pytest.mark.parametrize("sign", replies.SIGNED_OUT)
def test_every_sign_of_an_expired_sign_in(weibo, connection, sign):
    weibo.fail("", replies.SIGNED_OUT[sign], times=9)
    with pytest.raises(SignedOut, match="Sign in again"):
        texts(connection)
    assert {call.host for call in weibo.calls} == {"weibo.com"}


def test_a_profile_without_its_user_is_an_expired_sign_in(weibo, connection):
    weibo.fail("info", Answer({"ok": 1, "data": {}}))
    with pytest.raises(SignedOut):
        reading.person(connection, ME)


@pytest.mark.parametrize("limit", replies.RATE_LIMITS)
def test_after_a_rate_limit_it_rests_and_asks_again(weibo, connection, limit):
    weibo.fail("mymblog", replies.RATE_LIMITS[limit])
    assert len(texts(connection)) == 1
    first, second = weibo.called("mymblog")
    assert second.time - first.time >= 30


def test_retry_after_is_obeyed(weibo, connection):
    weibo.fail("mymblog", Answer(status=429, headers={"Retry-After": "200"}))
    texts(connection)
    assert weibo.calls[1].time - weibo.calls[0].time >= 200


@pytest.mark.parametrize(
    ("answer", "error"),
    [(replies.RATE_LIMITS["414"], TooFast), (replies.SERVER_ERROR, NoReply), (replies.HANG, NoReply)],
)
def test_it_gives_up_after_three_tries(weibo, connection, answer, error):
    weibo.fail("mymblog", answer, times=3)
    with pytest.raises(error, match=r"[Tt]ry again"):
        texts(connection)
    assert len(texts(connection)) == 1
    assert len(weibo.calls) == 4


@pytest.mark.parametrize(
    ("answer", "tries", "words"),
    [
        (replies.CAPTCHA, 1, "m.weibo.cn/captcha"),
        (replies.redirect(replies.CAPTCHA_URL), 1, "m.weibo.cn/captcha"),
        (Answer({"ok": -100, "url": "https://other.invalid/captcha"}), 1, "Solve it at https://weibo.com/ "),
        (replies.BLOCKED, 1, "blocked"),
        (replies.RISK_CONTROL, 3, "a block, not a bad sign-in"),
    ],
)
def test_a_captcha_or_block_stops_everything_until_the_user_resumes(weibo, connection, answer, tries, words):
    weibo.fail("mymblog", answer, times=tries)
    for call in (texts, lambda connection: connection.for_purpose("confirm").post_json("statuses/destroy", id="1")):
        with pytest.raises(Halted) as raised:
            call(connection)
        assert words in str(raised.value)
    assert len(weibo.calls) == tries
    connection.limiter.resume()
    assert len(texts(connection)) == 1


@pytest.mark.parametrize(
    "answer",
    [
        replies.HTML,
        Answer(b""),
        Answer(b"[" * 100_000),
        Answer([]),
        Answer({}),
        Answer({"ok": 1}),
        Answer({"ok": 1, "data": {"list": [{"renamed": 1}]}}),
        Answer({"ok": 1, "data": {"list": [{"user": {"idstr": ME}}]}}),
    ],
)
def test_a_strange_reply_is_an_error_and_never_no_posts(weibo, connection, answer):
    weibo.fail("mymblog", answer)
    with pytest.raises(BadReply):
        texts(connection)


def test_a_web_page_is_an_expired_sign_in_if_the_test_of_it_says_so(weibo, connection):
    weibo.fail("mymblog", replies.HTML)
    weibo.signed_in.clear()
    with pytest.raises(SignedOut):
        texts(connection)
