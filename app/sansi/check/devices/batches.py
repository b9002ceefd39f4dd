"""Texts, as token ids with the shortest first, go through the encoder a batch at a time."""

from collections.abc import Callable, Iterator, Sequence
from threading import Condition
from typing import TYPE_CHECKING

import numpy as np
from cachetools import cached
from numpy.typing import NDArray

from sansi.check import model_files
from sansi.check.reading import Floats

if TYPE_CHECKING:
    from sansi.check.runtime import Graph

Texts = Sequence[Sequence[int]]
Outputs = tuple[Floats, ...]  # One text's row of each output of the graph.
Step = Callable[[Texts], list[Outputs]]  # Runs as many of the first texts as suit its device.

# Small enough that a draft never waits long behind a batch of old posts.
_CPU_TOKENS = 512
_MOST_TEXTS = 256


def in_batches(step: Step, texts: Texts) -> Iterator[Outputs]:
    done = 0
    while done < len(texts):
        results = step(texts[done : done + _MOST_TEXTS])
        done += len(results)
        yield from results


def first_batch(texts: Texts, rows_for: Callable[[int], int]) -> Texts:
    """`rows_for(length)` is how many texts of that length a batch holds."""
    count = 1
    while count < len(texts) and count < rows_for(len(texts[count])):
        count += 1
    return texts[:count]


def padded(texts: Texts, length: int) -> NDArray[np.int32]:
    ids = np.zeros((len(texts), length), np.int32)
    for row, text in zip(ids, texts, strict=True):
        row[: len(text)] = text
    return ids


def cpu_step(graph: "Graph", texts: Texts) -> list[Outputs]:
    batch = first_batch(texts, lambda length: _CPU_TOKENS // length)
    return list(zip(*graph.run(ids=padded(batch, len(batch[-1]))), strict=True))


def on_cpu(texts: Texts) -> list[Outputs]:
    return cpu_step(_cpu_graph(), texts)


@cached({}, condition=Condition())
def _cpu_graph() -> "Graph":
    from sansi.check.runtime import Graph

    return Graph(model_files.ENCODE_CPU)
