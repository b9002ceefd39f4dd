"""`sansi forget`: erase all that Sansi keeps."""

from argparse import ArgumentParser, Namespace

from sansi.cli.opening import require_consent
from sansi.i18n import tr
from sansi.service.service import erase_everything
from sansi.settings import home


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("-y", "--yes", action="store_true", help=tr("opening.yes"))


def run(arguments: Namespace) -> int:
    if not home().is_dir() or not any(home().iterdir()):
        print(tr("cli_forget.nothing"))
        return 0
    if not arguments.yes:
        require_consent(tr("cli_forget.question", path=home()))
    erase_everything()
    print(tr("cli_forget.done"))
    return 0
