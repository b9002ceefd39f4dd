"""How fast the CPU and the GPU are at each kind of work, and the file in which that is remembered."""

import json
import os
import platform
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from itertools import cycle, islice
from pathlib import Path
from time import perf_counter
from typing import Literal, Self

from sansi.check.devices.batches import Step
from sansi.check.model_files import model_version
from sansi.errors import SansiError
from sansi.settings import home

Work = Literal["draft", "batch"]
WORKS: tuple[Work, ...] = ("draft", "batch")

_POST_TOKENS = 48
_TEXTS_AND_RUNS: dict[Work, tuple[int, int]] = {"draft": (1, 5), "batch": (256, 3)}
_CLEARLY_LESS = 0.8  # A GPU costs memory and a process: a tie goes to the CPU.


class GpuFailure(SansiError):
    """Its one value is the `name` of the device."""


def measurement_file() -> Path:
    return home() / "devices.json"


def time_posts(step: Step, sample: Sequence[int]) -> dict[Work, float]:
    """Seconds a post, at best: the first run of a shape is slow, and so is one that shares the machine."""
    post = list(islice(cycle(sample), _POST_TOKENS))

    def time(count: int) -> float:
        start = perf_counter()
        done = len(step([post] * count))
        return (perf_counter() - start) / done

    return {work: min(time(count) for _ in range(runs)) for work, (count, runs) in _TEXTS_AND_RUNS.items()}


def machine(adapters: object) -> str:
    """What a measurement holds for. A home folder can be moved to another machine."""
    from sansi.check.runtime import VERSION

    return f"{model_version()} {VERSION} {platform.machine()} {platform.processor()} {os.cpu_count()} {adapters}"


@dataclass(frozen=True, slots=True)
class Measurement:
    machine: str
    provider: str = ""
    name: str = ""
    cpu: dict[Work, float] = field(default_factory=dict)
    gpu: dict[Work, float] = field(default_factory=dict)
    failure: str = ""  # The key of a `GpuFailure`, in place of the times.

    @property
    def error(self) -> GpuFailure | None:
        return GpuFailure(self.failure, name=self.name) if self.failure else None

    def favours_gpu(self) -> frozenset[Work]:
        return frozenset(work for work in WORKS if not self.failure and self.gpu[work] < _CLEARLY_LESS * self.cpu[work])

    @classmethod
    def load(cls, machine: str) -> Self | None:
        """None also for a file that is damaged: it is measured again."""
        with suppress(OSError, ValueError, TypeError, KeyError):
            saved = cls(**json.loads(measurement_file().read_bytes()))
            saved.favours_gpu()
            str(saved.error)
            if saved.machine == machine:
                return saved
        return None

    def save(self) -> None:
        with suppress(OSError):
            home().mkdir(mode=0o700, parents=True, exist_ok=True)
            measurement_file().write_text(json.dumps(asdict(self), indent=2), encoding="ascii")
