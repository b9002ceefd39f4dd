import pytest

from sansi.sources.weibo import reading, writing
from sansi.sources.weibo.faults import BadReply, Gone, Refused, Uncertain
from tests.sources.weibo import stand_in_replies as replies
from tests.sources.weibo.stand_in import ME
from tests.sources.weibo.stand_in_replies import Answer

JPEG = b"\xff\xd8\xff made up"


@pytest.mark.parametrize(("audience", "code"), [("public", 0), ("self", 1), ("friends", 6), ("followers", 10)])
def test_a_change_of_audience_is_read_back(weibo, connection, audience, code):
    post_id = weibo.add_post("你好", visible=5)
    result = writing.set_audience(connection, post_id, audience)
    assert (result.outcome, result.audience, weibo.visible(post_id)) == ("as_asked", audience, code)
    assert weibo.calls[-1].path.endswith("show")


def test_a_change_that_comes_out_wrong_hides_the_post(weibo, connection):
    post_id = weibo.add_post("你好", visible=1)
    weibo.change_codes["2"] = 10
    result = writing.set_audience(connection, post_id, "friends")
    assert (result.outcome, result.found, result.audience, weibo.visible(post_id)) == ("hidden", "followers", "self", 1)


def test_a_hide_that_only_claims_to_have_worked_is_found_out(weibo, connection):
    weibo.fail("modifyVisible", Answer({"ok": 1}), times=9)
    result = writing.set_audience(connection, weibo.add_post("你好"), "self")
    assert (result.outcome, result.audience) == ("exposed", "public")


@pytest.mark.parametrize("answer", [replies.HANG, replies.HTML, replies.RATE_LIMITS["414"]])
def test_a_hide_gets_through_one_fault(weibo, connection, answer):
    post_id = weibo.add_post("你好")
    weibo.fail("modifyVisible", answer)
    assert (writing.set_audience(connection, post_id, "self").outcome, weibo.visible(post_id)) == ("as_asked", 1)


def test_a_post_that_cannot_be_changed_is_not_tried_again(weibo, connection):
    weibo.fail("modifyVisible", replies.FIXED_AUDIENCE)
    with pytest.raises(Refused, match="不支持变更"):
        writing.set_audience(connection, weibo.add_post("你好"), "self")
    assert len(weibo.calls) == 1


@pytest.mark.parametrize("answer", [None, replies.HANG])
def test_a_delete_is_confirmed_by_asking_for_the_post(weibo, connection, answer):
    post_id = weibo.add_post("你好")
    if answer:
        weibo.fail("destroy", answer, acted=True)
    writing.delete(connection, post_id)
    assert not weibo.posts
    with pytest.raises(Gone):
        reading.fetch_post(connection, post_id)


def test_a_delete_that_did_nothing_is_an_error(weibo, connection):
    weibo.fail("destroy", Answer({"ok": 1}))
    with pytest.raises(Uncertain, match="not confirmed"):
        writing.delete(connection, weibo.add_post("你好"))


def test_a_post_that_may_not_be_read_is_not_gone(weibo, connection):
    weibo.fail("show", replies.NOT_ALLOWED)
    with pytest.raises(Refused) as raised:
        reading.fetch_post(connection, weibo.add_post("你好"))
    assert not isinstance(raised.value, Gone)


def test_a_post_comes_with_its_author_whole_text_and_pictures(weibo, connection):
    post = reading.fetch_post(connection, weibo.add_post("长" * 300, pictures=[JPEG, JPEG + b"2"]))
    assert (post.author, post.has_other_media) == (ME, False)
    assert reading.in_full(connection, post.record).post.text == "长" * 300
    assert [reading.download_picture(connection, url) for url in post.pictures] == [JPEG, JPEG + b"2"]
    assert not weibo.calls[-1].cookies


def test_media_that_cannot_be_kept_is_flagged(weibo, connection):
    items = [{"type": "pic", "data": {"largest": {"url": "https://wx1.sinaimg.cn/a.jpg"}}}, {"type": "video"}]
    post = reading.fetch_post(connection, weibo.add_post("你好", mix_media_info={"items": items}))
    assert (len(post.pictures), post.has_other_media) == (1, True)


def test_a_web_page_is_not_taken_for_a_picture(weibo, connection):
    weibo.fail(".jpg", replies.HTML)
    with pytest.raises(BadReply):
        reading.download_picture(connection, "https://wx1.sinaimg.cn/large/a.jpg")
