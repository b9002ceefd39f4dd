"""`sansi corrections`: teach Sansi what is private to you, and see or take back what it has been told."""

import sys
from argparse import ArgumentParser, Namespace

from sansi.account import Post
from sansi.check import explain
from sansi.check.kinds import CATEGORIES
from sansi.check.preferences import SENSITIVITIES
from sansi.check.verdict import TOP_GRADE
from sansi.cli.commands.check import standard_input
from sansi.cli.opening import open_service, wait_for_encoding
from sansi.cli.output import print_json, printable
from sansi.errors import InputError
from sansi.i18n import tr

_SHOWN_ID = 6
_SHOWN_TEXT = 60


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("cli_corrections.json"))
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(metavar="ACTION")
    parsers = {}
    for action in _add, _take_back, _reset, _sensitivity, _public, _watch:
        name = action.__name__.lstrip("_")
        summary = tr(f"cli_corrections.{name}")
        parsers[name] = actions.add_parser(name.replace("_", "-"), help=summary, description=summary)
        parsers[name].set_defaults(action=action)
    parsers["add"].add_argument("text", nargs="?", metavar="TEXT", help=tr("cli_check.text"))
    parsers["add"].add_argument("--place", default="", help=tr("cli_check.place"))
    say = parsers["add"].add_mutually_exclusive_group(required=True)
    for word in "fine", "more":
        say.add_argument(f"--{word}", dest="say", action="store_const", const=word, help=tr(f"learning.{word}"))
    say.add_argument("--grade", dest="say", type=int, choices=range(1, TOP_GRADE + 1))
    parsers["take_back"].add_argument("id", metavar="ID")
    parsers["sensitivity"].add_argument("category", choices=CATEGORIES)
    parsers["sensitivity"].add_argument("sensitivity", choices=SENSITIVITIES)
    for name in "public", "watch":
        parsers[name].add_argument("phrase", nargs="?", metavar="PHRASE", help=tr("cli_corrections.phrase"))
        parsers[name].add_argument("--remove", action="store_true", help=tr("cli_corrections.remove"))


def run(arguments: Namespace) -> int:
    arguments.action(arguments)
    return 0


def _list(arguments: Namespace) -> None:
    with open_service() as service:
        corrections, circle = service.corrections.all(), service.corrections.circle
        preferences = service.preferences.of(service.account())
    if arguments.json:
        print_json(
            {
                "corrections": [{"id": each.id} | each.to_dict() for each in corrections],
                "circle": circle._asdict() if circle else None,
                "sensitivity": preferences.sensitivity,
                "public": preferences.public,
                "watched": preferences.watched,
            }
        )
        return
    print(tr("cli_corrections.count", count=len(corrections)))
    for each in corrections:
        text = " ".join(f"{each.text} {each.place}".split())
        print(f"  {each.id[:_SHOWN_ID]}  {printable(text[:_SHOWN_TEXT])}{'…' * (len(text) > _SHOWN_TEXT)}")
        print(f"  {'':{_SHOWN_ID}}  {each.time:%Y-%m-%d}  {each.describe()}")
    if circle:
        print(printable(circle.describe()))
    for category, sensitivity in preferences.sensitivity.items():
        print(f"{tr(f'verdict.category_{category}')}: {tr(f'learning.sensitivity_{sensitivity}')}")
    for name, phrases in ("public", preferences.public), ("watched", preferences.watched):
        if phrases:
            print(tr(f"cli_corrections.{name}_are", phrases=printable(tr("learning.between_names").join(phrases))))


def _add(arguments: Namespace) -> None:
    text = standard_input() if arguments.text is None else arguments.text
    with open_service(create=True) as service:
        wait_for_encoding(service)
        correction = service.corrections.add(Post(text=text, place=arguments.place), arguments.say)
        verdict = service.checker().check(text, place=arguments.place)
    print(tr("cli_corrections.added", id=correction.id[:_SHOWN_ID], verdict=explain.describe_level(verdict)))
    if verdict.grade > correction.bounds.most:
        print(explain.headline(verdict))


def _take_back(arguments: Namespace) -> None:
    with open_service() as service:
        meant = [each for each in service.corrections.all() if each.id.startswith(arguments.id.lower())]
        if len(meant) != 1 or not arguments.id:
            raise InputError("cli_corrections.unclear_id" if meant else "learning.no_such_correction")
        service.corrections.take_back(meant[0].id)
    print(tr("learning.taken_back"))


def _reset(arguments: Namespace) -> None:
    with open_service() as service:
        service.corrections.reset()
    print(tr("learning.was_reset"))


def _sensitivity(arguments: Namespace) -> None:
    with open_service(create=True) as service:
        service.preferences.set_sensitivity(arguments.category, arguments.sensitivity)
    print(tr("cli_corrections.saved"))


def _public(arguments: Namespace) -> None:
    with open_service(create=not arguments.remove) as service:
        if not arguments.remove:
            service.preferences.make_public(_phrase(arguments), service.account())
        elif not service.preferences.make_private(_phrase(arguments), service.account()):
            raise InputError("learning.not_listed")
    print(tr("cli_corrections.saved"))


def _watch(arguments: Namespace) -> None:
    with open_service(create=not arguments.remove) as service:
        if not arguments.remove:
            service.preferences.watch(_phrase(arguments))
        elif not service.preferences.unwatch(_phrase(arguments)):
            raise InputError("learning.not_listed")
    print(tr("cli_corrections.saved"))


def _phrase(arguments: Namespace) -> str:
    if arguments.phrase is not None:
        return str(arguments.phrase)
    if not sys.stdin.isatty():
        return standard_input()
    print(tr("cli_corrections.ask_phrase"), end=" ", file=sys.stderr, flush=True)
    return sys.stdin.readline()
