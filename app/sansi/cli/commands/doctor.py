"""`sansi doctor`: a report that a user can paste into a bug report. So no name, id, post, cookie or path goes in it."""

import platform
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator
from importlib.metadata import version
from typing import NamedTuple

from sansi.check import devices
from sansi.cli.opening import open_service
from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.service.browser.setup import statuses
from sansi.service.service import Service
from sansi.sources.weibo.faults import Refused, WeiboError
from sansi.sources.weibo.limiter import BUDGETS
from sansi.sources.weibo.probes import Probe, probe_endpoints, probe_sign_in
from sansi.store.errors import StoreError
from sansi.store.store import Store

FOUND_FAULTS = 1


class Line(NamedTuple):
    text: str
    fault: bool = False


def add_arguments(parser: ArgumentParser) -> None:
    network = parser.add_mutually_exclusive_group()
    network.add_argument("--offline", action="store_true", help=tr("cli_doctor.offline"))
    network.add_argument("--sign-in", action="store_true", help=tr("cli_doctor.sign_in"))


def run(arguments: Namespace) -> int:
    try:
        service = open_service()
    except StoreError:
        service = Service.open()  # Locked, which the store's section reports.
    faults = 0
    with service:
        for title, section in SECTIONS:
            print(tr(title))
            for line in _guarded(section, service, arguments):
                print(f"{'!' if line.fault else ' '} {line.text}", flush=True)
                faults += line.fault
    return FOUND_FAULTS if faults else 0


Section = Callable[[Service, Namespace], Iterable[Line]]


def _guarded(section: Section, service: Service, arguments: Namespace) -> Iterator[Line]:
    try:
        yield from section(service, arguments)
    except Exception as error:  # The other sections are needed most when one is broken.
        yield Line(_told(error), fault=True)


def _told(error: Exception) -> str:
    """Other errors may hold a path, and Weibo's own words a name."""
    if isinstance(error, WeiboError) and not isinstance(error, Refused):
        return str(error)
    return tr("cli_doctor.failed", cause=error.key if isinstance(error, SansiError) else type(error).__name__)


def _version(service: Service, arguments: Namespace) -> Iterator[Line]:
    system = f"{platform.system()} {platform.release()} {platform.machine()}"
    yield Line(f"Sansi {version('sansi')}, Python {platform.python_version()}, {system}")


def _store(service: Service, arguments: Namespace) -> Iterator[Line]:
    if service.state == "empty":
        yield Line(tr("cli_doctor.no_store"))
        return
    database = service.store.database
    key = tr("cli_doctor.passphrase" if Store.has_passphrase() else "cli_doctor.keyring")
    yield Line(tr("cli_doctor.store_open", format=database.version, key=key, accounts=len(service.accounts())))
    if database.value("PRAGMA quick_check(1)") != "ok":
        yield Line(tr("cli_doctor.damaged"), fault=True)


def _models(service: Service, arguments: Namespace) -> Iterator[Line]:
    from sansi.check.model_files import model_version

    checker, sample = service.draft_checker(), "今天天气不错"
    checker.screen(sample)
    checker.check(sample)
    yield Line(tr("cli_doctor.models_run", version=model_version()))


def _browsers(service: Service, arguments: Namespace) -> Iterator[Line]:
    lines = [Line(f"{each.browser.name}: {each.describe()}", fault=each.state == "stale") for each in statuses()]
    yield from lines or [Line(tr("browser.no_browser"))]


def _device(service: Service, arguments: Namespace) -> Iterator[Line]:
    router = devices.current()
    yield Line(tr("devices.choice", choice=router.choice))
    router.settle(afresh=True)
    yield Line(router.describe(), fault=bool(router.failure))
    if measured := router.measurement:
        for work in measured.gpu:
            yield Line(tr(f"devices.{work}", cpu=1000 * measured.cpu[work], gpu=1000 * measured.gpu[work]))


def _weibo(service: Service, arguments: Namespace) -> Iterator[Line]:
    if arguments.sign_in:
        yield _probed(probe_sign_in(service.sign_in.anonymous()))
    if service.state == "locked" or service.sign_in.state() == "signed_out":
        yield Line(tr("cli_doctor.locked" if service.state == "locked" else "cli_doctor.signed_out"))
        return
    yield Line(tr("cli_doctor.spent", count=service.sign_in.limiter.spent_today(), budget=BUDGETS["user"]))
    if halted := service.sign_in.halted():
        raise halted
    if not arguments.offline:
        with service.sign_in.connection() as connection:
            yield from map(_probed, probe_endpoints(connection))
    yield Line(tr("cli_doctor.not_probed" if arguments.offline else "cli_doctor.writes"))


def _probed(probe: Probe) -> Line:
    if probe.error:
        result = _told(probe.error)
    elif probe.missing:
        result = tr("cli_doctor.missing", fields=", ".join(probe.missing))
    else:
        result = tr("cli_doctor.fine" if probe.tried else "cli_doctor.no_sample")
    return Line(f"{probe.endpoint}: {result}", fault=bool(probe.error or probe.missing))


# The key of each title, and what gives its lines. Weibo is last because it is slow.
SECTIONS: list[tuple[str, Section]] = [
    ("cli_doctor.version", _version),
    ("cli_doctor.store", _store),
    ("cli_doctor.models", _models),
    ("devices.title", _device),
    ("browser.title", _browsers),
    ("cli_doctor.weibo", _weibo),
]
