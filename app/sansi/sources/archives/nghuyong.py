"""nghuyong/WeiboSpider: one JSON object a line, a post or a profile."""

import re

from sansi.account import Post
from sansi.errors import InputError
from sansi.sources.archives.backup import Backup, BadRow, date_of
from sansi.sources.archives.owner import read_owner
from sansi.sources.files import parse_json
from sansi.sources.html_text import read_plain
from sansi.sources.loose import at, count_of, text_at
from sansi.sources.post_object import place_of, post_ids, region_of
from sansi.store.record import Record

_AUTHOR_IN_ADDRESS = re.compile(r"weibo\.com/(\d+)/")
_HEAD = 200_000  # Characters in which a whole line of this format is looked for.


def read_lines(text: str, backup: Backup) -> bool:
    if text.lstrip().startswith("[") or not any(text_at(_parsed(line), "_id") for line in _lines(text[:_HEAD])[:20]):
        return False
    backup.format = "nghuyong/WeiboSpider JSONL"
    for number, line in enumerate(_lines(text), 1):
        if line.strip():
            with backup.row(number):
                if (data := _parsed(line)) is None:
                    raise BadRow("archives.not_json")
                read_object(data, backup)
    return True


def read_object(data: object, backup: Backup) -> None:
    if text_at(data, "nick_name") and text_at(data, "_id"):
        backup.describe(read_owner(data))
        return
    if not text_at(data, "mblogid") or not isinstance(at(data, "content"), str):
        raise BadRow("archives.not_post")
    post_id, mid = post_ids(text_at(data, "_id"), text_at(data, "mblogid"))
    text = read_plain(text_at(data, "content"))
    post = Post(
        id=post_id,
        text=text.text,
        time=date_of(at(data, "created_at")),
        place=place_of(data),
        region=region_of(text_at(data, "ip_location")),
        audience="unknown",
        reposts=count_of(at(data, "reposts_count")),
    )
    in_address = _AUTHOR_IN_ADDRESS.search(text_at(data, "url"))
    author = text_at(data, "user", "_id") or (in_address[1] if in_address else "")
    backup.add(author, Record(post, text.cut, mid))
    backup.part(author).name = text_at(data, "user", "nick_name") or backup.part(author).name


def _lines(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text)  # Not `splitlines`: a post may hold U+2028.


def _parsed(line: str) -> object:
    try:
        return parse_json(line, "")
    except InputError:
        return None
