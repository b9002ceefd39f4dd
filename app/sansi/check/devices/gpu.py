"""The encoder on a GPU: large batches of a few shapes, each with a text whose right answer is known."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from sansi.check.devices.adapters import Adapter
from sansi.check.devices.batches import Outputs, Texts, first_batch, on_cpu, padded
from sansi.check.devices.measurement import GpuFailure
from sansi.check.devices.worker import Worker
from sansi.check.encoder import load_tokenizer

# A new shape may cost a compilation, so a batch has one of these lengths, and is full or has a power of two of rows.
LENGTHS = (32, 48, 64, 96, 128, 224)
_TOKENS = 4096
_TOLERANCE = 0.5  # The CPU's graph rounds, and is about a tenth of this away.


class Canary(NamedTuple):
    """A lost device or a faulty driver can return zeros or noise, and no error."""

    ids: Sequence[int]
    expected: Outputs

    @classmethod
    def from_cpu(cls) -> Self:
        ids = load_tokenizer().encode("下周去成都出差，住在姐姐家").ids
        return cls(ids, on_cpu([ids])[0])

    def matches(self, outputs: Outputs) -> bool:
        return all(
            np.abs(got[: len(expected)] - expected).max() <= _TOLERANCE
            for got, expected in zip(outputs, self.expected, strict=True)
        )


class Gpu:
    """It has run the model rightly once by the time it is made. For one thread at a time."""

    def __init__(self, adapter: Adapter, canary: Canary) -> None:
        self.adapter = adapter
        self.canary = canary
        self._worker = Worker(adapter)
        try:
            self._worker.load()
            self._run([], 1, LENGTHS[0])
        except BaseException:
            self.close()
            raise

    def step(self, texts: Texts) -> list[Outputs]:
        batch = first_batch(texts, lambda length: _TOKENS // _bucket(length) - 1)
        length = _bucket(len(batch[-1]))
        return self._run(batch, min(1 << len(batch).bit_length(), _TOKENS // length), length)

    def prepare_for_drafts(self) -> None:
        for length in LENGTHS:
            self._run([], 2, length)

    def close(self) -> None:
        self._worker.close()

    def _run(self, batch: Texts, rows: int, length: int) -> list[Outputs]:
        outputs = self._worker.run(padded([*batch, *[self.canary.ids] * (rows - len(batch))], length))
        results = list(zip(*outputs, strict=True))
        if not all(np.isfinite(output).all() for output in outputs) or not self.canary.matches(results[-1]):
            raise GpuFailure("devices.wrong_numbers", name=self.adapter.name)
        return results[: len(batch)]


def _bucket(length: int) -> int:
    return next((each for each in LENGTHS if each >= length), length)
