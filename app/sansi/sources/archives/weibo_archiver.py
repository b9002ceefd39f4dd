"""The posts of Chilfish/Weibo-archiver, whose keys changed from snake case to camel case in version 0.6."""

from sansi.account import Post
from sansi.sources.archives.backup import date_of
from sansi.sources.html_text import PostText, read_either
from sansi.sources.loose import at, count_of, first_text, text_at
from sansi.sources.post_object import audience_of, post_ids, region_of
from sansi.store.record import Record
from sansi.text.markup import PICTURE

NAME = "Weibo-archiver"


def read_json_post(data: object) -> Record:
    post_id, mid = post_ids(text_at(data, "id"), text_at(data, "mblogid"))
    text, original = _text(data), at(data, "retweet") or at(data, "retweeted_status")
    post = Post(
        id=post_id,
        text=text.text,
        time=date_of(at(data, "createdAt") or at(data, "created_at")),
        place=text.place,
        region=region_of(first_text(data, "regionName", "region_name")),
        audience=audience_of(data),
        reposts=count_of(at(data, "repostsCount") or at(data, "reposts_count")),
        original=_text(original).text,
        original_author=first_text(at(original, "user"), "name", "screen_name"),
    )
    return Record(post, text.cut, mid)


def _text(data: object) -> PostText:
    return read_either(PICTURE.sub("", text_at(data, "text")))
