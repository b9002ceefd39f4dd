"""`sansi browser`: set up, inspect or remove the browser companion."""

from argparse import ArgumentParser, Namespace

from sansi.i18n import tr
from sansi.service.browser import setup
from sansi.service.browser.browsers import BROWSERS


def add_arguments(parser: ArgumentParser) -> None:
    parser.set_defaults(action=_status)
    actions = parser.add_subparsers(metavar="ACTION")
    for name, action in {"install": _install, "uninstall": _uninstall, "status": _status, "host": _host}.items():
        subparser = actions.add_parser(name, help=tr(f"cli_browser.{name}"), description=tr(f"cli_browser.{name}"))
        subparser.set_defaults(action=action)
        if action is _install:
            subparser.add_argument(
                "--browser", action="append", default=[], type=str.lower, choices=BROWSERS, help=tr("cli_browser.only")
            )


def run(arguments: Namespace) -> int:
    arguments.action(arguments)
    return 0


def _install(arguments: Namespace) -> None:
    installed = setup.install([BROWSERS[key] for key in dict.fromkeys(arguments.browser)])
    print(tr("cli_browser.installed"))
    for browser in installed:
        print(f"\n{browser.name}")
        for number, step in enumerate(setup.loading_steps(browser), 1):
            print(f"  {number}. {step}")
        if browser.is_firefox:
            print(f"  {tr('browser.firefox_forgets')}")


def _uninstall(arguments: Namespace) -> None:
    names = ", ".join(browser.name for browser in setup.uninstall())
    print(tr("browser.removed", names=names) if names else tr("cli_browser.nothing"))


def _status(arguments: Namespace) -> None:
    statuses = setup.statuses()
    for status in statuses:
        print(f"{status.browser.name:16}{status.describe()}")
    if not statuses:
        print(tr("browser.none_found"))
    elif any(status.state in ("absent", "stale") for status in statuses):
        print(tr("cli_browser.run_install"))


def _host(arguments: Namespace) -> None:
    from sansi.bridge import host

    host.run()
