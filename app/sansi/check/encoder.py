"""The MF-CNN's `encode` graph: from a passage to its vector, grades and marked spans."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tokenizers import Tokenizer

from sansi.check import devices, model_files
from sansi.check.devices.batches import cpu_step, in_batches
from sansi.check.reading import Floats
from sansi.check.runtime import Graph
from sansi.check.spans import Span, read_spans


class Encoded(NamedTuple):
    vector: Floats
    logits: Floats
    kinds: Floats
    spans: list[Span]


def load_tokenizer() -> Tokenizer:
    return Tokenizer.from_buffer(model_files.TOKENIZER.read_bytes())


class Encoder:
    """It runs on the device that is chosen for the process, unless it is given a graph."""

    def __init__(self, graph: Graph | None = None) -> None:
        self._tokenizer = load_tokenizer()
        self._graph = graph

    def encode(self, passages: Sequence[str]) -> dict[str, Encoded]:
        tokenized = {passage: self._tokenizer.encode(passage) for passage in passages}
        by_length = sorted(tokenized, key=lambda passage: len(tokenized[passage]))
        texts = [tokenized[passage].ids for passage in by_length]
        results = in_batches(partial(cpu_step, self._graph), texts) if self._graph else devices.current().run(texts)
        encoded = {}
        for passage, (vector, logits, tags, kinds, others) in zip(by_length, results, strict=True):
            inner = slice(1, len(tokenized[passage]) - 1)
            spans = read_spans(tokenized[passage].offsets[inner], tags[inner], kinds[inner], others[inner], logits)
            encoded[passage] = Encoded(vector.copy(), logits.copy(), kinds[inner, 1:].max(0, initial=0), spans)
        return encoded
