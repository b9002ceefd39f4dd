"""Who is linked to whom among the user and the mutual follows. Nobody else is in it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, triu

from sansi.account import Account, Post
from sansi.text.markup import chain, mentions

USER = 0  # The account's friend `i` is person `i + 1`.


@dataclass(frozen=True, eq=False)
class Network:
    """Each matrix counts how often the person of the row does that to the person of the column."""

    names: tuple[str, ...]
    follows: csr_array
    mentions: csr_array
    reposts: csr_array  # Passed on a post that came from them.

    def weights(self) -> csr_array:
        """How closely each two are linked, either way round. Following the user says nothing: all friends do."""
        is_friend = np.arange(len(self.names)) != USER
        directed = self.follows * is_friend * is_friend[:, None] + (self.mentions + self.reposts).log1p()
        weights = csr_array(directed + directed.T)
        weights.eliminate_zeros()
        return weights

    def links(self) -> NDArray[np.int_]:
        """A row for each pair that has a weight, the closest first."""
        upper = triu(self.weights(), format="coo")
        pairs: NDArray[np.int_] = np.column_stack([upper.row, upper.col])[np.argsort(-upper.data, kind="stable")]
        return pairs


def network_of(account: Account) -> Network:
    """It takes in the friends' posts where the account has them."""
    friends = list(enumerate(account.friends, 1))
    names = (account.name, *(friend.name or friend.id for friend in account.friends))
    by_name = {name: person for person, name in reversed(list(enumerate(names))) if name}
    by_name_or_id = {friend.id: person for person, friend in friends if friend.id} | by_name
    follows = {pair for person, _ in friends for pair in ((USER, person), (person, USER))}
    follows |= {(person, by_name_or_id.get(other, -1)) for person, friend in friends for other in friend.follows}
    posts = [(USER, post) for post in account.posts]
    posts += [(person, post) for person, friend in friends for post in friend.posts]
    mentioned = ((person, _meant(name, by_name)) for person, post in posts for name in mentions(post.text))
    passed_on = (pair for person, post in posts for pair in pairwise([person, *_way_back(post, by_name)]))
    return Network(names, *(_counted(pairs, len(names)) for pairs in (follows, mentioned, passed_on)))


def _meant(mention: str, by_name: dict[str, int]) -> int:
    """People often type straight on after a name, so it is the longest name that the mention begins with."""
    return next((by_name[mention[:end]] for end in range(len(mention), 0, -1) if mention[:end] in by_name), -1)


def _way_back(post: Post, by_name: dict[str, int]) -> list[int]:
    return [by_name.get(name, -1) for name in (*chain(post.text), post.original_author)]


def _counted(pairs: Iterable[tuple[int, int]], size: int) -> csr_array:
    known = np.array([pair for pair in pairs if min(pair) >= 0 and pair[0] != pair[1]], int).reshape(-1, 2)
    return csr_array((np.ones(len(known)), tuple(known.T)), shape=(size, size))
