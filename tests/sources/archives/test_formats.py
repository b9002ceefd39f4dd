import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sansi.account import Profile, parse_time
from sansi.errors import InputError
from sansi.sources.archives.reading import read_backup
from tests.sources.archives import samples
from tests.sources.archives.samples import POSTS, USER, WRITERS, as_csv

FIRST = POSTS[0]


def read(text, encoding="utf-8"):
    return read_backup(text.encode(encoding), "backup")


def records(text, encoding="utf-8"):
    return [record for part in read(text, encoding).parts.values() for record in part.records]


def unread(text):
    return [(row.where, row.cause.key.partition(".")[2]) for row in read(text).unread]


@pytest.mark.parametrize("write", WRITERS)
def test_every_format_gives_the_same_posts(write):
    backup = read(write())
    (part,) = backup.parts.values()
    assert (backup.unread, part.id) == ([], "" if "csv" in write.__name__ else USER)
    for record, sample in zip(part.records, POSTS, strict=True):
        post = record.post
        assert (post.text, post.reposts, record.cut) == (sample.text, 3, False)
        assert post.time.replace(second=0) == sample.time.replace(second=0)
        assert post.id == ("" if "txt" in write.__name__ else sample.id)
        assert post.original == ("" if write is samples.nghuyong_jsonl else sample.original)
        assert post.place == ("" if write.__name__.endswith(("archiver_json", "stablog_json")) else sample.place)
        assert post.audience == {samples.stablog_json: "friends", samples.sansi_json: "public"}.get(write, "unknown")


@pytest.mark.parametrize("write", [samples.spider_txt, samples.spider_csv, samples.crawler_csv, samples.crawler_json])
@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-8-sig"])
def test_encodings(write, encoding):
    assert records(write().lstrip("\ufeff"), encoding) == records(write())


def test_profiles():
    profile = Profile("f", "浙江 杭州", "示例大学", "示例科技", bio="爱猫", birthday="1996-03-08")
    assert read(samples.crawler_users()).parts[USER].profile == profile
    assert read(samples.crawler_users().replace("IP属地,", "")).parts[USER].profile == profile
    assert read(samples.spider_json()).parts[USER].profile == Profile("f", "浙江 杭州", "示例大学")
    line = {"_id": USER, "nick_name": "小林", "education": {"school": "示例大学"}, "gender": "m"}
    assert read(json.dumps(line)).parts[USER].profile == Profile("m", education="示例大学")


def test_accounts_followed_are_not_taken_for_friends():
    assert read(samples.archiver_json()).parts[USER].friends == []


def test_one_crawler_file_with_the_rows_of_every_year():
    end = ["西湖", "2024-11-22", "iPhone", 45608, 2, 3, "", ""]
    rows = [
        [FIRST.id, "文", "", "", *end],
        [USER, "小林", FIRST.id, "文", "", "", *end],
        [f"\ufeff{FIRST.id}", FIRST.bid, "文", "", "", *end],
        [FIRST.id, FIRST.bid, "文", "", "", "", *end, "2024-11-22 20:15:03"],
        [FIRST.id, FIRST.bid, "文", "", "", "", "", *end, "2024-11-22 20:15:03", False, 0, True, "", ""],
    ]
    for header in samples.CRAWLER_HEADER, "id,正文,原始图片url,视频url,位置,日期,工具,点赞数,评论数,转发数,话题,@用户":
        backup = read(as_csv(header, rows))
        posts = [record.post for record in backup.parts[USER].records]
        assert {(post.id, post.text, post.place, post.reposts) for post in posts} == {(FIRST.id, "文", "西湖", 3)}
        assert sorted(post.time for post in posts) == [parse_time("2024-11-22")] * 3 + [FIRST.time] * 2


def test_a_table_as_people_save_it():
    text = f"我的微博\n\n 日期 ;备注;正文;ID\n22/11/2024 20:15;x;一;'{FIRST.id}\n;;;\n2/11/2024;;二;\n;;;合计\n"
    first, second = (record.post for record in records(text))
    assert (first.id, first.text, first.time) == (FIRST.id, "一", parse_time("2024-11-22 20:15"))
    assert (second.text, second.time, unread(text)) == ("二", parse_time("2024-11-02"), [(7, "bad_id")])


