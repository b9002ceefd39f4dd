"""`sansi circle`: train one grader with others, each keeping their own corrections."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from sansi.cli.opening import confirm, open_service, progress_bar
from sansi.errors import InputError
from sansi.i18n import tr
from sansi.learn.circle.invitation import MIN_MEMBERS
from sansi.learn.circle.process import PATIENCE_SECONDS
from sansi.service.circles import Circles

_MOST_MINUTES = 24 * 60
_INVITATION_LINES = 20


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", dest="action", required=True)
    host, join, _ = (
        actions.add_parser(name, help=tr(f"cli_circle.{name}"), description=tr(f"cli_circle.{name}"))
        for name in ("host", "join", "drop")
    )
    host.add_argument("host", metavar="ADDRESS", help=tr("cli_circle.address"))
    host.add_argument("--port", type=int, default=0, help=tr("cli_circle.port"))
    host.add_argument("--listen", default="", metavar="ADDRESS", help=tr("cli_circle.listen"))
    host.add_argument("--members", type=int, default=MIN_MEMBERS, metavar="N", help=tr("cli_circle.members"))
    join.add_argument("invitation", nargs="?", metavar="INVITATION", help=tr("cli_circle.invitation"))
    for each in host, join:
        each.add_argument("--name", default="", help=tr("cli_circle.name"))
        each.add_argument(
            "--wait", type=float, default=PATIENCE_SECONDS / 60, metavar="MINUTES", help=tr("cli_circle.wait")
        )
        each.add_argument("-y", "--yes", action="store_true", help=tr("cli_circle.yes"))


def run(arguments: Namespace) -> int:
    if arguments.action == "drop":
        with open_service() as service:
            service.corrections.drop_circle()
        print(tr("cli_circle.dropped"))
        return 0
    if not 0 < arguments.wait <= _MOST_MINUTES:
        raise InputError("cli_circle.bad_wait", most=_MOST_MINUTES)
    with open_service() as service:
        with progress_bar(tr("cli_circle.training")) as progress:
            circles = Circles(service, _Terminal(arguments.yes, progress), arguments.name, 60 * arguments.wait)
            if arguments.action == "host":
                offer = circles.host(arguments.host, arguments.port, arguments.members, arguments.listen)
            else:
                offer = circles.join(arguments.invitation or _ask_invitation())
        print(tr("cli_circle.trained", seconds=offer.trained.seconds, megabytes=offer.trained.bytes_sent / 1e6))
        print(tr("cli_circle.offer", offer=offer), flush=True)
        if taken := arguments.yes or confirm(tr("cli_circle.take")):
            circles.take(offer)
    print(tr("cli_circle.taken" if taken else "cli_circle.not_taken"))
    return 0


def _ask_invitation() -> str:
    print(tr("cli_circle.paste"), end=" ", file=sys.stderr, flush=True)
    text = ""
    for _ in range(_INVITATION_LINES):  # A chat program may have broken it.
        text += (line := sys.stdin.readline().strip())
        if not line or ":end" in text:
            break
    return text


class _Terminal:
    def __init__(self, agreed: bool, progress: Callable[[int, int], None]) -> None:
        self._agreed = agreed
        self._progress = progress

    def invited(self, invitation: str) -> None:
        print(f"{tr('cli_circle.invited')}\n\n{invitation}\n", flush=True)

    def waiting(self) -> None:
        print(tr("cli_circle.waiting"), flush=True)

    def arrived(self, name: str, count: int, members: int) -> None:
        print(tr("cli_circle.arrived", name=name, count=count, members=members), flush=True)

    def agrees(self, members: list[tuple[str, int]], code: str) -> bool:
        for name, rows in members:
            print(" ", tr("cli_circle.member", name=name, rows=rows))
        print(tr("cli_circle.code", code=code, enough=(len(members) + 1) // 2), flush=True)
        if agreed := self._agreed or confirm(tr("cli_circle.start")):
            print(tr("cli_circle.agreed"), flush=True)
        return agreed

    def progress(self, done: int, total: int) -> None:
        self._progress(done, total)
        if not sys.stderr.isatty():
            print(tr("cli_circle.epoch", number=done + 1, total=total), file=sys.stderr, flush=True)
