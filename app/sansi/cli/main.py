"""The `sansi` command."""

import argparse
import importlib
import io
import os
import pkgutil
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version

from sansi.cli import commands
from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.settings import Settings

ERROR = 2
_WITH_DEMO = ("audit", "check", "friends", "reach")  # The others work on what is really stored.


def main(argv: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A GBK console has no emoji.
    with suppress(SansiError):  # A command that needs the settings tells what is wrong with them.
        Settings.load().apply_language()
    given = list(sys.argv[1:] if argv is None else argv)
    arguments = _parser(given).parse_args(given)
    try:
        if arguments.demo and arguments.command not in (None, *_WITH_DEMO):
            raise SansiError("cli.no_demo", command=arguments.command, commands=", ".join(_WITH_DEMO))
        if arguments.device:
            from sansi.check import devices

            devices.override(arguments.device)
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except SansiError as error:
        return _fail(str(error))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it ends.
        return ERROR
    except OSError as error:
        return _fail(tr("cli.file_error", name=error.filename, cause=error.strerror) if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        # Python's own exit status would be 1, which means a warning, and its message might quote a draft.
        traceback.print_tb(error.__traceback__)
        return _fail(tr("cli.failed", name=type(error).__name__))
    return status


def _fail(message: str) -> int:
    print(f"sansi: {message}", file=sys.stderr)
    return ERROR


def _parser(given: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="sansi", description=tr("cli.description"))
    parser.add_argument("--demo", action="store_true", help=tr("cli.demo"))
    parser.add_argument("--version", action="version", version=f"sansi {version('sansi')}")
    _add_device_option(parser, default=None)
    parser.set_defaults(run=_open_window)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    for module in pkgutil.iter_modules(commands.__path__):
        name = module.name.removesuffix("_")
        summary = tr(f"cli_{name}.summary")
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name in given:  # Only the command that is asked for is imported.
            command = importlib.import_module(f"{commands.__name__}.{module.name}")
            command.add_arguments(subparser)
            _add_device_option(subparser, default=argparse.SUPPRESS)  # Or it would undo one before the command.
            subparser.set_defaults(run=command.run)
    return parser


def _add_device_option(parser: argparse.ArgumentParser, default: str | None) -> None:
    parser.add_argument(
        "--device", type=str.lower, choices=("auto", "cpu", "gpu"), default=default, help=tr("devices.option")
    )


def _open_window(arguments: argparse.Namespace) -> int:
    from sansi.ui.app import run

    return run(demo=arguments.demo)
