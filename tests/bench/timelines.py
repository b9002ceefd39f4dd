"""The timeline's score on the dev split's timelines of 15 posts or more, beside Privacy Detective's own scorer."""

import numpy as np

from models.training.corpus import Corpus, timelines
from models.training.timeline_baseline import Features, Sizes, fit_scorer
from sansi.audit.scores import STEPS, Tally
from sansi.check.verdict import PRIVATE_GRADE
from sansi.service import encoding
from sansi.service.audit import Auditor
from sansi.service.service import Service
from tests.bench.checking import cached_reader, parser
from tests.bench.metrics import kappa

_LEAST_POSTS = 15
_QUICK = Sizes(topics=10, clusters=50, dimensions=20, passes=1)


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--quick", action="store_true", help="a few timelines and a tiny baseline: no real figures")
    options = arguments.parse_args()
    corpus = Corpus(options.corpus)
    if options.cache:
        encoding.read_posts = cached_reader(options.cache).read_posts
    dev = _long_ones(corpus.dev_rows)[: 4 if options.quick else None]
    tallies = [_labelled(rows) for _, rows in dev]
    real = np.array([tally.score for tally in tallies])
    ours = [_audited(account) for account, _ in dev]
    print(f"{len(dev)} timelines; with the scores 1, 2 and 3: {np.bincount(real, minlength=4)[1:].tolist()}")
    print("scorer | three classes | weighted kappa | 1 called 3 or the reverse | 1 against 3 | mean error of the share")
    error = np.mean([abs(said.share - tally.share) for said, tally in zip(ours, tallies, strict=True)])
    nearer = [3 if tally.share >= np.mean(STEPS) else 1 for tally in ours]
    _line("Sansi", real, [tally.score for tally in ours], nearer, f"{error:.3f}")
    _line("Privacy Detective", real, *_baseline(corpus, dev, options.quick))
    commonest = [np.bincount(real).argmax()] * len(real)
    _line(
        "always the commonest score", real, commonest, [1 if (real == 1).sum() >= (real == 3).sum() else 3] * len(real)
    )


def _long_ones(rows):
    return [(account, own) for account, own in timelines(rows) if len(own) >= _LEAST_POSTS]


def _labelled(rows):
    return Tally(sum(row["grade"] >= PRIVATE_GRADE for row in rows), len(rows))


def _audited(account):
    with Service.of_account(account) as service:
        return Auditor(service).run().tally


def _baseline(corpus, dev, quick):
    """Its scores; and those of a second scorer that, as in the paper, learns only 1 against 3."""
    train = _long_ones(corpus.train_rows)[:: 3 if quick else 1]
    posts = [row for row in corpus.train_rows if row["sample"] != "timeline"][:: 40 if quick else 1]
    features = Features(posts, _QUICK if quick else Sizes())
    known, unseen = (np.stack([features.of([row["text"] for row in own]) for _, own in part]) for part in (train, dev))
    scores = np.array([_labelled(own).score for _, own in train])
    return fit_scorer(known, scores).predict(unseen), fit_scorer(known[scores != 2], scores[scores != 2]).predict(
        unseen
    )


def _line(name, real, said, one_or_three, error="-"):
    said, ends = np.asarray(said), real != 2
    two = f"{(np.asarray(one_or_three) == real)[ends].sum()} of {ends.sum()}"
    far = (abs(said - real) == 2).sum()
    print(f"{name} | {np.mean(said == real):.1%} | {kappa(said, real):.2f} | {far} | {two} | {error}")


if __name__ == "__main__":
    main()
