"""The MF-CNN's `encode` graph: from a passage to its vector, grades and marked spans."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from tokenizers import Encoding, Tokenizer

from sansi.check import model_files
from sansi.check.reading import Floats
from sansi.check.runtime import Graph
from sansi.check.spans import Span, read_spans

# Small enough that a draft never waits long behind a batch of old posts.
_BATCH_TOKENS = 512


class Encoded(NamedTuple):
    vector: Floats
    logits: Floats
    kinds: Floats
    spans: list[Span]


def load_tokenizer() -> Tokenizer:
    return Tokenizer.from_buffer(model_files.TOKENIZER.read_bytes())


class Encoder:
    def __init__(self, graph: Graph | None = None) -> None:
        self._tokenizer = load_tokenizer()
        self._graph = graph or Graph(model_files.ENCODE_CPU)

    def encode(self, passages: Sequence[str]) -> dict[str, Encoded]:
        tokenized = {passage: self._tokenizer.encode(passage) for passage in passages}
        encoded = {}
        for batch in _batches(tokenized):
            ids = np.zeros((len(batch), len(tokenized[batch[-1]])), np.int32)
            for row, passage in zip(ids, batch, strict=True):
                row[: len(tokenized[passage])] = tokenized[passage].ids
            for passage, vector, logits, tags, kinds, others in zip(batch, *self._graph.run(ids=ids), strict=True):
                inner = slice(1, len(tokenized[passage]) - 1)
                spans = read_spans(tokenized[passage].offsets[inner], tags[inner], kinds[inner], others[inner], logits)
                encoded[passage] = Encoded(vector.copy(), logits.copy(), kinds[inner, 1:].max(0, initial=0), spans)
        return encoded


def _batches(tokenized: dict[str, Encoding]) -> Iterator[list[str]]:
    """Passages of like length together, each batch with its longest last."""
    batch: list[str] = []
    for passage in sorted(tokenized, key=lambda passage: len(tokenized[passage])):
        if batch and (len(batch) + 1) * len(tokenized[passage]) > _BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(passage)
    if batch:
        yield batch
