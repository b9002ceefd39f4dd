"""`sansi export`: print a stored account as JSON."""

from argparse import ArgumentParser, Namespace

from sansi.cli.opening import open_service
from sansi.cli.output import print_json
from sansi.i18n import tr
from sansi.service.importing import export_account


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="ACCOUNT", help=tr("cli_export.name"))


def run(arguments: Namespace) -> int:
    with open_service() as service:
        account = service.store.accounts.named(arguments.name) if arguments.name else service.require_account()
        print_json(export_account(account))
    return 0
