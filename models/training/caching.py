"""Keeps the shipped encoder's results on disk, so that a stage or a benchmark can be run again at little cost."""

import logging
import os
import pickle
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sansi.check.encoder import Encoded, Encoder
from sansi.check.model_files import ENCODE_CPU, model_version
from sansi.check.runtime import Graph

_CHUNK = 250

log = logging.getLogger(__name__)


class CachingEncoder(Encoder):
    def __init__(self, work: Path) -> None:
        super().__init__(Graph(ENCODE_CPU, threads=1))
        self._path = work / f"encoded-{model_version()}.pickle"
        self._known: dict[str, Encoded] = {}
        self._path.touch()
        with self._path.open("rb") as chunks:
            while chunks.peek(1):
                self._known |= pickle.load(chunks)

    def encode(self, passages: Sequence[str]) -> dict[str, Encoded]:
        if new := sorted((passage for passage in passages if passage not in self._known), key=len):
            self._add([new[start : start + _CHUNK] for start in range(0, len(new), _CHUNK)])
        return {passage: self._known[passage] for passage in passages}

    def _add(self, chunks: list[list[str]]) -> None:
        # A core to a chunk: threads that share one batch wait for each other at every operator.
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for number, encoded in enumerate(pool.map(super().encode, chunks), 1):
                self._known |= encoded
                with self._path.open("ab") as file:
                    file.write(pickle.dumps(encoded))
                if number % 4 == 0:
                    log.info("encoded %d of %d chunks", number, len(chunks))
