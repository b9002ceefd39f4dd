"""Sends each batch to the GPU or the CPU. The CPU takes whatever the GPU is not ready for, or fails at."""

import atexit
import logging
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from threading import Lock, RLock, Timer
from typing import TYPE_CHECKING, Literal

from sansi.check.devices.batches import Outputs, Texts, in_batches, on_cpu
from sansi.check.devices.measurement import WORKS, GpuFailure, Measurement, Work, machine, time_posts
from sansi.i18n import tr

if TYPE_CHECKING:
    from sansi.check.devices.adapters import Adapter
    from sansi.check.devices.gpu import Gpu

Choice = Literal["auto", "cpu", "gpu"]

_DRAFT_TOKENS = 256
_POSTS_AT_ONCE, _POSTS_AT_ONCE_ON_GPU = 128, 256  # Enough to find texts of like length: padding costs time.
_FIRST_LOOK_SECONDS = 2  # After the first result: a short command is over by then.
_IDLE_SECONDS = 120

# Held while a background thread uses ONNX Runtime. Batches wait for it, so that the CPU is timed fairly; drafts do
# not. Python's exit waits too: a thread that comes back from ONNX Runtime after that aborts the process.
_in_background = RLock()
atexit.register(_in_background.acquire)


class Router:
    def __init__(self, choice: Choice, changed: Callable[[], object] = lambda: None, *, remembers: bool = True) -> None:
        self.choice = choice
        self.remembers = remembers
        self.failure: GpuFailure | None = None
        self.measurement: Measurement | None = None
        self._changed = changed
        self._new_failures: list[GpuFailure] = []
        self._settled = choice == "cpu"
        self._for_gpu: frozenset[Work] = frozenset()
        self._adapters: Sequence[Adapter] = ()  # Once settled, the one that works.
        self._gpu: Gpu | None = None
        self._gpu_lock = Lock()
        self._timer: Timer | None = None
        self._closed = False

    def run(self, texts: Texts) -> Iterator[Outputs]:
        """The outputs of each text. They come with the shortest first."""
        work: Work = "batch" if sum(map(len, texts)) > _DRAFT_TOKENS else "draft"
        return in_batches(partial(self._step, work), texts)

    @property
    def posts_at_once(self) -> int:
        """How many posts a long job should hand over at a time."""
        return _POSTS_AT_ONCE_ON_GPU if self._gpu and "batch" in self._for_gpu else _POSTS_AT_ONCE

    def device(self, work: Work) -> str:
        return self._adapters[0].name if work in self._for_gpu else "CPU"

    def describe(self) -> str:
        draft, batch = map(self.device, WORKS)
        if draft != batch:
            return tr("devices.shared", draft=draft, batch=batch)
        if self.failure:
            return str(self.failure)
        if self.choice == "cpu" or self._for_gpu:
            return tr("devices.runs_on", name=draft)
        if self.measurement:
            return tr("devices.slower", name=self.measurement.name)
        return tr("devices.no_gpu" if self._settled else "devices.not_yet")

    def take_new_failure(self) -> GpuFailure | None:
        """Each is given once, and one that an earlier run remembered not at all."""
        return self._new_failures.pop() if self._new_failures else None

    def settle(self, *, afresh: bool = False) -> None:
        """Decide now, and start the GPU if it has work. `afresh` measures again."""
        with self._gpu_lock:
            if afresh and self.choice == "auto":
                self._settled, self.failure = False, None
                self._stop_gpu()
            self._settle(afresh)

    def close(self) -> None:
        self._closed = True
        if self.choice != "cpu":
            self._later(0, self._release)

    def _step(self, work: Work, texts: Texts) -> list[Outputs]:
        if results := self._on_gpu(work, texts):
            return results
        if work == "batch":
            with _in_background:
                pass
        results = on_cpu(texts)
        if self.choice == "auto" and not (self._timer and self._timer.is_alive()):
            if not self._settled:
                self._later(_FIRST_LOOK_SECONDS, self.settle)
            elif work in self._for_gpu and not self._gpu:
                self._later(0, self.settle)
        return results

    def _on_gpu(self, work: Work, texts: Texts) -> list[Outputs] | None:
        if not self._gpu_lock.acquire(blocking=False):
            return None
        try:
            if self.choice == "gpu":
                self._settle()
            if not self._gpu or work not in self._for_gpu:
                return None
            results = self._gpu.step(texts)
            self._release_when_idle()
            return results
        except GpuFailure as failure:
            self._fall_back(failure)
            return None
        except BaseException:  # Interrupted: the answer that is left in the pipe must not be taken for the next one.
            self._stop_gpu()
            raise
        finally:
            self._gpu_lock.release()

    def _settle(self, afresh: bool = False) -> None:
        if self._closed:
            return
        try:
            if not self._settled:
                self._decide(afresh)
                self._settled = True
                self._changed()
            if not self._for_gpu:
                self._stop_gpu()
            elif not self._gpu:
                self._start_gpu()
            if self._gpu and self.choice == "auto":
                if "draft" in self._for_gpu:
                    self._gpu.prepare_for_drafts()
                self._release_when_idle()
        except GpuFailure as failure:
            self._fall_back(failure)

    def _decide(self, afresh: bool) -> None:
        from sansi.check.devices import adapters

        with _in_background:
            found = [each for each in adapters.find_adapters() if each.hardware or self.choice == "gpu"]
        self._adapters = found
        if self.choice == "gpu":
            self._start_gpu()
            self._for_gpu = frozenset(WORKS)
        elif found:
            this = machine(found)
            self.measurement = measured = (None if afresh else Measurement.load(this)) or self._measure(this)
            self.failure = measured.error
            self._adapters = [each for each in found if each.provider == measured.provider] or found
            self._for_gpu = measured.favours_gpu()

    def _measure(self, this: str) -> Measurement:
        try:
            gpu = self._start_gpu()
            on_gpu = time_posts(gpu.step, gpu.canary.ids)
            with _in_background:
                cpu = time_posts(on_cpu, gpu.canary.ids)
            measured = Measurement(this, gpu.adapter.provider, gpu.adapter.name, cpu, on_gpu)
        except GpuFailure as failure:
            self._fall_back(failure)
            measured = Measurement(this, name=str(failure.values["name"]), failure=failure.key)
        if self.remembers:
            measured.save()
        return measured

    def _start_gpu(self) -> "Gpu":
        from sansi.check.devices.gpu import Canary, Gpu

        failures = []
        with _in_background:
            canary = Canary.from_cpu()
        for adapter in self._adapters:
            try:
                self._gpu = Gpu(adapter, canary)
            except GpuFailure as failure:
                failures.append(failure)
            else:
                self._adapters = [adapter]
                return self._gpu
        raise failures[0] if failures else GpuFailure("devices.no_gpu")

    def _fall_back(self, failure: GpuFailure) -> None:
        self._for_gpu, self._settled = frozenset(), True
        self.failure = failure
        self._new_failures.append(failure)
        self._stop_gpu()
        logging.getLogger("sansi").warning("sansi: %s", failure)  # To standard error, unless logging is set up.
        self._changed()

    def _release_when_idle(self) -> None:
        if self.choice == "auto":
            self._later(_IDLE_SECONDS, self._release)

    def _release(self) -> None:
        with self._gpu_lock:
            self._stop_gpu()

    def _stop_gpu(self) -> None:
        if gpu := self._gpu:
            self._gpu = None
            gpu.close()

    def _later(self, seconds: float, action: Callable[[], None]) -> None:
        timer = Timer(seconds, action)
        timer.daemon = True
        earlier, self._timer = self._timer, timer
        if earlier:
            earlier.cancel()
        timer.start()
