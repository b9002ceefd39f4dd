"""The user's friends as the forecast knows them: all that does not depend on the draft, worked out once."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from sansi.account import Account, Friend
from sansi.audit.layout import lay_out
from sansi.audit.network import USER, network_of
from sansi.errors import InputError, SansiError
from sansi.i18n import tr
from sansi.reach.communities import Community, clusters, communities_of
from sansi.reach.habits import Habits
from sansi.reach.links import hearing, known_links
from sansi.reach.roster import Roster, names_heard_of, people_of, spelling
from sansi.reach.wish import Person, Wish

MAX_FRIENDS = 5000


class Circle:
    """People are numbered as in `audit.network`: the user, the `friends`, then any outsiders who are protected."""

    def __init__(self, account: Account, community_names: Mapping[Person, str] | None = None) -> None:
        if not account.friends:
            raise SansiError("reach.no_friends")
        if len(account.friends) > MAX_FRIENDS:
            raise InputError("reach.too_many_friends", limit=MAX_FRIENDS)
        self.friends = np.arange(1, len(account.friends) + 1)
        self._take_in(account)
        weights = self.network.weights()
        self.points = lay_out(weights)
        self._weights = csr_array(weights * self.known)
        self._weights.eliminate_zeros()
        self._clusters = clusters(self._weights, self.points)
        self.habits = Habits(account)
        self._name(community_names or {})

    def renamed(self, community_names: Mapping[Person, str]) -> Self:
        """With each of these people in the community of that name."""
        circle = copy(self)
        circle._name(community_names)
        return circle

    def including(self, people: Iterable[Person]) -> Self:
        """With those who are no mutual follows added, so that the post can be kept from them too."""
        if not (outsiders := sorted(person for person in people if not self.roster.find(person))):
            return self
        circle = copy(self)
        added = tuple(Friend(person.id, person.name) for person in outsiders)
        circle._take_in(replace(self.account, friends=self.account.friends + added))
        circle.habits = self.habits.with_strangers(len(added))
        circle.hears = hearing(circle.account, circle.network, [each.members for each in self.communities])
        # On the rim, towards those who know them.
        towards = circle.known[len(self.people) :, : len(self.people)] @ self.points
        towards += np.random.default_rng(0).normal(0, 0.1, towards.shape)
        circle.points = np.vstack([self.points, 1.08 * towards / np.linalg.norm(towards, axis=1, keepdims=True)])
        return circle

    def is_friend(self, number: int) -> bool:
        return USER < number <= len(self.friends)

    def name_of(self, number: int) -> str:
        return self.people[number].name

    def title(self, community: Community) -> str:
        return community.name or tr("reach.unnamed_community", centre=self.name_of(community.centre))

    def community_of(self, number: int) -> Community | None:
        return next((community for community in self.communities if number in community.members), None)

    def in_no_community(self) -> list[int]:
        return sorted(set(self.friends.tolist()).difference(*(community.members for community in self.communities)))

    def community_called(self, name: str) -> Community | None:
        """By its name or title, or by its place in the list as `c1`, `c2` and so on."""
        numbered = {f"c{number}": community for number, community in enumerate(self.communities, 1)}
        return (numbered | {spelling(self.title(each)): each for each in self.communities}).get(spelling(name))

    def look_up(self, name: str) -> frozenset[Person]:
        """All whom this name can mean: friends, a community, or else someone who appears in the posts or follows."""
        community = self.community_called(name)
        if numbers := [*self.roster.called(name), *(community.members if community else ())]:
            return frozenset(self.people[number] for number in numbers)
        if outsider := self._heard_of.get(spelling(name)):
            return frozenset({Person("", outsider)})
        known = [*(person.name for person in self.people[1:]), *(each.name for each in self.communities if each.name)]
        close = [each for each in known if spelling(name) and spelling(name) in spelling(each)]
        if close := close[:3] or get_close_matches(name, known, cutoff=0.5):
            raise InputError("reach.unknown_name_but", name=name, close=tr("reach.comma").join(close))
        raise InputError("reach.unknown_name", name=name)

    def protected_by(self, wish: Wish) -> frozenset[Person]:
        """As they are known today, with those who have since joined a protected community."""
        around = (self.community_of(number) for number in self.roster.find_all(wish.around))
        numbers = self.roster.find_all(wish.keep_from) | {number for each in around if each for number in each.members}
        outsiders = {person for person in wish.keep_from if not self.roster.find(person)}
        return frozenset(outsiders | {self.people[number] for number in numbers})

    def to_remember(self, wish: Wish) -> Wish:
        """A community that is protected as a whole is remembered as one."""
        people = self.protected_by(wish)
        numbers = self.roster.find_all(people)
        whole = (self.people[each.centre] for each in self.communities if numbers.issuperset(each.members))
        return Wish(people, wish.tolerance, frozenset(whole))

    @cached_property
    def _heard_of(self) -> dict[str, str]:
        return names_heard_of(self.account)

    def _take_in(self, account: Account) -> None:
        self.account = account
        self.people = people_of(account)
        self.roster = Roster(self.people)
        self.network = network_of(account)
        self.known = known_links(self.network)

    def _name(self, community_names: Mapping[Person, str]) -> None:
        names = {number: name for person, name in community_names.items() for number in self.roster.find(person)}
        self.communities = communities_of(self._clusters, names, self._weights)
        self.hears = hearing(self.account, self.network, [each.members for each in self.communities])
