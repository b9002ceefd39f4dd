"""dataabc/weibo-crawler: its CSV in all layouts since 2019, its users.csv and the posts of its JSON."""

import re
from dataclasses import replace
from datetime import datetime

from sansi.account import Post
from sansi.sources.archives.backup import Backup, BadRow, date_of, if_post
from sansi.sources.archives.owner import read_owner
from sansi.sources.archives.table import Header, Table, fitted, named, number_in, repaired
from sansi.sources.html_text import read_either
from sansi.sources.loose import at, count_of, text_at
from sansi.sources.post_object import post_ids
from sansi.store.record import Record

NAME = "weibo-crawler"

# Rows gained cells years before the header did, and later runs append to the same file. So a row may have any of these.
_ENDING = ("位置", "日期", "工具", "点赞数", "评论数", "转发数", "话题", "@用户", "完整日期")
_LAYOUTS: list[Header] = [
    (*start, *_ENDING)
    for start in (
        ("id", "bid", "正文", "头条文章url", "原始图片url", "视频url", "livephoto视频url"),
        ("id", "bid", "正文", "头条文章url", "原始图片url", "视频url"),
        ("id", "bid", "正文", "原始图片url", "视频url"),
        ("id", "正文", "原始图片url", "视频url"),
        ("uid", "用户昵称", "id", "正文", "原始图片url", "视频url"),
    )
]
_COUNTS = ("点赞数", "评论数", "转发数")
_BID = re.compile(r"[0-9A-Za-z]{0,16}|\d[.,]?\d*E\+\d+")
_USER_ID_DIGITS = 11


def read_csv(text: str, backup: Backup) -> bool:
    if not (table := Table.with_columns(text, "正文", "日期")):
        return False

    def read_row(cells: list[str], headers: list[Header]) -> None:
        layout = next((layout for layout in (*headers, *_LAYOUTS) if _fits(named(cells, layout), table)), None)
        row = named(cells, layout) if layout else fitted(cells, headers[0], "正文", "日期")
        owner = number_in(row.get("uid", "")) or ""
        backup.add(owner, if_post(_record(row, cells, layout or headers[0], table)))
        if name := row.get("用户昵称"):
            backup.part(owner).name = name

    backup.format = f"{NAME} CSV"
    table.read(backup, read_row)
    return True


def read_users_csv(text: str, backup: Backup) -> bool:
    if not (table := Table.with_columns(text, "用户id", "昵称")):
        return False

    def read_row(cells: list[str], headers: list[Header]) -> None:
        header = headers[0]
        if "ip属地" not in header and {"所在地", "注册时间"} <= set(header) and _has_ip_region(cells, header):
            place = header.index("所在地") + 1
            header = (*header[:place], "ip属地", *header[place:])
        row = named(cells, header)
        if not (user_id := number_in(row.get("用户id", ""))):
            raise BadRow("archives.bad_id")
        backup.describe(replace(read_owner(row), id=user_id))

    backup.format = "users.csv"
    table.read(backup, read_row)
    return True


def read_json_post(data: object) -> Record:
    post_id, mid = post_ids(text_at(data, "id"), text_at(data, "bid"))
    text = read_either(text_at(data, "text"))
    post = Post(
        id=post_id,
        text=text.text,
        time=date_of(at(data, "full_created_at") or at(data, "created_at")),
        place=text_at(data, "location") or text.place,
        audience="unknown",
        reposts=count_of(at(data, "reposts_count")),
        original=read_either(text_at(data, "retweet", "text")).text,
        original_author=text_at(data, "retweet", "screen_name"),
    )
    return Record(post, text.cut, mid)


def _fits(row: dict[str, str], table: Table) -> bool:
    """Whether each cell that can be told by its looks is where this layout has it."""
    user_id = number_in(row.get("uid", ""))
    return bool(
        "正文" in row
        and all(row[name][:1].isdigit() and ":" not in row[name] for name in _COUNTS if name in row)
        and number_in(row.get("id", "")) is not None
        and _BID.fullmatch(row.get("bid", ""))
        and (user_id is not None and len(user_id) <= _USER_ID_DIGITS)
        and _date_or_none(row.get("日期", ""), table.day_first)
    )


def _record(row: dict[str, str], cells: list[str], layout: Header, table: Table) -> Record:
    if (number := number_in(row.get("id", ""))) is None:
        raise BadRow("archives.bad_id")
    bid = row.get("bid", "")
    number, rounded = repaired(number, bid)
    post_id, mid = post_ids(number, bid)
    after = cells[layout.index("@用户") + 1 :] if "@用户" in layout else []
    full_date = row.get("完整日期") or (after[0] if after else "")
    text = read_either(row["正文"])
    original_author, original = _original(row, after)
    post = Post(
        id=post_id,
        text=text.text,
        time=(":" in full_date and _date_or_none(full_date, table.day_first)) or date_of(row["日期"], table.day_first),
        place=row.get("位置") or text.place,
        audience="unknown",
        reposts=count_of(row.get("转发数")),
        original=read_either(original).text,
        original_author=original_author.strip(),
    )
    return Record(post, text.cut, mid, rounded)


def _original(row: dict[str, str], after: list[str]) -> tuple[str, str]:
    """The reposted author and text. They follow 是否原创, wherever that has moved; 是否编辑过 looks much like it."""
    for index in range(len(after) - 4):
        is_original, user_id, name, post_id = (cell.strip() for cell in after[index : index + 4])
        if is_original.lower() == "false" and not 0 < len(user_id) < 5 and post_id and number_in(post_id) is not None:
            return name, "".join(after[index + 4 + ("bid" in row) :][:1])
    if row.get("是否原创", "").lower() == "false" and number_in(row.get("源微博id") or "?") is not None:
        return row.get("源用户昵称", ""), row.get("源微博正文", "")
    return "", ""


def _has_ip_region(cells: list[str], header: Header) -> bool:
    """A newer run has added that cell under the old header, which pushes the date of joining one place on."""
    return bool(re.match(r"\d+[-/.]\d+[-/.]\d", "".join(cells[header.index("注册时间") + 1 :][:1]).strip()))


def _date_or_none(cell: str, day_first: bool | None) -> datetime | None:
    try:
        return date_of(cell, day_first)
    except BadRow:
        return None
