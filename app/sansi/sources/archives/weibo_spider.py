"""dataabc/weiboSpider: its CSV, its TXT and the posts of its JSON."""

import re
from datetime import datetime

from sansi.account import Friend, Post
from sansi.sources.archives.backup import Backup, BadRow, date_of, if_post
from sansi.sources.archives.owner import said
from sansi.sources.archives.table import Header, Table, fitted, number_in, repaired
from sansi.sources.html_text import PostText, read_plain, tidy
from sansi.sources.ids import from_base62
from sansi.sources.loose import at, count_of, text_at
from sansi.store.record import Record

NAME = "weiboSpider"

_ORIGINAL = re.compile(r"(?:(?:^|\s)原始用户[:：] ?(?P<author>\S{0,40})\s{0,4}|^|\s)转发内容[:：]")
_LEAD = re.compile(r"^(?:\[置顶\]\s*)?(?:转发理由[:：])?")
_LEFTOVERS = re.compile(r"(?:\s*\[组图共\d+张\]|(?:^|\s+|(?<=\]))(?:原图|显示地图))+$")
_USER_BLOCK = re.compile(
    r"^用户信息(?P<colon>[:：]?) *\n+用户昵称[:：](?P<name>.*)\n+用户id[:：](?P<id>.*)\n+"
    r"(?:(?:微博数|关注数|粉丝数)[:：].*\n*)*(?:(?:原创)?微博内容[:：].*\n?)?",
    re.MULTILINE | re.IGNORECASE,
)
_LABELS = re.compile(
    r"^(?:微博位置[:：](?P<place>.*)\n+)?发布时间[:：](?P<time>.*)\n+"
    r"点赞数[:：] ?\S*\s+转发数[:：] ?(?P<reposts>\S*)\s+评论数[:：].*(?:\n+发布工具[:：].*)?",
    re.MULTILINE,
)
_BASE62_LETTERS = 11


def read_csv(text: str, backup: Backup) -> bool:
    if not (table := Table.with_columns(text, "微博正文", "发布时间")):
        return False

    def read_row(cells: list[str], headers: list[Header]) -> None:
        row = fitted(cells, headers[0], "微博正文", "发布时间")
        is_original = row.get("是否为原创微博", "").lower() == "true"
        time = date_of(row["发布时间"], table.day_first)
        place, reposts = row.get("发布位置", ""), row.get("转发数")
        backup.add("", if_post(_record(row.get("微博id", ""), row["微博正文"], is_original, time, place, reposts)))

    backup.format = f"{NAME} CSV"
    table.read(backup, read_row)
    return True


def read_json_post(data: object) -> Record:
    return _record(
        text_at(data, "id"),
        text_at(data, "content"),
        at(data, "original") is True,
        date_of(at(data, "publish_time")),
        text_at(data, "publish_place"),
        at(data, "retweet_num"),
    )


def read_txt(text: str, backup: Backup) -> bool:
    text = "\n".join(line.rstrip() for line in text.replace("\r\n", "\n").replace("\r", "\n").split("\n"))
    if not (blocks := list(_USER_BLOCK.finditer(text))):
        return False
    backup.format = f"{NAME} TXT"
    line, counted = 1, 0

    def line_at(position: int) -> int:
        nonlocal line, counted
        line, counted = line + text.count("\n", counted, position), position
        return line

    for block, end in zip(blocks, [*(block.start() for block in blocks[1:]), len(text)], strict=True):
        owner = Friend(block["id"].strip(), block["name"].strip())
        backup.describe(owner)
        start = block.end()
        for labels in _LABELS.finditer(text, start, end):
            content = text[start : labels.start()].lstrip()
            with backup.row(line_at(labels.start() - len(content))):
                content = content if block["colon"] else re.sub(r"^\d+:", "", content)  # Older files number the posts.
                time = date_of(labels["time"])
                backup.add(owner.id, _record("", content, False, time, labels["place"] or "", labels["reposts"]))
            start = labels.end()
        if rest := text[start:end].lstrip():
            with backup.row(line_at(end - len(rest))):
                raise BadRow("archives.unfinished")
    return True


def _record(
    written_id: str, content: str, is_original: bool, time: datetime | None, place: str, reposts: object
) -> Record:
    post_id, rounded = _id(written_id.removeprefix("M_"))
    own, original, author = tidy(content), "", ""
    if not is_original and (match := _ORIGINAL.search(own)):
        own, original, author = own[: match.start()], own[match.end() :], match["author"] or ""
    text = _without_leftovers(own)
    post = Post(
        id=post_id,
        text=text.text,
        time=time,
        place=said(tidy(place)),
        audience="unknown",
        reposts=count_of(reposts),
        original=_without_leftovers(original).text,
        original_author=author,
    )
    return Record(post, text.cut, rounded_id=rounded)


def _id(written: str) -> tuple[str, bool]:
    """It is the base-62 id, unless someone has put the number there."""
    if (len(written) > _BASE62_LETTERS or not written.isalnum()) and (number := number_in(written)) is not None:
        return repaired(number, "")
    return from_base62(written) or (written if written.isascii() and written.isalnum() else ""), False


def _without_leftovers(content: str) -> PostText:
    """The words of the page that the tool took for part of the post."""
    content = _LEAD.sub("", content.strip())
    leftovers = _LEFTOVERS.search(content, max(0, len(content) - 40))
    return read_plain(content[: leftovers.start()] if leftovers else content)
