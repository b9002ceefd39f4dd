"""How good the chosen audiences are, and how fast the cascade is.

    python -m tests.bench.reach [--quick] [PART ...]

All networks are made up. Every audience is judged by `tests.reach.networks`, which shares no code with the cascade.
The part `speed` needs NDlib, of the `bench` extra.
"""

import argparse
import time
from collections import defaultdict

import numpy as np

from sansi.reach.cascade import Cascade
from sansi.reach.chooser import Chooser
from sansi.reach.circle import Circle
from sansi.reach.forecast import forecast
from sansi.reach.plan import make_plan
from sansi.reach.wish import Wish
from tests.reach.networks import (
    as_synced,
    best_reach,
    exact_chances,
    network_with_communities,
    simulate,
    small_network,
)

TOLERANCE = 0.05
RUNS = 20_000
SAMPLING_ERROR = 3 * np.sqrt(TOLERANCE * (1 - TOLERANCE) / RUNS)
DRAFT = "复查结果不太好，下周住院"


def optimum(quick):
    shares = []
    for seed in range(10 if quick else 300):
        network, protected, tolerance = small_network(seed, 8), np.arange(1 + seed % 2), (0.05, 0.1, 0.2)[seed % 3]
        if best := best_reach(network, protected, tolerance):
            chances = exact_chances(network)(Chooser(network, protected).choose(np.arange(8), tolerance))
            shares.append(chances.sum() / best * (chances[protected].max() <= tolerance))
    print(f"Share of the brute-force optimum, {len(shares)} networks of 8: mean {np.mean(shares):.1%}")


def constraint(quick):
    worst = []
    for seed in range(10 if quick else 500):
        network = network_with_communities(seed, 20 + seed % 41, 2 + seed % 3)
        protected = np.arange(1 + seed % 3)
        audience = Chooser(network, protected).choose(np.arange(network.size), TOLERANCE)
        worst.append(simulate(network, audience, RUNS, seed)[protected].max())
    worst = np.array(worst)
    print(
        f"The constraint holds in {np.mean(worst <= TOLERANCE + SAMPLING_ERROR):.1%} of {len(worst)} networks "
        f"({np.mean(worst <= TOLERANCE):.1%} with no allowance for the judge's own error); "
        f"mean chance {worst.mean():.2%}, highest {worst.max():.2%}"
    )


def rules(quick):
    scores, held = defaultdict(list), defaultdict(list)
    for seed in range(3 if quick else 50):
        network = network_with_communities(seed, 100)
        protected = np.arange(1 + seed % 5) * (4 if seed % 2 else 1)  # Of one community, or of several.
        for rule, audience in _audiences(network, protected).items():
            chances = simulate(network, audience, RUNS, seed)
            held[rule].append(chances[protected].max() <= TOLERANCE + SAMPLING_ERROR)
            scores[rule].append(chances.sum() * held[rule][-1])
    for rule, each in scores.items():
        print(f"{rule:28} mean F {np.mean(each):5.1f}   constraint held {np.mean(held[rule]):4.0%}")


def _audiences(network, protected):
    others = np.setdiff1d(np.arange(network.size), protected)
    chooser = Chooser(network, protected)
    # It is given the same check as Sansi's own order, and takes everyone who still fits.
    by_degree = np.zeros(0, int)
    for person in others[np.argsort(-np.count_nonzero(network.hears[others], axis=1), kind="stable")]:
        if chooser.meets(more := np.append(by_degree, person), TOLERANCE):
            by_degree = more
    return {
        "Sansi": chooser.choose(others, TOLERANCE),
        "everyone but those named": others,
        "highest degree first": by_degree,
        "nobody linked to those named": others[~network.hears[np.ix_(others, protected)].any(axis=1)],
    }


def missing_links(quick):
    """The truth has all links. Sansi is shown some of them, as mentions."""
    for share in 0.1, 0.3, 0.6:
        results = defaultdict(list)
        for seed in range(6 if quick else 60):
            network = network_with_communities(seed, (60, 120, 200)[seed % 3], 4 + seed % 4, links=6 + seed % 7)
            circle = Circle(as_synced(network, share, seed))
            retells = circle.habits.appeal(DRAFT).retells
            truth = Cascade(retells[1:], np.where(circle.known, circle.hears, 0.22)[1:, 1:] * (network.hears > 0))
            for way, hears in ("with assumed links", circle.hears), ("known links only", circle.hears * circle.known):
                audience = Chooser(Cascade(retells, hears), np.array([1])).choose(circle.friends, TOLERANCE)
                results[way].append((simulate(truth, audience - 1, RUNS // 4, seed)[0], len(audience) / network.size))
        for way, each in results.items():
            chances, sizes = np.array(each).T
            print(
                f"{share:.0%} of links seen, {way:18}: true chance {chances.mean():5.1%}, within the tolerance in "
                f"{np.mean(chances <= TOLERANCE):4.0%}, highest {chances.max():5.1%}; list holds {sizes.mean():.0%}"
            )


def speed(quick):
    size, runs = (200, 1000) if quick else (2000, 10_000)
    links = network_with_communities(0, size, 10, links=10).hears > 0
    for chance in 0.05, 0.1:
        starts = np.arange(10)
        began = time.process_time()
        ours = forecast(Cascade(np.ones(size), links * chance), starts, runs, np.random.default_rng(0)).breadth
        seconds = time.process_time() - began
        theirs, each = _ndlib(links, chance, starts, runs // 50)
        print(
            f"{runs:,} cascades on {size:,} people, link chance {chance}: {seconds:.2f} s (breadth {ours:.1f}); NDlib "
            f"{each * runs:.0f} s (breadth {theirs:.1f}), from {runs // 50} runs: {each * runs / seconds:.0f} times"
        )
    account = as_synced(network_with_communities(0, 100 if quick else 500, 8, links=10), 0.6, 0)
    began = time.process_time()
    circle = Circle(account)
    print(f"Network, layout and communities of {len(account.friends)} friends: {time.process_time() - began:.2f} s")
    for protected in circle.communities[0].members[:1], circle.communities[0].members:
        began = time.process_time()
        plan = make_plan(circle, DRAFT, Wish(frozenset(circle.people[person] for person in protected)))
        seconds = time.process_time() - began
        print(f"A list of {len(plan.members)} kept from {len(protected)}, with all four forecasts: {seconds:.2f} s")


def _ndlib(links, chance, starts, runs):
    """The mean breadth, and the seconds that one cascade takes once the model is set up."""
    import networkx
    from ndlib.models.epidemics import IndependentCascadesModel
    from ndlib.models.ModelConfig import Configuration

    graph = networkx.from_numpy_array(links)
    model, configuration = IndependentCascadesModel(graph, seed=0), Configuration()
    configuration.add_model_initial_configuration("Infected", starts.tolist())
    for edge in graph.edges:
        configuration.add_edge_configuration("threshold", edge, chance)
    model.set_initial_status(configuration)
    breadths = []
    began = time.process_time()
    for _ in range(runs):
        model.reset(starts.tolist())
        while (counts := model.iteration(node_status=False)["node_count"])[1]:
            pass
        breadths.append(counts[2])
    return np.mean(breadths), (time.process_time() - began) / runs


def main():
    parts = {part.__name__: part for part in (optimum, constraint, rules, missing_links, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    arguments = parser.parse_args()
    for name in arguments.parts or parts:
        parts[name](arguments.quick)


if __name__ == "__main__":
    main()
