import numpy as np
import pytest

from sansi.reach.beyond import Beyond
from sansi.reach.cascade import Cascade
from sansi.reach.forecast import forecast
from sansi.reach.sources import Sources
from tests.reach.networks import exact_chances, simulate, small_network

RUNS = 40_000
ERROR = 4 * 0.5 / np.sqrt(RUNS)


def run(cascade, audience, runs=RUNS, beyond=None):
    return forecast(cascade, np.array(audience), runs, np.random.default_rng(0), beyond)


def sure(size, *links):
    hears = np.zeros((size, size))
    hears[tuple(np.transpose(links))] = 1
    return Cascade(np.ones(size), hears)


def test_the_enumeration_itself_matches_a_sum_by_hand():
    # Both ways to 3 depend on the one choice of 0, so they are not independent.
    hears = np.array([[0, 0.5, 0.5, 0], [0, 0, 0, 1], [0, 0, 0, 1], [0, 0, 0, 0]])
    chances = exact_chances(Cascade(np.array([0.4, 0.5, 0.5, 1]), hears))([0])
    assert chances == pytest.approx([1, 0.2, 0.2, 0.4 * (1 - 0.75**2)])


@pytest.mark.parametrize("seed", range(12))
def test_the_chances_agree_with_exact_enumeration(seed):
    network, audience = small_network(seed), [0, 1, 2][: 1 + seed % 3]
    exact = exact_chances(network)(audience)
    forwards = run(network, audience)
    others = np.arange(3, network.size)
    backwards = Sources(network, others, np.random.default_rng(0), work=0, least_rounds=RUNS)
    assert forwards.sees == pytest.approx(exact, abs=ERROR)
    assert forwards.breadth == pytest.approx(exact.sum(), abs=0.04)
    assert backwards.chances(np.array(audience)) == pytest.approx(exact[others], abs=ERROR)
    assert simulate(network, audience, RUNS, seed) == pytest.approx(exact, abs=ERROR)


def test_depth_by_the_shortest_and_by_the_longest_path():
    result = run(sure(4, (0, 1), (1, 2), (2, 3), (0, 3), (2, 0)), [0], runs=10)
    assert (result.breadth, result.depth_shortest, result.depth_longest) == (4, 3, 3)
    last_only_listens = sure(4, (0, 1), (1, 2), (2, 3), (0, 3))
    last_only_listens.passes[3] = 0
    result = run(last_only_listens, [0], runs=10)
    assert (result.depth_shortest, result.depth_longest) == (3, 4)


def test_the_interval_holds_nine_runs_in_ten():
    hears = np.zeros((101, 101))
    hears[0, 1:] = 0.5
    result = run(Cascade(np.ones(101), hears), [0])
    assert (result.low, result.high) == (1 + 42, 1 + 58)  # Of the binomial distribution.


def test_outsiders_are_counted_through_all_their_generations():
    beyond = Beyond(np.array([10.0]), np.array([1.0]), np.array([30.0]), stranger_passes=0.1, stranger_reaches=5)
    result = run(Cascade(np.array([0.5]), np.zeros((1, 1))), [0], beyond=beyond)
    assert result.outsiders == pytest.approx((10 + 0.5 * 30) / (1 - 0.5), rel=0.03)
    assert result.breadth == pytest.approx(1 + result.outsiders)
    assert result.depth_shortest > 2
