"""Privacy Detective's scorer of timelines (Caliskan-Islam, Walsh and Greenstadt), as a baseline. It is not shipped.

Its English resources have no Chinese counterparts, so the word clusters and the privacy dictionary are made from the
training posts, and jieba's tags stand for the entity recogniser.
"""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import jieba.posseg
import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import MiniBatchKMeans
from sklearn.decomposition import LatentDirichletAllocation, TruncatedSVD
from sklearn.ensemble import AdaBoostClassifier
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.preprocessing import normalize

from models.training.corpus import Row
from sansi.check.kinds import CATEGORIES
from sansi.check.verdict import PRIVATE_GRADE
from sansi.text.markup import LINK, MENTION, TOPIC

SAMPLE_WORDS = 500

_SLANG = 20  # A word in fewer posts than this is replaced by the commonest of its cluster.
_IN_DICTIONARY = 3, 0.3  # A word is in that many findings, and in that share of its uses.
_ENTITIES = ("nr", "ns", "nt", "t", "m")  # People, places, organisations, times and numbers.
_MARKUP = (re.compile(r'[“"「].+?[”"」]'), LINK, MENTION, re.compile(r"//\s?@|转发微博"), TOPIC)

Timeline = Sequence[str]


@dataclass(frozen=True)
class Sizes:
    topics: int = 200
    clusters: int = 1000
    dimensions: int = 100
    passes: int = 5


@cache
def _tagged(text: str) -> list[tuple[str, str]]:
    return [(word, tag) for word, tag in jieba.posseg.cut(text, HMM=False) if any(map(str.isalnum, word))]


def _words(text: str) -> list[str]:
    return [word for word, _ in _tagged(text)]


def sample_of(timeline: Timeline) -> list[str]:
    """Whole posts, drawn at random until they hold 500 words."""
    sample, words = [], 0
    for text in random.Random(0).sample(list(timeline), len(timeline)):
        if words < SAMPLE_WORDS:
            sample.append(text)
            words += len(_tagged(text))
    return sample


class Features:
    """Learnt from labelled posts that are in none of the timelines."""

    def __init__(self, rows: Sequence[Row], sizes: Sizes) -> None:
        texts = [row["text"] for row in rows]
        self._usual_word = _clusters(texts, sizes)
        self._counter = CountVectorizer(analyzer=self._normalised, min_df=3)
        counts = self._counter.fit_transform(texts)
        self._topics = LatentDirichletAllocation(
            sizes.topics, learning_method="online", batch_size=2048, max_iter=sizes.passes, random_state=0
        ).fit(counts)
        self._is_private = MultinomialNB(fit_prior=False).fit(counts, [row["grade"] >= PRIVATE_GRADE for row in rows])
        self._dictionary = _dictionary(rows)

    def of(self, timeline: Timeline) -> NDArray[np.float64]:
        sample = sample_of(timeline)
        counts = self._counter.transform(sample)
        tagged = [pair for text in sample for pair in _tagged(text)]
        private = self._is_private.predict(counts).sum()
        return np.array(
            [
                *self._topics.transform(np.asarray(counts.sum(axis=0)))[0],
                *(sum(word in self._dictionary[category] for word, _ in tagged) for category in CATEGORIES),
                *(sum(tag.startswith(entity) for _, tag in tagged) for entity in _ENTITIES),
                private,
                len(sample) - private,
                *(sum(len(pattern.findall(text)) for text in sample) for pattern in _MARKUP),
            ]
        )

    def _normalised(self, text: str) -> list[str]:
        return [self._usual_word.get(word, word) for word in _words(text)]


def fit_scorer(features: NDArray[np.float64], scores: NDArray[np.int_]) -> AdaBoostClassifier:
    # Most topics are absent from a sample. Without a floor, their tiny variances would decide everything.
    return AdaBoostClassifier(GaussianNB(var_smoothing=1e-5), random_state=0).fit(features, scores)


def _clusters(texts: Sequence[str], sizes: Sizes) -> dict[str, str]:
    """Words that keep the same company are one cluster."""
    counter = CountVectorizer(analyzer=_words, min_df=3, binary=True)
    counts = counter.fit_transform(texts)
    company = TfidfTransformer(sublinear_tf=True).fit_transform(counts.T @ counts)
    vectors = normalize(TruncatedSVD(sizes.dimensions, random_state=0).fit_transform(company))
    clusters = MiniBatchKMeans(sizes.clusters, random_state=0).fit_predict(vectors)
    words, uses = counter.get_feature_names_out(), np.asarray(counts.sum(axis=0))[0]
    commonest = {clusters[at]: words[at] for at in np.argsort(uses)}
    return {words[at]: commonest[clusters[at]] for at in np.flatnonzero(uses < _SLANG)}


def _dictionary(rows: Sequence[Row]) -> dict[str, set[str]]:
    uses = Counter(word for row in rows for word in _words(row["text"]))
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for row in rows:
        for finding in row["findings"]:
            found[finding["category"]].update(_words(row["text"][finding["start"] : finding["end"]]))
    times, share = _IN_DICTIONARY
    return {
        category: {word for word, count in found[category].items() if count >= max(times, share * uses[word])}
        for category in CATEGORIES
    }
