"""`sansi check`"""

import io
import sys
from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from functools import cache
from pathlib import Path

from sansi.account import AUDIENCES, Account
from sansi.check.checker import MAX_LENGTH, Checker
from sansi.cli.check_lines import check_lines
from sansi.cli.check_pictures import check_pictures
from sansi.cli.opening import add_account_argument, open_chosen, progress_bar, wait_for_encoding
from sansi.cli.output import print_json
from sansi.errors import InputError
from sansi.i18n import tr


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", nargs="?", metavar="TEXT", help=tr("cli_check.text"))
    add_account_argument(parser)
    parser.add_argument("--place", default="", help=tr("cli_check.place"))
    parser.add_argument("--audience", choices=AUDIENCES, default="public", help=tr("cli_check.audience"))
    parser.add_argument("--time", help=tr("cli_check.time"))
    parser.add_argument(
        "--picture", type=Path, action="append", default=[], metavar="FILE", help=tr("pictures.option_picture")
    )
    parser.add_argument("--cover", type=Path, metavar="FOLDER", help=tr("pictures.option_cover"))
    parser.add_argument("--json", action="store_true", help=tr("cli_check.json"))
    parser.add_argument("--jsonl", type=Path, metavar="F", help=tr("cli_check.jsonl"))


def run(arguments: Namespace) -> int:
    if arguments.cover and not arguments.picture:
        raise InputError("pictures.cover_needs_picture")
    if arguments.jsonl:
        return _run_lines(arguments)
    text = arguments.text
    if text is None:
        text = "" if arguments.picture and sys.stdin.isatty() else standard_input()
    with open_chosen(arguments) as service:
        wait_for_encoding(service)
        verdict = service.checker().check(text, arguments.time, arguments.place, arguments.audience)
        verdict, copies = check_pictures(service, verdict, arguments) if arguments.picture else (verdict, [])
    if arguments.json:
        print_json(verdict.to_dict() | ({"copies": [copy.to_dict() for copy in copies]} if arguments.cover else {}))
    else:
        from sansi.cli.verdict_view import print_verdict

        print_verdict(verdict, text, arguments.place)
        for copy in copies:
            print(copy)
    return {"warn": 1, "unchecked": 2}.get(verdict.level, 0)


def standard_input() -> str:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="strict")  # Text that was misread would come out clear.
    try:
        return sys.stdin.read(MAX_LENGTH + 2).removesuffix("\n")
    except UnicodeDecodeError:
        raise InputError("cli_check.not_utf8") from None


def _run_lines(arguments: Namespace) -> int:
    if arguments.text is not None:
        raise InputError("cli_check.text_and_jsonl")
    if arguments.picture:
        raise InputError("pictures.picture_and_jsonl")
    if arguments.place or arguments.time or arguments.audience != "public":
        raise InputError("cli_check.options_and_jsonl")
    path: Path = arguments.jsonl
    with (
        nullcontext(sys.stdin.buffer) if path == Path("-") else path.open("rb") as file,
        open_chosen(arguments) as service,
        progress_bar(tr("cli_check.checking")) as progress,
    ):

        @cache
        def default_checker() -> Checker:
            service.encoding.wait(progress=progress)
            return service.checker()

        def checker_for(account: Account | None) -> Checker:
            confidence = service.settings.friend_confidence
            return default_checker() if account is None else Checker(account, friend_confidence=confidence)

        def show_progress() -> None:
            if path.is_file() and not sys.stdout.isatty():  # On a terminal the verdicts show it themselves.
                progress(file.tell(), path.stat().st_size)

        return 0 if check_lines(file, checker_for, show_progress) else 2
