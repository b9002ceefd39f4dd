"""The same three posts, as each tool writes them: one with a place, one of two lines, and a repost."""

import csv
import io
import json
from datetime import datetime
from typing import NamedTuple

from sansi.account import parse_time
from sansi.sources.ids import to_base62

USER, NAME = "7000000001", "示例小林"


class Sample(NamedTuple):
    id: str
    text: str
    time: datetime
    place: str = ""
    original: str = ""

    @property
    def bid(self):
        return to_base62(self.id)

    @property
    def weibo_time(self):
        return self.time.strftime("Xxx Nov %d %H:%M:%S +0800 %Y")


POSTS = [
    Sample("5100123412345678", "终于搬进阳光海岸小区，开心", parse_time("2024-11-22 20:15:03"), "杭州·西湖"),
    Sample("5100023412345671", '下班啦, 今天"很"累\n明天继续', parse_time("2024-11-11 08:05:41")),
    Sample("5100003412345679", "说得好", parse_time("2024-11-02 13:00:09"), original="原来的那条微博"),
]

SPIDER_HEADER = (
    "微博id,微博正文,头条文章url,原始图片url,被转发微博原始图片url,是否为原创微博,微博视频url,"
    "发布位置,发布时间,发布工具,点赞数,转发数,评论数"
)
CRAWLER_HEADER = (
    "id,bid,正文,头条文章url,原始图片url,视频url,Live Photo视频url,"
    "位置,日期,工具,点赞数,评论数,转发数,话题,@用户,完整日期"
)
USERS_HEADER = "用户id,昵称,性别,生日,所在地,IP属地,学习经历,公司,注册时间,阳光信用,微博数,粉丝数,关注数,简介"


def as_csv(header, rows):
    text = io.StringIO()
    csv.writer(text).writerows([header.split(","), *rows])
    return "\ufeff" + text.getvalue()


def _as_json(data):
    return json.dumps(data, ensure_ascii=False, indent=1)


def _spider_text(post):
    return f"转发理由:{post.text}\n原始用户: 示例阿周\n转发内容: {post.original}" if post.original else post.text


def spider_csv(posts=POSTS):
    def cells(post):
        start = [post.bid, _spider_text(post), "", "无", "无", not post.original, "无", post.place or "无"]
        return [*start, f"{post.time:%Y-%m-%d %H:%M}", "iPhone客户端", 5, 3, 2]

    return as_csv(SPIDER_HEADER, map(cells, posts))


def spider_json(posts=POSTS):
    user = {"id": USER, "nickname": NAME, "gender": "女", "location": "浙江 杭州", "education": "示例大学", "work": ""}
    weibo = [
        {
            "id": post.bid,
            "user_id": "",
            "content": _spider_text(post),
            "original": not post.original,
            "publish_place": post.place or "无",
            "publish_time": f"{post.time:%Y-%m-%d %H:%M}",
            "retweet_num": 3,
        }
        for post in posts
    ]
    return _as_json({"user": user, "weibo": weibo})


def spider_txt(posts=POSTS):
    return f"用户信息：\n用户昵称：{NAME}\n用户id：{USER}\n微博数：3\n关注数：1\n粉丝数：2\n\n微博内容：\n" + "".join(
        f"{_spider_text(post)}\n微博位置：{post.place or '无'}\n发布时间：{post.time:%Y-%m-%d %H:%M}\n"
        "点赞数：5\n转发数：3\n评论数：2\n发布工具：iPhone客户端\n\n"
        for post in posts
    )


def old_spider_txt(posts=POSTS):
    return f"用户信息\n用户昵称：{NAME}\n用户id: {USER}\n微博数: 3\n关注数: 1\n粉丝数: 2\n\n微博内容: \n" + "".join(
        f"{number}:{_spider_text(post)}\n微博位置: {post.place or '无'}\n发布时间: {post.time:%Y-%m-%d %H:%M}\n"
        "点赞数: 5   转发数: 3   评论数: 2\n\n"
        for number, post in enumerate(posts, 1)
    )


def crawler_cells(post):
    start = [f"{post.id}\t", post.bid, post.text, "", "", "", "", post.place, f"{post.time:%Y-%m-%dT%H:%M:%S}"]
    return [*start, "iPhone客户端", 5, 2, 3, "", "", f"{post.time:%Y-%m-%d %H:%M:%S}"]


