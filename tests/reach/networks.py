"""Made-up networks, and two ways to know the truth about them that share no code with Sansi's cascade."""

from collections import defaultdict
from itertools import combinations, product

import numpy as np

from sansi.account import Account, Friend, Post
from sansi.reach.cascade import Cascade


def small_network(seed, size=7):
    """From weak links to strong ones, as the seed has it."""
    random = np.random.default_rng(seed)
    linked = np.triu(random.random((size, size)) < random.uniform(0.25, 0.5), 1)
    hears = (linked | linked.T) * random.uniform(0.05, random.uniform(0.3, 0.9), (size, size))
    return Cascade(random.uniform(0.03, random.uniform(0.15, 0.7), size), hears)


def network_with_communities(seed, size, communities=4, links=7, strays=0.1):
    """Person `i` is of community `i % communities`. Some people have many more links than others."""
    random = np.random.default_rng(seed)
    community = np.arange(size) % communities
    same = community[:, None] == community
    sociable = random.lognormal(-0.125, 0.5, size)
    odds = np.where(same, (1 - strays) * communities, strays) * links / size * sociable * sociable[:, None]
    linked = np.triu(random.random((size, size)) < odds, 1)
    return Cascade(random.uniform(0.03, 0.3, size), (linked | linked.T) * random.uniform(0.1, 0.5, (size, size)))


def exact_chances(cascade):
    """For every audience, as a bit mask, each person's chance: it sums over every way the cascade can go."""
    size, known = cascade.size, {}
    bits = 1 << np.arange(size)

    def chances(seen, undecided):
        if not undecided:
            return (seen & bits > 0).astype(float)
        if (seen, undecided) not in known:
            person = undecided.bit_length() - 1
            others = [other for other in range(size) if cascade.hears[person, other] and not seen >> other & 1]
            outcomes = defaultdict(float, {0: 1 - cascade.passes[person]})
            for heard in product((False, True), repeat=len(others)):
                chance = cascade.passes[person]
                for other, hears in zip(others, heard, strict=True):
                    chance *= cascade.hears[person, other] if hears else 1 - cascade.hears[person, other]
                outcomes[sum(1 << other for other, hears in zip(others, heard, strict=True) if hears)] += chance
            rest = undecided ^ 1 << person
            known[seen, undecided] = sum(chance * chances(seen | new, rest | new) for new, chance in outcomes.items())
        return known[seen, undecided]

    return lambda audience: chances(mask := sum(1 << int(person) for person in audience), mask)


def best_reach(cascade, protected, tolerance):
    """By trying every audience."""
    exact = exact_chances(cascade)
    candidates = [person for person in range(cascade.size) if person not in protected]
    audiences = (each for size in range(len(candidates) + 1) for each in combinations(candidates, size))
    return max(chances.sum() for chances in map(exact, audiences) if chances[protected].max() <= tolerance)


def simulate(cascade, audience, runs, seed):
    """Each person's chance, with a coin tossed for every link of every leader."""
    random = np.random.default_rng(seed)
    seen = np.zeros((cascade.size, runs), bool)
    seen[audience] = True
    undecided = seen.copy()
    while undecided.any():
        for person in np.flatnonzero(undecided.any(axis=1)):
            leading = np.flatnonzero(undecided[person])
            leading = leading[random.random(len(leading)) < cascade.passes[person]]
            undecided[person] = False
            others = np.flatnonzero(cascade.hears[person])
            other, run = np.nonzero(random.random((len(others), len(leading))) < cascade.hears[person, others, None])
            told = others[other], leading[run]
            undecided[told] |= ~seen[told]
            seen[told] = True
    return seen.mean(axis=1)


def as_synced(network, share_seen, seed):
    """The account as a sync would store it: no follows, and a mention for only some of the links.

    Person `i` of the network is friend number `i + 1`.
    """
    random = np.random.default_rng(seed)
    seen = np.triu(network.hears > 0) & (random.random(network.hears.shape) < share_seen)
    return Account(
        name="小林",
        friends=tuple(
            Friend(name=f"友{person}号", posts=tuple(Post(text=f"@友{other}号 ") for other in np.flatnonzero(links)))
            for person, links in enumerate(seen)
        ),
    )
