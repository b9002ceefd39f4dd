import pytest

from sansi.account import Friend, Post, Profile, parse_time
from sansi.sources.post_object import author_id, is_pinned, read_post, read_user, with_long_text
from sansi.store.record import Record

POST = {
    "id": 5100123412345678,
    "idstr": "5100123412345678",
    "mblogid": "P03d39Qdw",
    "created_at": "Tue Nov 12 20:15:03 +0800 2024",
    "visible": {"type": 0},
    "user": {"id": 7000000001},
    "text_raw": "下班啦[允悲] \u200b\u200b\u200b",
    "text": "ignored",
    "region_name": "发布于 浙江",
    "geo": "",
    "reposts_count": "1.2万",
}


def test_a_post():
    time = parse_time("2024-11-12 20:15:03")
    assert read_post(POST) == Record(Post("5100123412345678", "下班啦[允悲]", time, region="浙江", reposts=12_000))
    assert (author_id(POST), is_pinned(POST), is_pinned(POST | {"isTop": 1})) == ("7000000001", False, True)


@pytest.mark.parametrize(
    ("code", "audience"), [(1, "self"), ("6", "friends"), (10, "followers"), (2, "unknown"), (None, "unknown")]
)
def test_audiences(code, audience):
    assert read_post(POST | {"visible": {"type": code}}).post.audience == audience


@pytest.mark.parametrize(
    ("fields", "place"),
    [
        ({"geo": {"coordinates": [30.25, 120.16], "detail": {"title": "咖啡馆"}}}, "咖啡馆"),
        ({"geo": {"coordinates": [30.25, 120.16]}}, "30.25, 120.16"),
        ({"tag_struct": [{"otype": "x", "tag_name": "别的"}, {"otype": "place", "tag_name": "西湖"}]}, "西湖"),
        ({"annotations": [[], {"place": {"title": "西湖"}}]}, "西湖"),
        ({"url_struct": [{"object_type": "place", "url_title": "西湖"}]}, "西湖"),
        ({"url_struct": [{"object_type": "place", "url_title": "西湖"}], "retweeted_status": POST}, ""),
    ],
)
def test_places(fields, place):
    assert read_post(POST | fields).post.place == place


def test_a_long_post_is_marked_until_its_text_comes():
    record = read_post(POST | {"isLongText": True})
    assert record.cut and with_long_text(record, "").cut
    whole = with_long_text(record, "全部 \u200b")
    assert (whole.post.text, whole.cut) == ("全部", False)


def test_a_repost_keeps_the_original_apart():
    post = read_post(POST | {"retweeted_status": {"text": "原文<br />二", "user": {"screen_name": "阿周"}}}).post
    assert (post.text, post.original, post.original_author) == ("下班啦[允悲]", "原文\n二", "阿周")


def test_an_old_post_has_two_ids():
    record = read_post(POST | {"idstr": "1234567890"})
    assert (record.post.id, record.mid) == ("1234567890", "5100123412345678")


@pytest.mark.parametrize("data", [None, [], {}, {"id": 1}, {"text": "x"}, POST | {"created_at": "soon"}])
def test_what_is_no_post(data):
    with pytest.raises(ValueError):
        read_post(data)


def test_a_user():
    user = {"id": 7, "screen_name": "小林", "gender": "f", "location": "其他", "followers_count": "3万"}
    detail = {"birthday": "1996-03-08 双鱼座", "education": {"school": "示例大学"}, "career": {"company": "示例科技"}}
    profile = Profile("f", "", "示例大学", "示例科技", birthday="1996-03-08")
    assert read_user(user, detail) == Friend("7", "小林", profile, followers=30_000)
