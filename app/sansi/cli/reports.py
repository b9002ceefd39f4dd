"""What `sansi audit` and `sansi friends` share: their account, their outputs, and printing users' text."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from sansi.account import Post
from sansi.audit.report import save_text
from sansi.audit.wording import stretches
from sansi.check.verdict import Finding, level_of
from sansi.cli.opening import add_account_argument, open_chosen
from sansi.cli.output import print_json, printable
from sansi.errors import InputError
from sansi.i18n import tr
from sansi.service.service import Service

STANDARD_OUTPUT = Path("-")
SCORE_MARKS = {1: ("●", "yellow"), 2: ("■", "dark_orange"), 3: ("▲", "red"), None: ("○", "dim")}

_GRADE_STYLES = {"clear": "green", "note": "yellow", "warn": "bold red"}


def add_report_arguments(parser: ArgumentParser) -> None:
    add_account_argument(parser)
    parser.add_argument("--json", action="store_true", help=tr("cli_audit.json"))
    parser.add_argument("--csv", type=Path, nargs="?", const=STANDARD_OUTPUT, metavar="F", help=tr("cli_audit.csv"))
    parser.add_argument("--html", type=Path, metavar="F", help=tr("cli_audit.html"))


def service_for(arguments: Namespace) -> Service:
    """Outputs that cannot work are refused first, since the work may take minutes."""
    if arguments.json and arguments.csv == STANDARD_OUTPUT:
        raise InputError("cli_audit.two_outputs")
    for path in filter(None, (arguments.csv, arguments.html)):
        if arguments.account and path.exists() and path.samefile(arguments.account):
            raise InputError("cli_audit.over_input", path=path)
    return open_chosen(arguments)


def write_outputs(
    arguments: Namespace, as_json: Callable[[], Any], as_csv: Callable[[], str], as_html: Callable[[], str]
) -> bool:
    """Whether any was asked for."""
    for path, make in (arguments.csv, as_csv), (arguments.html, as_html):
        if path == STANDARD_OUTPUT:
            print(printable(make().replace("\r\n", "\n")), end="")
        elif path:
            save_text(path, make())
            print(tr("cli_audit.saved", path=path), file=sys.stderr)
    if arguments.json:
        print_json(as_json())
    return bool(arguments.json or arguments.csv or arguments.html)


class Printer:
    def __init__(self) -> None:
        self._console = Console(highlight=False)

    def heading(self, text: str) -> None:
        self._console.print()
        self.line(text, "bold underline")

    def line(self, text: str, style: str = "") -> None:
        self._console.print(Text(printable(text), style))

    def table(self, columns: Sequence[str], rows: Sequence[Sequence[str | Text]]) -> None:
        """With empty names for the columns it has no header."""
        table = Table(box=box.SIMPLE_HEAD if any(columns) else None, show_header=any(columns), show_edge=False)
        for name in columns:
            table.add_column(Text(name), overflow="fold")
        for row in rows:
            table.add_row(*(cell if isinstance(cell, Text) else Text(printable(cell)) for cell in row))
        self._console.print(table)


def grade_text(grade: int) -> Text:
    return Text(str(grade), _GRADE_STYLES[level_of(grade)])


def score_text(score: int | None, words: str) -> Text:
    mark, style = SCORE_MARKS[score]
    return Text.assemble((mark, style), " ", words)


def marked_text(post: Post, findings: Sequence[Finding]) -> Text:
    parts = [*stretches(post.text, findings), (" ", None), *stretches(post.place, findings, in_place=True)]
    return Text.assemble(*((printable(part).replace("\n", " "), "underline" if mark else "") for part, mark in parts))
