"""How every command gets its Service: from `--account F`, from `--demo`, or from the user's store."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from getpass import getpass
from pathlib import Path
from typing import TYPE_CHECKING

from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.store.errors import PassphraseNeeded

if TYPE_CHECKING:
    from sansi.service.service import Service

_TRIES = 3


def add_account_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--account", type=Path, metavar="F", help=tr("opening.account"))


def open_chosen(arguments: Namespace) -> "Service":
    """On the file of `--account`, or else the account of `--demo`, or else the user's store."""
    from sansi.service.service import Service

    if arguments.account:
        return Service.of_file(arguments.account)
    return Service.demo() if arguments.demo else open_service()


def open_service(*, create: bool = False) -> "Service":
    """Never locked: that is an error. Only `create` makes a store where there is none. Use it in a `with`."""
    from sansi.service.service import Service

    service = Service.open()
    if service.state == "locked" or (create and service.state == "empty"):
        try:
            if service.problem:
                raise service.problem
            service.unlock()
        except PassphraseNeeded:
            if not on_terminal():
                raise
            _unlock_by_asking(service)
    return service


def wait_for_encoding(service: "Service", *, everything: bool = False) -> None:
    """So that the result takes in the whole history."""
    with progress_bar(tr("opening.encoding")) as progress:
        service.encoding.wait(everything=everything, progress=progress)


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Yields `progress(done, total)`. The bar shows from the first call, on standard error if that is a terminal."""
    with ExitStack() as stack:
        bar = None

        def progress(done: int, total: int) -> None:
            nonlocal bar
            if not sys.stderr.isatty():
                return
            if bar is None:
                from rich.console import Console
                from rich.progress import Progress

                bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True, redirect_stdout=False))
                bar.add_task(title)
            bar.update(bar.task_ids[0], completed=done, total=total or None)

        yield progress


def on_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def confirm(question: str) -> bool:
    """No answer is a no."""
    print(question, end=" ", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes", "是")


def require_consent(question: str) -> None:
    if not confirm(question):
        raise SansiError("opening.not_confirmed")


def ask_new_passphrase() -> str:
    for _ in range(_TRIES):
        passphrase = _ask(tr("opening.new_passphrase"))
        if passphrase and passphrase == _ask(tr("opening.repeat_passphrase")):
            return passphrase
        print(tr("opening.not_the_same"), file=sys.stderr)
    raise SansiError("opening.no_passphrase")


def _unlock_by_asking(service: "Service") -> None:
    if service.state == "empty":
        print(tr("opening.no_keyring"), file=sys.stderr)
        service.unlock(ask_new_passphrase())
        return
    for tries_left in reversed(range(_TRIES)):
        try:
            service.unlock(_ask(tr("opening.passphrase")))
            return
        except PassphraseNeeded as error:
            if not tries_left:
                raise
            print(error, file=sys.stderr)


def _ask(prompt: str) -> str:
    try:
        return getpass(prompt)
    except EOFError:
        raise SansiError("opening.no_passphrase") from None
