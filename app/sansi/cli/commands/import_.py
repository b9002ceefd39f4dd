"""`sansi import`: add a backup to the store."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from sansi.cli.commands.accounts import label
from sansi.cli.opening import open_service, progress_bar
from sansi.cli.output import print_json, printable
from sansi.i18n import tr
from sansi.service.importing import Imported, ImportReport, import_backups
from sansi.sources.archives.reading import read_backups

_SHOWN = 50


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help=tr("cli_import.path"))
    parser.add_argument("--into", metavar="ACCOUNT", help=tr("cli_import.into"))
    parser.add_argument("--json", action="store_true", help=tr("cli_import.json"))


def run(arguments: Namespace) -> int:
    backups = read_backups(arguments.path)  # First, so that a wrong file makes no store.
    with open_service(create=True) as service:
        with progress_bar(tr("cli_import.importing")) as progress:
            report = import_backups(service, backups, arguments.into, progress)
        if arguments.json:
            print_json(_as_json(report))
            return 0
        for imported in report.accounts:
            _print_account(imported, ", ".join(report.formats))
        current = service.require_account()
        if all(imported.account.key != current.key for imported in report.accounts):
            print(tr("cli_import.not_current", account=label(current), other=printable(report.accounts[0].account.id)))
    _print_problems("cli_import.unread_rows", report.unread_rows)
    _print_problems("cli_import.skipped_files", report.skipped_files)
    return 0


def _print_account(imported: Imported, formats: str) -> None:
    known = imported.posts - imported.added
    counts = {"posts": imported.posts, "added": imported.added, "known": known, "updated": imported.updated}
    print(tr("cli_import.posts", account=label(imported.account), formats=formats, **counts))
    if imported.friends_added:
        print(tr("cli_import.friends", count=imported.friends_added))
    if cut := len(imported.account.posts.cut_short()):
        print(tr("cli_import.cut", count=cut))


def _print_problems(heading: str, problems: list[str]) -> None:
    if problems:
        print(tr(heading, count=len(problems)), *map(printable, problems[:_SHOWN]), sep="\n  ", file=sys.stderr)
    if len(problems) > _SHOWN:
        print(tr("cli_import.more", count=len(problems) - _SHOWN), file=sys.stderr)


def _as_json(report: ImportReport) -> dict[str, Any]:
    accounts = [
        {"id": imported.account.id, "name": imported.account.name}
        | {name: getattr(imported, name) for name in ("posts", "added", "updated", "friends_added")}
        for imported in report.accounts
    ]
    return {"accounts": accounts} | {
        name: getattr(report, name) for name in ("formats", "unread_rows", "skipped_files")
    }
