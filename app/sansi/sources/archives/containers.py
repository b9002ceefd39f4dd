"""The files to read in a folder or a zip archive. Sizes are checked before anything is read."""

import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple

from sansi.errors import InputError
from sansi.sources.files import MAX_FILE_BYTES, read_bytes

MAX_TOTAL_BYTES = 1000 * 2**20
MAX_FILES = 1000
MAX_ENTRIES = 200_000  # Pictures and videos too, which are passed over.
_SUFFIXES = {".csv", ".tsv", ".txt", ".json", ".jsonl", ".ndjson", ""}


class File(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes]


def in_folder(folder: Path) -> list[File]:
    files = []
    entries = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        if (entries := entries + len(folders) + len(names)) > MAX_ENTRIES:
            raise InputError("archives.too_many_files", file=folder.name, limit=MAX_ENTRIES)
        for name in sorted(names):
            if _may_be_backup(name) and (path := Path(parent, name)).is_file():
                files.append(File(path.relative_to(folder).as_posix(), path.stat().st_size, partial(read_bytes, path)))
    return _within_limits(files, folder)


def is_zip(path: Path) -> bool:
    return path.is_file() and zipfile.is_zipfile(path)


@contextmanager
def in_zip(path: Path) -> Iterator[list[File]]:
    """Nothing is unpacked to disk."""
    with _zip_errors(path.name):
        archive = zipfile.ZipFile(path)
    with archive:
        if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
            raise InputError("archives.spreadsheet", file=path.name)
        members = [member for member in archive.infolist() if not member.is_dir() and _may_be_backup(member.filename)]
        files = [File(member.filename, member.file_size, partial(_unzipped, archive, member)) for member in members]
        yield _within_limits(files, path)


def _unzipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # Only these two methods stop at the size that the archive declares.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("archives.bad_zip", file=member.filename)
    with _zip_errors(member.filename), archive.open(member) as file:
        return file.read(member.file_size)


@contextmanager
def _zip_errors(name: str) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise InputError("archives.bad_zip", file=name) from None


def _may_be_backup(name: str) -> bool:
    return PurePath(name).suffix.lower() in _SUFFIXES and not PurePath(name).name.startswith(".")


def _within_limits(files: list[File], container: Path) -> list[File]:
    if len(files) > MAX_FILES:
        raise InputError("archives.too_many_files", file=container.name, limit=MAX_FILES)
    for file in files:
        if file.size > MAX_FILE_BYTES:
            raise InputError("archives.too_large", file=file.name, limit=MAX_FILE_BYTES // 2**20)
    if sum(file.size for file in files) > MAX_TOTAL_BYTES:
        raise InputError("archives.too_large", file=container.name, limit=MAX_TOTAL_BYTES // 2**20)
    return files
