"""`sansi reach`"""

import math
import re
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from typing import Any

from sansi.check.kinds import CATEGORIES, Category
from sansi.cli import reach_view
from sansi.cli.commands.check import standard_input
from sansi.cli.opening import add_account_argument, open_chosen, wait_for_encoding
from sansi.cli.output import print_json, printable
from sansi.errors import InputError
from sansi.i18n import tr
from sansi.reach.as_json import communities_json, plan_json
from sansi.reach.circle import Circle
from sansi.reach.plan import make_plan
from sansi.reach.wish import Person, Wish
from sansi.service.reach import categories_of
from sansi.service.service import Service


def add_arguments(parser: ArgumentParser) -> None:
    def option(flag: str, **details: Any) -> None:
        parser.add_argument(f"--{flag}", help=tr(f"cli_reach.{flag.replace('-', '_')}"), **details)

    parser.add_argument("text", nargs="?", metavar="TEXT", help=tr("cli_check.text"))
    add_account_argument(parser)
    option("keep-from", action="append", default=[], metavar="NAME")
    option("tolerance", metavar="T")
    option("list", action="append", metavar="NAME")
    option("category", action="append", default=[], choices=CATEGORIES, metavar="C")
    option("remember", action="store_true")
    option("ignore-remembered", action="store_true")
    option("people", action="store_true")
    option("members", action="store_true")
    option("json", action="store_true")
    option("communities", action="store_true")
    option("name", action="append", default=[], metavar="WHO=NAME")
    option("remembered", action="store_true")
    option("forget", action="append", default=[], choices=CATEGORIES, metavar="C")


def run(arguments: Namespace) -> int:
    with open_chosen(arguments) as service:
        if service.state == "memory" and (arguments.remember or arguments.forget):
            raise InputError("cli_reach.not_stored")
        for naming in arguments.name:
            who, equals, name = naming.replace("＝", "=").rpartition("=")
            if not equals:
                raise InputError("cli_reach.bad_naming")
            service.reach.put_in_community(_look_up(service.reach.circle(), [who]), name)
        service.reach.forget(arguments.forget)
        if arguments.text is not None or arguments.keep_from or arguments.list:
            return _forecast(service, arguments)
        if arguments.remembered or arguments.forget:
            _show_remembered(service, arguments)
        elif arguments.communities or arguments.name:
            circle = service.reach.circle()
            print_json(communities_json(circle)) if arguments.json else reach_view.print_communities(circle)
        else:
            return _forecast(service, arguments)
    return 0


def _forecast(service: Service, arguments: Namespace) -> int:
    circle = service.reach.circle()
    wish = Wish(_look_up(circle, arguments.keep_from))
    own_list = None if arguments.list is None else _look_up(circle, arguments.list)
    tolerance = None if arguments.tolerance is None else Wish(tolerance=_share(arguments.tolerance)).tolerance
    text = arguments.text
    if text is None:
        text = "" if arguments.remember and arguments.category else standard_input()
    remembered = {}
    if not (arguments.remember or arguments.ignore_remembered) and service.reach.remembered():
        remembered = service.reach.remembered_for(arguments.category or _categories(service, text))
        wish = Wish.strictest([*remembered.values(), *([wish] if wish.keep_from else [])])
    wish = wish if tolerance is None else replace(wish, tolerance=tolerance)
    if arguments.members and not wish.keep_from and own_list is None:
        raise InputError("cli_reach.no_list_asked")
    plan = make_plan(circle, text, wish, own_list)
    if arguments.remember:
        if not (categories := arguments.category or _categories(service, text)):
            raise InputError("cli_reach.no_category")
        service.reach.remember(categories, wish)
        remembered = dict.fromkeys(categories, wish)
    if arguments.json:
        print_json(plan_json(plan) | {"remembered": list(remembered)})
    elif arguments.members:
        reach_view.print_members(plan)
    else:
        reach_view.print_plan(plan, list(remembered), people=arguments.people)
    return int((bool(wish.keep_from) or plan.own_list) and not plan.meets)


def _show_remembered(service: Service, arguments: Namespace) -> None:
    rows = [
        {"category": category, "keep_from": sorted(each.name for each in wish.keep_from), "tolerance": wish.tolerance}
        for category, wish in service.reach.remembered().items()
    ]
    print_json(rows) if arguments.json else reach_view.print_remembered(service.reach.remembered())


def _categories(service: Service, text: str) -> list[Category]:
    wait_for_encoding(service)
    return categories_of(service.checker().check(text))


def _look_up(circle: Circle, given: list[str]) -> frozenset[Person]:
    """Each is a name, or names with commas between."""
    people: set[Person] = set()
    for each in given:
        whole = circle.community_called(each) or circle.roster.called(each)
        names = [each] if whole else [name for name in re.split("[,，、\n]", each) if name.strip()] or [each]
        people.update(*(circle.look_up(printable(name).strip()) for name in names))
    return frozenset(people)


def _share(given: str) -> float:
    """5%, 5 and 0.05 are the same."""
    number = given.strip().rstrip("%％")
    try:
        value = float(number)
    except ValueError:
        value = math.nan
    return value / 100 if number != given.strip() or value >= 1 else value
