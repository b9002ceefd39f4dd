"""What each part earns on the test scenarios. Each gets the bar at which as many controls rise as do as shipped."""

from pathlib import Path

import numpy as np

from models.training import papers_mfcnn
from models.training.cases import mild_timelines, scenario_cases
from models.training.corpus import Corpus
from models.training.fit_vote import link_scores
from models.training.scenarios import account_with, read_scenarios, training_scenarios
from sansi.check.fusion import Fusion
from sansi.check.grader import Grader
from tests.bench.checking import DATA, cached_reader, parser


def main():
    options = parser(__doc__).parse_args()
    corpus = Corpus(options.corpus)
    tests = list(read_scenarios(DATA / "scenarios.txt"))
    timelines = mild_timelines(corpus.dev_rows)
    cases = scenario_cases(tests, timelines, cached_reader(options.cache or Path("build/training")))
    cases = [case for case in cases if case.role != "quiet"]
    rises = np.array([case.role == "scenario" for case in cases])
    fusion = Fusion.shipped()

    def model(case):
        return np.array([list(logits.values()) for logits in fusion.logits(case.draft, case.items)])

    parts = [link_scores(model, case, Grader.shipped()) for case in cases]
    both = np.array([(logits + fusion.vote.table * table).max() for logits, table in parts])
    budget = np.mean(both[~rises] > fusion.vote.bar)

    def report(name, scores, rises, bar=None):
        scores, rises = np.array(scores), np.array(rises)
        bar = np.quantile(scores[~rises], 1 - budget) if bar is None else bar
        print(
            f"{name:<24} scenarios {np.mean(scores[rises] > bar):6.1%}  controls {np.mean(scores[~rises] > bar):6.1%}"
        )

    train, test = _samples(training_scenarios(), mild_timelines(corpus.train_rows)), _samples(tests, timelines)
    for name, context in ("draft-only CNN", False), ("paper's MF-CNN", True):
        report(name, papers_mfcnn.scores(*train, test[0], context=context), test[1])
    report("table alone", [table.max() for _, table in parts], rises)
    report("fusion alone", [logits.max() for logits, _ in parts], rises)
    report("both, as shipped", both, rises, fusion.vote.bar)


def _samples(scenarios, timelines):
    samples = [
        (scenario.draft.text, account_with(pieces, timelines[seed % len(timelines)][:14], seed))
        for seed, scenario in enumerate(scenarios)
        for pieces in (scenario.evidence, scenario.control)
    ]
    return samples, [True, False] * len(scenarios)


if __name__ == "__main__":
    main()
