"""Keeps the shipped encoder's results on disk, so that a stage or a benchmark can be run again at little cost."""

import logging
import pickle
from collections.abc import Sequence
from pathlib import Path

from sansi.check.encoder import Encoded, Encoder
from sansi.check.model_files import model_version

_CHUNK = 1000

log = logging.getLogger(__name__)


class CachingEncoder(Encoder):
    def __init__(self, work: Path) -> None:
        super().__init__()
        self._path = work / f"encoded-{model_version()}.pickle"
        self._known: dict[str, Encoded] = {}
        self._path.touch()
        with self._path.open("rb") as chunks:
            while chunks.peek(1):
                self._known |= pickle.load(chunks)

    def encode(self, passages: Sequence[str]) -> dict[str, Encoded]:
        new = [passage for passage in passages if passage not in self._known]
        for start in range(0, len(new), _CHUNK):
            if len(new) > _CHUNK:
                log.info("encoding %d of %d", start, len(new))
            encoded = super().encode(new[start : start + _CHUNK])
            self._known |= encoded
            with self._path.open("ab") as chunks:
                chunks.write(pickle.dumps(encoded))
        return {passage: self._known[passage] for passage in passages}
