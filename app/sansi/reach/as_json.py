"""A plan for programs."""

from typing import Any

from sansi.i18n import tr
from sansi.reach import explain
from sansi.reach.circle import Circle
from sansi.reach.forecast import Forecast
from sansi.reach.plan import Plan


def plan_json(plan: Plan) -> dict[str, Any]:
    circle = plan.circle
    return {
        "audiences": {scope: _forecast_json(circle, forecast) for scope, forecast in plan.forecasts.items()},
        "tolerance": plan.tolerance,
        "protected": [
            {
                "name": circle.name_of(person),
                "friend": bool(circle.is_friend(person)),
                "known_links": int(circle.known[person].sum()),
                "chance": {scope: round(float(each.sees[person]), 4) for scope, each in plan.forecasts.items()},
            }
            for person in plan.protected
        ],
        "list": _list_json(plan) if len(plan.protected) or plan.own_list else None,
        "communities": communities_json(circle),
        "topics": list(plan.appeal.topics),
        "quality": round(plan.appeal.quality, 2),
        "basis": explain.basis_counts(circle) | {"like_posts": plan.appeal.like_posts},
        "notes": [tr("reach.estimate"), *explain.cautions(plan), *explain.basis(plan)],
    }


def communities_json(circle: Circle) -> list[dict[str, Any]]:
    return [
        {
            "id": f"c{number}",
            "name": community.name,
            "centre": circle.name_of(community.centre),
            "members": [circle.name_of(person) for person in community.members],
        }
        for number, community in enumerate(circle.communities, 1)
    ]


def _forecast_json(circle: Circle, forecast: Forecast) -> dict[str, Any]:
    people = zip(circle.people, forecast.sees.round(4).tolist(), forecast.passes.round(4).tolist(), strict=True)
    return {
        "breadth": round(forecast.breadth, 1),
        "interval": [forecast.low, forecast.high],
        "outsiders": round(forecast.outsiders, 1),
        "depth": {"shortest": round(forecast.depth_shortest, 2), "longest": round(forecast.depth_longest, 2)},
        "people": [{"name": person.name, "sees": sees, "passes": passes} for person, sees, passes in people][1:],
    }


def _list_json(plan: Plan) -> dict[str, Any]:
    name_of = plan.circle.name_of
    return {
        "meets": plan.meets,
        "members": [name_of(person) for person in plan.members],
        "left_out": [
            {
                "name": name_of(route.people[0]),
                "through": [name_of(person) for person in route.people[1:-1]],
                "to": name_of(route.people[-1]),
                "chance": round(route.chance, 4),
                "assumed": route.assumed,
            }
            for route in plan.left_out
        ],
    }
