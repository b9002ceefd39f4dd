"""`sansi sync`: fetch what is new on Weibo."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from rich.console import Console
from rich.progress import Progress

from sansi.cli.opening import open_service
from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.service.jobs import Job

INCOMPLETE = 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--status", action="store_true", help=tr("cli_sync.status"))
    parser.add_argument("--full", action="store_true", help=tr("cli_sync.full"))
    parser.add_argument("--resume", action="store_true", help=tr("cli_sync.resume"))
    parser.add_argument("--friends", choices=("on", "off"), help=tr("cli_sync.friends"))


def run(arguments: Namespace) -> int:
    with open_service() as service:
        if arguments.friends:
            service.change_settings(replace(service.settings, sync_friends=arguments.friends == "on"))
        if arguments.resume and service.sign_in.halted():
            service.sign_in.resume()
        if arguments.status:
            status = replace(service.sync.status(), stopped=service.sign_in.halted())
        elif service.sign_in.state() == "signed_out":
            raise SansiError("weibo.signed_out")
        else:
            job = service.sync.start(full=arguments.full)
            _watch(job)
            if job.error:
                print(*service.sync.status().lines(), sep="\n", flush=True)
                raise job.error
            status = job.result
    print(*status.lines(), sep="\n")
    return INCOMPLETE if status.partial or status.stopped else 0


def _watch(job: Job) -> None:
    if sys.stderr.isatty():
        print(tr("cli_sync.may_stop"), file=sys.stderr)
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        shown = None
        while not job.wait(0.2):
            progress = job.progress
            if progress.note != shown:  # A task cannot go back to an unknown total.
                for task in bar.task_ids:
                    bar.remove_task(task)
                bar.add_task(shown := progress.note, total=None)
            bar.update(bar.task_ids[0], completed=progress.done, total=progress.total or None)
