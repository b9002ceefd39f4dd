"""The backups that are one JSON document: Sansi's own, stablog's, and those of the three tools with a `weibo` list."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from sansi.account import Account, Fields, Friend, Post
from sansi.errors import InputError
from sansi.sources.archives import nghuyong, weibo_archiver, weibo_crawler, weibo_spider
from sansi.sources.archives.backup import Backup, BadRow, date_of
from sansi.sources.archives.owner import read_owner
from sansi.sources.files import parse_json
from sansi.sources.loose import at, first_text, list_at, text_at
from sansi.sources.post_object import author_id, read_post
from sansi.store.record import Record

_Read = TypeVar("_Read")

# A key that only this tool's posts have, the key of their text, the tool, and its reader.
_TOOLS: list[tuple[str, str, str, Callable[[object], Record]]] = [
    ("publish_time", "content", weibo_spider.NAME, weibo_spider.read_json_post),
    ("mblogid", "text", weibo_archiver.NAME, weibo_archiver.read_json_post),
    ("createdAt", "text", weibo_archiver.NAME, weibo_archiver.read_json_post),
    ("created_at", "text", weibo_crawler.NAME, weibo_crawler.read_json_post),
]


def read_document(text: str, backup: Backup) -> bool:
    if not text.lstrip().startswith(("{", "[")):
        return False
    data = parse_json(text, backup.file)
    if isinstance(at(data, "export_data"), dict):
        _read_stablog(data["export_data"], backup)
    elif isinstance(at(data, "weibo"), list):
        backup.format = "JSON"
        _read_posts(data["weibo"], read_owner(at(data, "user")), "weibo", backup)
    elif isinstance(data, list):
        _read_posts(data, Friend(), "", backup)
    elif text_at(data, "_id"):
        _read_posts([data], Friend(), "", backup)
    elif data.keys() & {"profile", "posts", "friends"}:
        _read_sansi(data, backup)
    return bool(backup.format)


def _read_posts(items: list[Any], owner: Friend, path: str, backup: Backup) -> None:
    backup.describe(owner)
    for index, data in enumerate(items):
        with backup.row(f"{path}[{index}]"):
            if text_at(data, "_id"):
                nghuyong.read_object(data, backup)
                backup.format = "nghuyong/WeiboSpider JSON"
                continue
            tool = next((tool for tool in _TOOLS if at(data, tool[0]) is not None), None)
            if not tool or not isinstance(at(data, tool[1]), str):
                raise BadRow("archives.not_post")
            backup.format = f"{tool[2]} JSON"
            _add(backup, owner.id, first_text(data, "user_id", "userId") or author_id(data), tool[3](data))


def _read_stablog(accounts: dict[str, Any], backup: Backup) -> None:
    backup.format = "stablog JSON"
    for user_id, account in accounts.items():
        backup.describe(replace(read_owner(at(account, "info")), id=user_id))
        for index, data in enumerate(list_at(account, "record_list")):
            with backup.row(f"record_list[{index}]"):
                date_of(at(data, "created_timestamp_at") or at(data, "created_at"))
                try:
                    record = read_post(data)
                except ValueError:
                    raise BadRow("archives.not_post") from None
                _add(backup, user_id, author_id(data), record)


def _add(backup: Backup, owner: str, author: str, record: Record) -> None:
    # A timeline also shows posts that its owner only liked or passed on. An owner's id may be a vanity name.
    if owner.isdigit() and author.isdigit() and author != owner:
        raise BadRow("archives.not_own")
    backup.add(owner or author, record)


def _read_sansi(data: dict[str, Any], backup: Backup) -> None:
    backup.format = "Sansi JSON"
    try:
        owner = Account.from_dict(data | {"posts": None, "friends": None})
        posts, friends = (_items(data, key) for key in ("posts", "friends"))
    except InputError as error:
        raise InputError("archives.in_file", file=backup.file, cause=error) from None
    backup.describe(Friend(owner.id, owner.name, owner.profile))
    for index, item in enumerate(posts):
        with backup.row(f"posts[{index}]"):
            backup.add(owner.id, _typed(item, lambda fields: Record(Post.read(fields), fields.flag("cut"))))
    for index, item in enumerate(friends):
        with backup.row(f"friends[{index}]"):
            backup.part(owner.id).friends.append(_typed(item, Friend.read))


def _items(data: dict[str, Any], key: str) -> list[Any]:
    if not isinstance(data.get(key), list | None):
        raise InputError("input.not_list", field=key)
    return list_at(data, key)


def _typed(item: object, read: Callable[[Fields], _Read]) -> _Read:
    if not isinstance(item, dict):
        raise BadRow("archives.not_object")
    try:
        return read(Fields(item))
    except InputError as error:
        raise BadRow(error.key, **error.values) from None
