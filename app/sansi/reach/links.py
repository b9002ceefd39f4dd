"""The chance that one person hears of a post from another: along the links that are known, and those that are not.

Most links are missing from what Sansi can see. Left out, they would make just those friends look harmless of whom
the least is known. So everyone is assumed to have unseen links, mostly to the people near them.
"""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from sansi.account import Account
from sansi.audit.network import USER, Network
from sansi.check.friends import same_value
from sansi.reach.cascade import Chances, Flags

# Where someone's follows are not known. The more of their links show in posts, the fewer are likely to be missing.
MOST_UNSEEN, _FEWER_FOR_EACH_SEEN, _LEAST_UNSEEN = 15, 2, 4
_UNSEEN_BESIDE_FOLLOWS = 2  # People also know each other without following.
_MOST_NEAR = 0.9  # The share of the unseen links that is put near someone with many known ones.
_LIKELIEST_UNSEEN = 0.35
_RATE = 0.25  # Of hearing along a link: a chance of 22%. Mentions and reposts between the two add to it.
_UNSEEN_RATE = 0.3
_ATTENTION = 20  # Between two people who both have more links than this, a mere follow counts for less.


def known_links(network: Network) -> Flags:
    """Either way round: whoever follows someone may well be told by them, or tell them. The user tells nobody."""
    known: Flags = network.weights().astype(bool).toarray()
    known[USER] = known[:, USER] = False
    return known


def hearing(account: Account, network: Network, communities: Sequence[Sequence[int]]) -> Chances:
    """For the `Cascade`."""
    known = known_links(network)
    talk = csr_array(network.mentions + network.reposts, dtype=np.float32)
    attention = (_ATTENTION / np.maximum(known.sum(axis=1, keepdims=True), _ATTENTION)).astype(np.float32)
    along_known = -np.expm1(-_RATE * (np.maximum(attention, attention.T) + (talk + talk.T).log1p().toarray()))
    along_unseen = _unseen_links(account, known, communities) * np.float32(-np.expm1(-_UNSEEN_RATE))
    return np.where(known, along_known, along_unseen)


def _unseen_links(account: Account, known: Flags, communities: Sequence[Sequence[int]]) -> Chances:
    """The chance of a link for each pair that has no known one."""
    possible = ~known
    possible[USER] = possible[:, USER] = False
    np.fill_diagonal(possible, False)
    near = _near(account, known, communities) & possible
    seen = known.sum(axis=1)
    has_follows = np.array([True, *(bool(friend.follows) for friend in account.friends)])
    without_follows = np.maximum(MOST_UNSEEN - _FEWER_FOR_EACH_SEEN * seen, _LEAST_UNSEEN)
    expected = np.where(has_follows, _UNSEEN_BESIDE_FOLLOWS, without_follows)
    near_share = _MOST_NEAR * (seen + 0.5) / (seen + 1)
    near_count = near.sum(axis=1)
    to_near = np.minimum(expected * near_share / np.maximum(near_count, 1), _LIKELIEST_UNSEEN)
    # What finds no room nearby may lead to anyone, unless the follows show that the circle really is that small.
    further = expected - np.where(has_follows, expected * near_share, to_near * near_count)
    to_anyone = further / np.maximum(possible.sum(axis=1), 1)
    chances = near * to_near[:, None].astype(np.float32) + possible * to_anyone[:, None].astype(np.float32)
    either_way: Chances = np.minimum(np.maximum(chances, chances.T), np.float32(_LIKELIEST_UNSEEN))
    return either_way


def _near(account: Account, known: Flags, communities: Sequence[Sequence[int]]) -> Flags:
    """Who share an acquaintance, a community, a school or an employer."""
    linked = csr_array(known)
    near: Flags = (linked @ linked).toarray()
    for members in communities:
        near[np.ix_(members, members)] = True
    for item in "education", "occupation":
        values = ["", *(same_value(item, getattr(friend.profile, item)) for friend in account.friends)]
        _, group = np.unique(values, return_inverse=True)
        near |= (group[:, None] == group) & (group != group[USER])
    return near
