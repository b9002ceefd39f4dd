"""The spread forecast of a stored account, with the names of its communities and the remembered choices."""

from collections.abc import Iterable
from threading import Lock
from typing import TYPE_CHECKING

from sansi.check.kinds import CATEGORIES, Category
from sansi.check.verdict import Verdict
from sansi.errors import InputError
from sansi.reach.wish import Person, Wish
from sansi.store.database import storable

if TYPE_CHECKING:
    from sansi.reach.circle import Circle
    from sansi.service.service import Service

MAX_NAME = 30
_COMMUNITIES = "reach/communities"
_WISH = "reach/wish/"


def categories_of(verdict: Verdict) -> list[Category]:
    return [category for category in CATEGORIES if any(each.category == category for each in verdict.findings)]


class Reach:
    """All of it reads the store, and `circle` can take seconds: keep it off the window's thread."""

    def __init__(self, service: "Service") -> None:
        self._service = service
        self._made_for: object = None
        self._circle: Circle | None = None
        self._lock = Lock()

    def circle(self, account_id: str | None = None) -> "Circle":
        """Hand it to `reach.plan.make_plan`. It is kept until the store changes."""
        from sansi.reach.circle import Circle

        account, store = self._service.require_account(account_id), self._service.store
        state = store, store.generation, account.key
        with self._lock:
            if not self._circle or state != self._made_for:
                self._circle, self._made_for = Circle(account.load(friends_posts=True)), state
            circle = self._circle
        names = {Person(*person): name for person, name in account.values.get(_COMMUNITIES, [])}
        return circle.renamed(names) if names else circle

    def put_in_community(self, people: Iterable[Person], name: str, account_id: str | None = None) -> None:
        """This is also how a community is named or renamed. With no name they are in no named community."""
        if len(name := storable(" ".join(name.split()))) > MAX_NAME:
            raise InputError("reach.name_too_long", limit=MAX_NAME)
        circle, people = self.circle(account_id), list(people)
        numbers = circle.roster.find_all(people)
        if strangers := [person for person in people if not circle.roster.find(person)]:
            raise InputError("reach.not_a_friend", name=strangers[0].name)
        if (same := circle.community_called(name)) and same.name:
            name = same.name  # However it was typed this time.
        self._service.require_account(account_id).values.update(
            _COMMUNITIES,
            lambda saved: [
                *(entry for entry in saved if numbers.isdisjoint(circle.roster.find(Person(*entry[0])))),
                *([circle.people[number], name] for number in sorted(numbers)),
            ],
            [],
        )

    def remembered(self, account_id: str | None = None) -> dict[Category, Wish]:
        account = self._service.account(account_id)
        saved = account.values.starting_with(_WISH) if account else {}
        return {each: Wish.from_json(saved[_WISH + each]) for each in CATEGORIES if _WISH + each in saved}

    def remembered_for(self, categories: Iterable[Category], account_id: str | None = None) -> dict[Category, Wish]:
        remembered = self.remembered(account_id)
        return {category: remembered[category] for category in categories if category in remembered}

    def remember(self, categories: Iterable[Category], wish: Wish, account_id: str | None = None) -> None:
        """In place of what was remembered for them."""
        if not wish.keep_from:
            raise InputError("reach.nothing_to_remember")
        saved = self.circle(account_id).to_remember(wish).to_json()
        for category in categories:
            self._service.require_account(account_id).values.set(_WISH + category, saved)

    def forget(self, categories: Iterable[Category], account_id: str | None = None) -> None:
        for category in categories:
            self._service.require_account(account_id).values.delete(_WISH + category)
