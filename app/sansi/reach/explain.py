"""A plan in words, for the window and the terminal."""

from collections.abc import Iterable

import numpy as np

from sansi.i18n import tr
from sansi.reach.circle import Circle
from sansi.reach.forecast import Forecast
from sansi.reach.links import MOST_UNSEEN
from sansi.reach.plan import Plan, Scope
from sansi.reach.routes import Route
from sansi.reach.wording import exact_percent, few_of, percent


def people_count(count: float) -> str:
    """A large number is given to no more figures than it deserves."""
    return f"{round(count, min(0, 2 - len(str(round(count))))) if count >= 1000 else count:,.0f}"


def interval(forecast: Forecast) -> str:
    return tr("reach.interval", low=people_count(forecast.low), high=people_count(forecast.high))


def spread(forecast: Forecast) -> str:
    return tr(
        "reach.spread",
        breadth=people_count(forecast.breadth),
        outsiders=people_count(forecast.outsiders),
        interval=interval(forecast),
        shortest=forecast.depth_shortest,
        longest=forecast.depth_longest,
    )


def headline(plan: Plan) -> str:
    """Of the list."""
    if not len(plan.members):
        return tr("reach.list_empty" if plan.own_list else "reach.no_list", tolerance=exact_percent(plan.tolerance))
    if not plan.meets:
        return tr("reach.list_above", tolerance=exact_percent(plan.tolerance))
    key = "reach.own_list" if plan.own_list else "reach.chosen_list"
    return tr(key, count=len(plan.members), friends=len(plan.circle.friends))


def exposure(plan: Plan, scope: Scope) -> str:
    """What this audience means for the protected people."""
    if not len(plan.protected):
        return ""
    if scope not in plan.forecasts:
        return "" if plan.own_list else tr("reach.no_list_why" if plan.left_out else "reach.nobody_left")
    sees = plan.forecasts[scope].sees
    if len(reached := plan.protected[sees[plan.protected] == 1]):
        return tr(f"reach.reached_{scope}", names=names(plan.circle, reached))
    person, chance = plan.most_exposed(scope)
    return tr(
        "reach.chance_of_one" if len(plan.protected) == 1 else "reach.chance_of_many",
        name=plan.circle.name_of(person),
        chance=percent(chance),
        count=len(plan.protected),
        tolerance=exact_percent(plan.tolerance),
    )


def way(circle: Circle, route: Route) -> str:
    """From the second person on."""
    onward = " ".join(f"→ {circle.name_of(person)}" for person in route.people[1:])
    return tr("reach.assumed_way", way=onward) if route.assumed else onward


def cautions(plan: Plan, scope: Scope = "list") -> list[str]:
    """What the user knows better than Sansi, and should weigh."""
    circle = plan.circle
    concerning = {"outsiders": [person for person in plan.protected if not circle.is_friend(person)]}
    if scope == "list":
        concerning["unlinked"] = [person for person in plan.protected if not circle.known[person].any()]
        concerning["linked_members"] = [person for person in plan.members if circle.known[person, plan.protected].any()]
    return [tr(f"reach.{key}", names=names(circle, people)) for key, people in concerning.items() if people]


def basis_counts(circle: Circle) -> dict[str, int]:
    friends = circle.account.friends[: len(circle.friends)]
    return {
        "friends": len(friends),
        "with_follows": sum(bool(friend.follows) for friend in friends),
        "with_posts": sum(bool(friend.posts) for friend in friends),
        "links": int(np.count_nonzero(circle.known)) // 2,
        "unlinked": int(np.count_nonzero(~circle.known[circle.friends].any(axis=1))),
    }


def basis(plan: Plan) -> list[str]:
    """What the estimate rests on."""
    appeal = plan.appeal
    topics = tr("reach.comma").join(tr(f"topics.{topic.partition('/')[2]}") for topic in appeal.topics)
    return [
        tr("reach.basis_links", **basis_counts(plan.circle)),
        tr("reach.basis_unseen", count=MOST_UNSEEN),
        tr("reach.basis_topics", topics=topics, count=appeal.like_posts) if topics else tr("reach.basis_no_topic"),
        tr("reach.basis_retelling"),
    ]


def names(circle: Circle, people: Iterable[int]) -> str:
    return few_of([circle.name_of(person) for person in people])


def members_text(plan: Plan) -> str:
    """To copy into a Weibo group."""
    return "\n".join(map(plan.circle.name_of, plan.members))
