"""`sansi login`: sign in to Weibo by QR code or with a pasted cookie."""

import sys
from argparse import ArgumentParser, Namespace
from getpass import getpass

import segno
from rich.console import Console
from rich.text import Text

from sansi.cli.opening import confirm, open_service
from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.service.sign_in import QrPrompt, risk_notice
from sansi.sources.weibo.sign_in import MAX_COOKIE

_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def add_arguments(parser: ArgumentParser) -> None:
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--cookie", action="store_true", help=tr("cli_login.cookie"))
    way.add_argument("--out", action="store_true", help=tr("cli_login.out"))
    parser.add_argument("--yes", action="store_true", help=tr("cli_login.yes"))


def run(arguments: Namespace) -> int:
    if arguments.out:
        with open_service() as service:
            service.sign_in.sign_out()
        print(tr("cli_login.signed_out"))
        return 0
    print(risk_notice(), file=sys.stderr)
    if not arguments.yes and not (sys.stdin.isatty() and confirm(tr("cli_login.go_on"))):
        raise SansiError("cli_login.not_agreed")
    with open_service(create=True) as service:
        sign_in = service.sign_in
        account = sign_in.with_cookie(_read_cookie()) if arguments.cookie else sign_in.with_qr(_show)
        print(tr("cli_login.signed_in", name=account.name))
    return 0


def _read_cookie() -> str:
    """Never from an argument, which other users and the shell's history would see."""
    try:
        return getpass(tr("cli_login.paste")) if sys.stdin.isatty() else sys.stdin.read(MAX_COOKIE + 1)
    except (EOFError, UnicodeDecodeError):
        return ""


def _show(prompt: QrPrompt) -> None:
    if not prompt.scanned:
        rows = [list(map(bool, row)) for row in segno.make_qr(prompt.text, error="L").matrix_iter(border=4)]
        rows.append([False] * len(rows[0]))  # The count is odd, and a line holds two.
        console = Console(soft_wrap=True)
        for upper, lower in zip(rows[::2], rows[1::2], strict=True):
            # In fixed colours, since the app does not read a code that a dark theme has inverted.
            console.print(Text("".join(map(_HALVES.__getitem__, zip(upper, lower, strict=True))), "#000000 on #ffffff"))
    print(tr("cli_login.confirm" if prompt.scanned else "cli_login.scan"), flush=True)
