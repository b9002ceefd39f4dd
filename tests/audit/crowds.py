"""Made-up circles of friends."""

import numpy as np

from sansi.account import Account, Friend


def crowd(size, communities, follows=8, strays=0.08):
    """Friend `i` is of community `i % communities`, and follows mostly its members."""
    random = np.random.default_rng(1)

    def followed(friend):
        own = random.integers(size // communities, size=follows) * communities + friend % communities
        return np.where(random.random(follows) < strays, random.integers(size, size=follows), own)

    friends = (Friend(name=f"友{i}号", follows=tuple(f"友{other}号" for other in followed(i))) for i in range(size))
    return Account(name="小林", friends=tuple(friends))
