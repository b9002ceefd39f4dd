"""Reads a backup file, or a folder or zip archive of them. The format is told by content."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from sansi.errors import InputError
from sansi.sources.archives import containers, json_files, nghuyong, weibo_crawler, weibo_spider
from sansi.sources.archives.backup import MAX_ACCOUNTS, MAX_POSTS, Backup
from sansi.sources.files import decoded, read_bytes

# Each says whether the text is of its format, and if so reads it.
_READERS: list[Callable[[str, Backup], bool]] = [
    nghuyong.read_lines,
    json_files.read_document,
    weibo_spider.read_csv,
    weibo_crawler.read_csv,
    weibo_crawler.read_users_csv,
    weibo_spider.read_txt,
]
_USER_ID = re.compile(r"(?<![\dA-Za-z])[1-9]\d{9}(?![\dA-Za-z])")
_OTHER_KINDS = {
    b"SQLite format 3": "archives.database",
    b"\xd0\xcf\x11\xe0": "archives.spreadsheet",
    b"PK\x03\x04": "archives.bad_zip",
}


@dataclass(slots=True)
class Backups:
    read: list[Backup] = field(default_factory=list)
    skipped: list[InputError] = field(default_factory=list)  # One for each file of a folder that gave nothing.


def read_backups(path: Path) -> Backups:
    """It fails if nothing at all can be read."""
    if path.is_dir():
        backups = _read_all(containers.in_folder(path), path)
    elif containers.is_zip(path):
        with containers.in_zip(path) as files:
            backups = _read_all(files, path)
    else:
        backups = Backups([read_backup(read_bytes(path), path.name)])
    if len({account_id for backup in backups.read for account_id in backup.parts} - {""}) > MAX_ACCOUNTS:
        raise InputError("archives.too_many_accounts", file=path.name, limit=MAX_ACCOUNTS)
    return backups


def read_backup(data: bytes, name: str) -> Backup:
    for start, message in _OTHER_KINDS.items():
        if data.startswith(start):
            raise InputError(message, file=name)
    # Python 2 wrote a byte-order mark before every batch of rows.
    text = decoded(data, name).replace("\ufeff", "").rstrip("\0\x1a")
    backup = Backup(name)
    if not any(read(text, backup) for read in _READERS):
        raise InputError("archives.unknown_format" if text.strip() else "archives.empty", file=name)
    backup.parts = {account_id: part for account_id, part in backup.parts.items() if not part.is_empty}
    # With some of its dates unreadable only by chance, the rest of such a file would be an arbitrary part of it.
    fatal = [unread for unread in backup.unread if not backup.parts or unread.cause.key == "archives.ambiguous_date"]
    if fatal:
        raise InputError("archives.nothing_read", first=fatal[0])
    if not backup.parts:
        raise InputError("archives.empty", file=name)
    if "" in backup.parts and len(backup.parts) == 2:  # Only some of the rows name the account.
        unnamed = backup.parts.pop("")
        next(iter(backup.parts.values())).records.extend(unnamed.records)
    return backup


def id_in_file_name(backup: Backup) -> str:
    """The tools name a CSV after the account, and write its id nowhere else."""
    match = _USER_ID.search(PurePath(backup.file).stem) if backup.format.endswith("CSV") else None
    return match[0] if match else ""


def _read_all(files: list[containers.File], container: Path) -> Backups:
    backups = Backups()
    posts = 0
    for file in files:
        try:
            backups.read.append(backup := read_backup(file.read(), file.name))
        except InputError as error:
            backups.skipped.append(InputError(error.key, **error.values))  # Its traceback would hold the whole file.
            continue
        if (posts := posts + sum(len(part.records) for part in backup.parts.values())) > MAX_POSTS:
            raise InputError("archives.too_many_posts", limit=MAX_POSTS)
    if not backups.read:
        raise backups.skipped[0] if len(backups.skipped) == 1 else InputError("archives.none_inside", file=container)
    return backups
