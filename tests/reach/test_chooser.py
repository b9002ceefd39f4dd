import numpy as np
import pytest

from sansi.reach.cascade import Cascade
from sansi.reach.chooser import Chooser
from sansi.reach.routes import routes
from tests.reach.networks import best_reach, exact_chances, network_with_communities, simulate, small_network

FIRST = np.array([0])


def network(size, links):
    hears = np.zeros((size, size))
    for (one, other), chance in links.items():
        hears[one, other] = hears[other, one] = chance
    return Cascade(np.full(size, 0.5), hears)


def test_it_reaches_95_percent_of_the_brute_force_optimum():
    shares = []
    for seed in range(30):
        small, protected, tolerance = small_network(seed), np.arange(1 + seed % 2), (0.05, 0.1, 0.2)[seed % 3]
        chances = exact_chances(small)(Chooser(small, protected).choose(np.arange(small.size), tolerance))
        assert chances[protected].max() <= tolerance
        if best := best_reach(small, protected, tolerance):
            shares.append(chances.sum() / best)
    assert len(shares) > 20
    assert np.mean(shares) >= 0.95


def test_the_constraint_holds_in_500_random_networks(monkeypatch):
    monkeypatch.setattr("sansi.reach.chooser._CHECKING_WORK", 10_000)  # Small samples are the harder case.
    monkeypatch.setattr("sansi.reach.chooser._ORDERING_WORK", 3000)
    monkeypatch.setattr("sansi.reach.chooser._REACH_WORK", 1000)
    runs, worst = 5000, []
    for seed in range(500):
        made_up, protected = network_with_communities(seed, 16 + seed % 15, 2, links=5), np.arange(1 + seed % 3)
        audience = Chooser(made_up, protected, seed).choose(np.arange(made_up.size), 0.05)
        worst.append(simulate(made_up, audience, runs, seed)[protected].max())
    assert np.mean(np.array(worst) <= 0.05 + 2 * np.sqrt(0.05 * 0.95 / runs)) >= 0.99
    assert np.mean(worst) > 0.025  # Not by choosing nobody.


def test_a_whole_group_behind_one_weak_link_is_let_in():
    group = {(one, other): 0.9 for one in range(1, 9) for other in range(1, one)}
    chosen = Chooser(network(10, group | {(1, 0): 0.08, (9, 0): 0.5}), FIRST).choose(np.arange(10), 0.05)
    assert chosen.tolist() == list(range(1, 9))


@pytest.mark.parametrize("tolerance", [0, 0.05])
def test_nobody_is_chosen_if_even_one_reader_is_too_many(tolerance):
    chooser = Chooser(network(3, {(1, 0): 0.5, (2, 0): 0.5}), FIRST)
    assert len(chooser.choose(np.arange(3), tolerance)) == 0
    assert not chooser.meets(np.array([1]), tolerance)


def test_a_route_names_those_in_between():
    chain = network(5, {(3, 2): 0.9, (2, 1): 0.9, (1, 0): 0.9, (4, 0): 0.01})
    known = chain.hears > 0.5
    found = routes(chain, known, np.array([3, 4]), FIRST, Chooser(chain, FIRST).risks)
    assert [(route.people, route.assumed) for route in found] == [((3, 2, 1, 0), False), ((4, 0), True)]
    assert [route.chance for route in found] == pytest.approx([0.45**3, 0.005], abs=0.003)
