"""What the sheet opens with. It is worked out off the interface thread, so this module has no Qt in it."""

from typing import NamedTuple

from sansi.check.kinds import Category
from sansi.check.verdict import Verdict
from sansi.reach.circle import Circle
from sansi.reach.plan import Plan, make_plan
from sansi.reach.wish import Wish
from sansi.service.drafts import Draft
from sansi.service.reach import categories_of
from sansi.service.service import Service


class Start(NamedTuple):
    account_id: str | None
    draft: Draft
    categories: list[Category]
    remembered: dict[Category, Wish]
    circle: Circle
    wish: Wish
    plan: Plan


def start_for(service: Service, account_id: str | None, draft: Draft, verdict: Verdict) -> Start:
    circle, categories = service.reach.circle(account_id), categories_of(verdict)
    remembered = service.reach.remembered(account_id)
    wish = Wish.strictest(remembered[category] for category in categories if category in remembered)
    wish = Wish(circle.protected_by(wish), wish.tolerance)
    return Start(account_id, draft, categories, remembered, circle, wish, make_plan(circle, draft.text, wish))
