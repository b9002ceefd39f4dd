"""Finds people by what the user types, and by what was remembered."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sansi.account import Account
from sansi.reach.wish import Person
from sansi.text.markup import chain, mentions
from sansi.text.normalise import fold


class Roster:
    """People are numbered as in `audit.network`. The user is never found."""

    def __init__(self, people: Sequence[Person]) -> None:
        self._people = people
        self._by_id: dict[str, list[int]] = defaultdict(list)
        self._by_name: dict[str, list[int]] = defaultdict(list)
        for number, person in enumerate(people[1:], 1):
            if person.id:
                self._by_id[person.id].append(number)
            self._by_name[spelling(person.name)].append(number)

    def called(self, name: str) -> list[int]:
        """All of that name, else of that id."""
        return self._by_name.get(spelling(name)) or self._by_id.get(name.strip(), [])

    def find(self, person: Person) -> list[int]:
        if person.id in self._by_id:
            return self._by_id[person.id]
        return [
            each for each in self._by_name.get(spelling(person.name), []) if not (person.id and self._people[each].id)
        ]

    def find_all(self, people: Iterable[Person]) -> set[int]:
        return {number for person in people for number in self.find(person)}


def people_of(account: Account) -> tuple[Person, ...]:
    friends = (Person(each.id, each.name or each.id or f"#{number}") for number, each in enumerate(account.friends, 1))
    return Person(account.id, account.name), *friends


def names_heard_of(account: Account) -> dict[str, str]:
    """All whom the user or a friend follows, mentions or reposts, but for the user: each name by its `spelling`."""
    posts = [*account.posts, *(post for friend in account.friends for post in friend.posts)]
    names = {name for post in posts for name in (*mentions(post.text), *chain(post.text), post.original_author)}
    names |= {name for friend in account.friends for name in friend.follows}
    own = {"", spelling(account.name), account.id}
    return {key: name for name in sorted(names) if (key := spelling(name)) not in own}


def spelling(name: str) -> str:
    return fold(name).strip().removeprefix("@").casefold()
