"""Circles of real processes on loopback: accuracy beside training in the clear and alone; then time and traffic."""

import time

import numpy as np

from sansi.check.reader import shared_reader
from sansi.learn.backprop import EPOCHS, train
from sansi.learn.circle.invitation import MIN_ROWS
from sansi.learn.lessons import Lessons
from sansi.learn.safety import failed_cases
from sansi.learn.units import Units
from tests.bench.attitudes import Attitude, Posts, levels
from tests.bench.checking import figure, parser, share
from tests.learn.circle.gathering import Seat, gather

# Wide, so that one member's corrections do not cover it.
ATTITUDE = Attitude(
    "of like mind", open=("medical", "drug_alcohol", "emotion", "attack", "stereotype"), hidden=("family", "location")
)


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--quick", action="store_true")
    arguments.add_argument("--no-scaling", action="store_true")
    options = arguments.parse_args()
    posts = Posts(options)
    wanted = posts.wanted(ATTITUDE)
    each, epochs = (MIN_ROWS, 1) if options.quick else (100, EPOCHS)
    pool = np.random.default_rng(0).permutation(np.flatnonzero(posts.disagreements(wanted)))
    members = [posts.lessons(wanted, np.resize(pool, 7 * each)[seat * each :][:each]) for seat in range(7)]

    start = time.perf_counter()
    host = run(members[:3], Units.untrained(), epochs)[0]
    figure(f"seconds for 3 members with {each} corrections, {epochs} epochs", time.perf_counter() - start)
    figure("MB sent by a member", host.bytes_sent / 1e6)
    figure("safety cases failed", len(failed_cases(host.units.grader(), shared_reader())))
    graders = {
        "nothing learnt": Units.untrained(),
        **{f"member {seat + 1} alone": train(Units.untrained(), members[seat]) for seat in range(3)},
        "pooled in the clear": train(Units.untrained(), Lessons.joined(*members[:3])),
        "circle": host.units,
    }
    unseen = ~np.isin(np.arange(len(wanted)), pool[: 3 * each])
    for title, among in ("unseen posts", unseen), ("unseen disagreements", unseen & posts.disagreements(wanted)):
        for name, units in graders.items():
            share(f"right level, {title}: {name}", (levels(posts.grades(units)) == levels(wanted))[among])
    if not options.no_scaling:
        scaling(members, [(3, 6)] if options.quick else [(3, 9), (3, 18), (3, 36), (3, 72), (5, 18), (7, 18)])


def scaling(members, sizes):
    print(f"\nOne epoch of the {EPOCHS}, with the sharing of the rows. Every epoch does the same work.")
    print("members | hidden units | seconds | MB sent by a member | MB passed on by the host")
    inward, strengths = Units.untrained()
    for count, hidden in sizes:
        chosen = np.arange(hidden) % len(strengths)
        results = run(members[:count], Units(inward[:, chosen], strengths[chosen]), 1)
        seconds, sent = max(each.seconds for each in results), np.mean([each.bytes_sent for each in results])
        print(
            count, hidden, f"{seconds:.1f}", f"{sent / 1e6:.0f}", f"{results[0].bytes_passed_on / 1e6:.0f}", sep=" | "
        )


def run(members, start, epochs):
    results = gather(*(Seat("", lessons, start=start, epochs=epochs) for lessons in members))
    if failures := [each for each in results if isinstance(each, str)]:
        raise SystemExit(failures[0])
    return results


if __name__ == "__main__":
    main()
