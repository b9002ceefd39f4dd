"""The spread forecast for a person at a terminal."""

import sys
from collections.abc import Iterable, Mapping, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from sansi.check.kinds import Category
from sansi.cli.output import printable
from sansi.i18n import tr
from sansi.reach import explain
from sansi.reach.circle import Circle
from sansi.reach.plan import Plan
from sansi.reach.wish import Wish
from sansi.reach.wording import category_names, exact_percent, percent

_ROUTES_SHOWN = 15


def print_plan(plan: Plan, remembered: Sequence[Category], *, people: bool) -> None:
    circle, forecasts = plan.circle, plan.forecasts
    columns = ["audience", "breadth", "interval", "shortest", "longest", *["exposed"] * bool(len(plan.protected))]
    _table(
        [tr(f"cli_reach.column_{column}") for column in columns],
        (
            [
                tr(f"reach.scope_{scope}"),
                explain.people_count(forecast.breadth),
                explain.interval(forecast),
                f"{forecast.depth_shortest:.1f}",
                f"{forecast.depth_longest:.1f}",
                *([percent(plan.most_exposed(scope)[1])] if len(plan.protected) else []),
            ]
            for scope, forecast in forecasts.items()
        ),
    )
    if remembered:
        _say("\n" + tr("cli_reach.using_remembered", categories=category_names(remembered)))
    if len(plan.protected):
        _say("\n" + tr("cli_reach.kept_from", names=_all_names(circle, plan.protected)))
        _say(explain.exposure(plan, "public"))
    if len(plan.protected) or plan.own_list:
        _print_list(plan, everyone=people)
    else:
        _say("\n" + tr("cli_reach.how_to_choose"))
    if people:
        _say("\n" + tr("cli_reach.each_person"), "bold")
        _table(
            ["", *(tr(f"reach.scope_{scope}") for scope in forecasts)],
            (
                [person.name, *(f"{percent(f.sees[number])} / {percent(f.passes[number])}" for f in forecasts.values())]
                for number, person in enumerate(circle.people[1:], 1)
            ),
        )
    _say("\n" + tr("reach.estimate"), "bold")
    for line in explain.basis(plan):
        _say(f"- {line}", "dim")


def print_members(plan: Plan) -> None:
    """Only a list that meets the tolerance goes to standard output, where it may be piped on unread."""
    for line in *([] if plan.meets else [explain.headline(plan)]), *explain.cautions(plan), tr("reach.estimate"):
        print(printable(line), file=sys.stderr)
    if plan.meets:
        print(printable(explain.members_text(plan)))


def print_communities(circle: Circle) -> None:
    for number, community in enumerate(circle.communities, 1):
        centre, count = circle.name_of(community.centre), len(community.members)
        _say(
            tr("cli_reach.community", number=number, title=circle.title(community), count=count, centre=centre), "bold"
        )
        _say(f"    {_all_names(circle, community.members)}")
    if alone := circle.in_no_community():
        _say(tr("reach.no_community"), "bold")
        _say(f"    {_all_names(circle, alone)}")


def print_remembered(remembered: Mapping[Category, Wish]) -> None:
    for category, wish in remembered.items():
        names = tr("reach.comma").join(sorted(person.name for person in wish.keep_from))
        _say(tr("cli_reach.wish", category=category, names=names, tolerance=exact_percent(wish.tolerance)))
    if not remembered:
        _say(tr("cli_reach.none_remembered"))


def _print_list(plan: Plan, *, everyone: bool) -> None:
    circle = plan.circle
    _say("\n" + explain.headline(plan), "bold" if plan.meets else "bold red")
    _say(explain.exposure(plan, "list"))
    if len(plan.members):
        _say(f"  {_all_names(circle, plan.members)}")
    for caution in explain.cautions(plan):
        _say(caution, "yellow")
    if plan.meets:
        _say(tr("reach.how_to_use"), "dim")
    if plan.left_out:
        _say("\n" + tr("cli_reach.left_out", count=len(plan.left_out)), "bold")
        shown = plan.left_out if everyone else plan.left_out[:_ROUTES_SHOWN]
        for route in shown:
            _say(f"  {percent(route.chance):>5}  {circle.name_of(route.people[0])} {explain.way(circle, route)}")
        if rest := [route.people[0] for route in plan.left_out[len(shown) :]]:
            _say("  " + tr("cli_reach.also_left_out", names=_all_names(circle, rest)))


def _all_names(circle: Circle, people: Iterable[int]) -> str:
    return tr("reach.comma").join(map(circle.name_of, people))


def _say(line: str, style: str = "") -> None:
    if line:
        Console(highlight=False, soft_wrap=True).print(Text(printable(line), style))


def _table(titles: list[str], rows: Iterable[list[str]]) -> None:
    table = Table(box=None, pad_edge=False)
    for number, title in enumerate(titles):
        table.add_column(title, justify="right" if number else "left", overflow="fold")
    for cells in rows:
        table.add_row(*(Text(printable(cell)) for cell in cells))
    Console(highlight=False).print(table)