def test_dates_that_could_be_either_way_stop_the_file():
    with pytest.raises(InputError, match=r"line 3.*2/11/2024.*year-month-day"):
        read("正文,日期\n一,1/1/2024\n二,2/11/2024\n")


@pytest.mark.parametrize(
    ("written", "bid", "post_id", "rounded"),
    [
        ("5100123412345670", FIRST.bid, FIRST.id, False),
        ("5.10012E+15", FIRST.bid, FIRST.id, False),
        ("5100123412345670", "", "5100123412345670", True),
        ("5.10012E+15", "", "", False),
    ],
)
def test_ids_that_a_spreadsheet_spoilt(written, bid, post_id, rounded):
    (record,) = records(as_csv("id,bid,正文,日期", [[written, bid, "文", "2024/11/22"]]))
    assert (record.post.id, record.rounded_id) == (post_id, rounded)


@pytest.mark.parametrize(
    ("content", "text", "cut"),
    [
        ("[置顶]早安 [组图共3张] 原图", "早安", False),
        ("很长的话 ...全文 原图", "很长的话", True),
        ("求原图", "求原图", False),
    ],
)
def test_the_spiders_leftovers(content, text, cut):
    (record,) = records(samples.spider_csv([FIRST._replace(text=content)]))
    assert (record.post.text, record.cut) == (text, cut)


def test_bad_rows_are_named_and_the_rest_is_read():
    header = "微博id,微博正文,发布时间"
    table = f'{header}\na,一,2024-01-01\nb,"二,2024-01-01\nc,"三",2024-01-01\nd,四,某天\ne\n合计,,\n{header}\nf,五,\n'
    assert [record.post.text for record in records(table)] == ["一", "三", "五"]
    assert unread(table) == [(3, "bad_quotes"), (5, "bad_date"), (6, "bad_width"), (7, "not_post")]
    assert unread("{oops\n" + samples.nghuyong_jsonl() + "[1]\n") == [(1, "not_json"), (5, "not_post")]
    assert unread(samples.spider_txt([FIRST]) * 2 + "没写完") == [(33, "unfinished")]
    posts = [{"text": "好"}, {"text": 1}, None, {"text": "长" * 50_001}]
    assert unread(json.dumps({"posts": posts})) == [
        ("posts[1]", "not_text"),
        ("posts[2]", "not_object"),
        ("posts[3]", "text_too_long"),
    ]


def test_other_peoples_posts_are_not_taken_for_the_owners():
    text = samples.crawler_json().replace(f'"user_id": {USER}', '"user_id": 7000000002', 1)
    assert (len(records(text)), unread(text)) == (2, [("weibo[0]", "not_own")])


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"", "empty"),
        (b"a,b\n1,2\n", "unknown_format"),
        (b'{"name": "a package"}', "unknown_format"),
        (b'{"weibo": [', "bad_json"),
        (b"[" * 100_000, "too_deep"),
        (b'{"weibo": [1]}', "nothing_read"),
        (b'{"posts": 3}', "in_file"),
        (b"SQLite format 3\0", "database"),
        (b"\x89PNG\xff\xff\xff\xd8\xd8", "bad_encoding"),
    ],
    ids=range(9),
)
def test_files_that_give_nothing_say_why(data, key):
    with pytest.raises(InputError, match="some-file") as raised:
        read_backup(data, "some-file")
    assert raised.value.key == f"archives.{key}"


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(WRITERS), st.floats(0, 1), st.integers(0, 30), st.text('",:\n[]{}0无 '))
def test_a_damaged_file_gives_posts_or_a_message(write, where, length, junk):
    text = write()
    start = int(where * len(text))
    with suppress(InputError):
        backup = read(text[:start] + junk + text[start + length :])
        assert backup.parts and all(map(str, backup.unread))
