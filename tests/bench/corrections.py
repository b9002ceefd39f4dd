"""What 30 corrections do for simulated users, on posts that they did not correct."""

import time

import numpy as np

from sansi.learn.backprop import train
from sansi.learn.units import Units
from sansi.service.corrections import MAX_CORRECTIONS
from tests.bench.attitudes import ATTITUDES, Posts, levels
from tests.bench.checking import parser

CORRECTIONS = 30
DRAWS = 20


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--quick", action="store_true")
    posts = Posts(arguments.parse_args())
    for title, slips in ("what their attitude makes them disagree with", False), ("any verdict, slips too", True):
        print(f"\nUsers correct {title}.")
        print("user | corrections | disagreements removed | others changed | changed for the worse | all removed")
        table = [(attitude.name, outcome(posts, posts.wanted(attitude), slips)) for attitude in ATTITUDES]
        for name, (count, *shares) in [*table, ("mean", np.mean([figures for _, figures in table], 0))]:
            print(name, f"{count:.0f}", *(f"{share:.1%}" for share in shares), sep=" | ")
    print()
    for count in CORRECTIONS, MAX_CORRECTIONS:
        lessons = posts.lessons(posts.labels, np.arange(count) % len(posts.rows))
        start = time.perf_counter()
        train(Units.untrained(), lessons)
        print(f"training on {count} corrections: {1000 * (time.perf_counter() - start):.0f} ms")


def outcome(posts, wanted, slips):
    """The last figure counts every verdict that is not the user's, the model's plain errors too."""
    own, before = posts.disagreements(wanted), levels(posts.usual)
    wrong = before != levels(wanted)
    pool = np.flatnonzero(wrong if slips else own)
    count = min(CORRECTIONS, len(pool) // 2)
    draws = []
    for seed in range(DRAWS):
        chosen = np.random.default_rng(seed).choice(pool, count, replace=False)
        unseen = ~np.isin(np.arange(len(wanted)), chosen)
        after = levels(posts.grades(train(Units.untrained(), posts.lessons(wanted, chosen))))
        right, changed, others = after == levels(wanted), after != before, unseen & ~own
        removed_in_all = 1 - (~right)[unseen].sum() / wrong[unseen].sum()
        draws.append(
            [right[unseen & own].mean(), changed[others].mean(), (changed & ~wrong)[others].mean(), removed_in_all]
        )
    return [count, *np.mean(draws, 0)]


if __name__ == "__main__":
    main()
