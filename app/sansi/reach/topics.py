"""What a text is about, as a vector over subtopics that add up to broad topics."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sansi import bundled
from sansi.reach.cascade import Chances
from sansi.text.normalise import fold
from sansi.text.segment import words

_LONGEST_WORD = 4  # That is looked for inside a longer one.


class _Lexicon(NamedTuple):
    subtopics: tuple[str, ...]
    to_broad: Chances  # A row for each subtopic, with a 1 under its broad topic.
    subtopic_of: dict[str, int]


def topics_of(texts: Sequence[str]) -> Chances:
    """A row for each text. It sums to 1, or is all 0 if no topic was found."""
    lexicon = _lexicon()
    vectors = np.zeros((len(texts), len(lexicon.subtopics)), np.float32)
    for vector, text in zip(vectors, texts, strict=True):
        cut = words(fold(text).lower())
        found = {word for each in cut if (word := _listed_in(each))}
        found |= {pair for first, second in pairwise(cut) if (pair := first + second) in lexicon.subtopic_of}
        for word in found:
            vector[lexicon.subtopic_of[word]] += 1 / len(found)
    return vectors


def likeness(vectors: Chances, other: Chances) -> Chances:
    """From 0 to 1: half for sharing broad topics, and half for sharing subtopics."""
    to_broad = _lexicon().to_broad
    return (_cosine(vectors, other) + _cosine(vectors @ to_broad, other @ to_broad)) / 2


def main_topics(vector: Chances) -> tuple[str, ...]:
    """Up to three, as `broad/subtopic`, the strongest first."""
    return tuple(_lexicon().subtopics[index] for index in np.argsort(-vector, kind="stable")[:3] if vector[index])


def _cosine(vectors: Chances, other: Chances) -> Chances:
    cosines: Chances = vectors @ other / np.maximum(np.linalg.norm(vectors, axis=1) * np.linalg.norm(other), 1e-9)
    return cosines


@lru_cache(50_000)
def _listed_in(word: str) -> str:
    listed = _lexicon().subtopic_of
    if word in listed:
        return word
    if word.isascii():  # "ai" is not in "wait".
        return ""
    parts = (word[at : at + length] for length in range(_LONGEST_WORD, 1, -1) for at in range(len(word) - length + 1))
    return next((part for part in parts if part in listed), "")


@cache
def _lexicon() -> _Lexicon:
    subtopics: list[str] = []
    subtopic_of = {}
    for word in bundled.words("topics"):
        if word.endswith(":"):
            subtopics.append(word.removesuffix(":"))
        else:
            subtopic_of[word] = len(subtopics) - 1
    broad = np.array([subtopic.partition("/")[0] for subtopic in subtopics])
    return _Lexicon(tuple(subtopics), (broad[:, None] == np.unique(broad)).astype(np.float32), subtopic_of)
