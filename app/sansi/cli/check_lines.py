"""`sansi check --jsonl`: a draft a line in, a verdict a line out."""

import json
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, BinaryIO

from sansi.account import Account, Fields, Post
from sansi.check import devices
from sansi.check.checker import MAX_LENGTH, Checker
from sansi.check.reader import shared_reader
from sansi.cli.output import print_json
from sansi.errors import InputError

_LINE_MEGABYTES = 256

Line = tuple[Post, Account | None]


def check_lines(file: BinaryIO, checker_for: Callable[[Account | None], Checker], progress: Callable[[], None]) -> bool:
    """Whether every line was good. Blank lines are passed over."""
    lines = _parsed(file)
    all_good = True
    # A program that feeds a pipe may wait for each answer.
    while batch := list(islice(lines, devices.current().posts_at_once if file.seekable() else 1)):
        drafts = [line[0] for _, line in batch if isinstance(line, tuple)]
        shared_reader().read_posts([draft for draft in drafts if len(draft.text + draft.place) <= MAX_LENGTH])
        for number, line in batch:
            try:
                if isinstance(line, InputError):
                    raise line
                draft, account = line
                print_json(checker_for(account).check(draft.text, draft.time, draft.place, draft.audience).to_dict())
            except InputError as error:
                print_json({"error": str(error), "line": number})
                all_good = False
        progress()
    return all_good


def _parsed(file: BinaryIO) -> Iterator[tuple[int, Line | InputError]]:
    limit = _LINE_MEGABYTES * 2**20
    for number, data in enumerate(iter(lambda: file.readline(limit), b""), 1):
        if len(data) == limit:
            yield number, InputError("cli_check.line_too_long", limit=_LINE_MEGABYTES)
            while data and not data.endswith(b"\n"):
                data = file.readline(limit)
        elif data.strip():
            try:
                yield number, _parse(data)
            except InputError as error:
                yield number, error


def _parse(data: bytes) -> Line:
    try:
        value: Any = json.loads(data.decode("utf-8-sig"), strict=False)
    except UnicodeDecodeError:
        raise InputError("cli_check.not_utf8") from None
    except (ValueError, RecursionError) as error:
        raise InputError("cli_check.not_json", cause=getattr(error, "msg", type(error).__name__)) from None
    line = Fields(value)
    if value is None or value.get("text") is None:
        raise InputError("cli_check.no_text")
    draft = Post(
        text=line.text("text"), time=line.time("time"), place=line.text("place"), audience=line.audience("audience")
    )
    return draft, None if value.get("account") is None else Account.read(line.child("account"))