def crawler_csv(posts=POSTS):
    original = ",".join(f"源微博{name}" for name in CRAWLER_HEADER.split(","))
    rows = [
        [*crawler_cells(post), False, 0, not post.original]
        + ([7000000002, "示例阿周", *crawler_cells(post._replace(text=post.original))] if post.original else [])
        for post in posts
    ]
    return as_csv(f"{CRAWLER_HEADER},是否编辑过,编辑次数,是否原创,源用户id,源用户昵称,{original}", rows)


def crawler_users():
    row = [
        USER,
        NAME,
        "f",
        "1996-03-08 双鱼座",
        "浙江 杭州",
        "上海",
        "示例大学",
        "示例科技",
        "2014-09-01",
        "",
        3,
        2,
        1,
        "爱猫",
    ]
    return as_csv(USERS_HEADER, [row])


def crawler_json(posts=POSTS):
    weibo = [
        {
            "user_id": int(USER),
            "id": int(post.id),
            "bid": post.bid,
            "text": post.text,
            "location": post.place,
            "created_at": f"{post.time:%Y-%m-%dT%H:%M:%S}",
            "reposts_count": 3,
        }
        | ({"retweet": {"screen_name": "示例阿周", "text": post.original}} if post.original else {})
        for post in posts
    ]
    return _as_json({"user": {"id": USER, "screen_name": NAME, "gender": "f"}, "weibo": weibo})


def archiver_json(posts=POSTS):
    weibo = [
        {
            "id": post.id,
            "mblogid": post.bid,
            "userId": USER,
            "createdAt": post.weibo_time,
            "text": f"{post.text}[img://https://example.invalid/a.jpg]",
            "regionName": "发布于 浙江",
            "repostsCount": 3,
            "comments": [{"text": "别人的评论"}],
        }
        | ({"retweet": {"text": post.original, "user": {"name": "示例阿周"}}} if post.original else {})
        for post in posts
    ]
    others = {"followings": [{"uid": "7000000002", "name": "示例阿周"}], "favorites": [weibo[0] | {"id": "9"}]}
    return _as_json({"weibo": weibo, "user": {"uid": USER, "name": NAME, "bio": "爱猫"}} | others)


def _html_post(post, base62_key):
    return {
        "id": int(post.id),
        base62_key: post.bid,
        "created_at": post.weibo_time,
        "text": post.text.replace("\n", "<br />"),
        "reposts_count": 3,
        "user": {"id": int(USER)},
    } | ({"retweeted_status": {"text": post.original, "user": {"screen_name": "示例阿周"}}} if post.original else {})


def old_archiver_json(posts=POSTS):
    return _as_json({"weibo": [_html_post(post, "mblogid") for post in posts], "user": {"uid": USER, "name": NAME}})


def stablog_json(posts=POSTS):
    records = [
        _html_post(post, "bid")
        | {"created_at": "11-02", "created_timestamp_at": int(post.time.timestamp()), "visible": {"type": 6}}
        for post in posts
    ]
    account = {"info": {"id": int(USER), "screen_name": NAME}, "record_list": records}
    return _as_json({"version": "1.0.0", "export_data": {USER: account}})


def nghuyong_jsonl(posts=POSTS):
    lines = [
        {
            "_id": post.id,
            "mblogid": post.bid,
            "created_at": f"{post.time:%Y-%m-%d %H:%M:%S}",
            "geo": {"detail": {"title": post.place}} if post.place else None,
            "ip_location": None,
            "reposts_count": 3,
            "content": post.text,
            "url": f"https://weibo.com/{USER}/{post.bid}",
        }
        for post in posts
    ]
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


def sansi_json(posts=POSTS):
    rows = [post._asdict() | {"time": post.time.isoformat(), "reposts": 3} for post in posts]
    friends = [
        {"id": "7000000002", "name": "示例阿周", "profile": {"education": "示例大学"}, "posts": [{"text": "早"}]}
    ]
    return _as_json({"id": USER, "name": NAME, "profile": {"tags": ["猫"]}, "posts": rows, "friends": friends})


WRITERS = [
    *(spider_csv, spider_json, spider_txt, old_spider_txt, crawler_csv, crawler_json),
    *(archiver_json, old_archiver_json, stablog_json, nghuyong_jsonl, sansi_json),
]
