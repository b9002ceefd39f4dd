"""The process that holds the GPU. A driver that crashes or hangs takes only this one with it."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from threading import TIMEOUT_MAX, Event, Timer
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sansi.check import model_files
from sansi.check.devices.adapters import Adapter
from sansi.check.devices.measurement import GpuFailure
from sansi.check.reading import Floats
from sansi.check.runtime import Graph

_PATIENCE_SECONDS = 30  # A first run compiles shaders.


class Worker:
    """Whatever goes wrong is a `GpuFailure`, after which it must be closed."""

    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, adapter.provider],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl+C is not the GPU's failure. The worker ends when its input does.
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError:
            raise GpuFailure("devices.not_started", name=adapter.name) from None

    def load(self) -> None:
        if not self._ask(model_files.ENCODE, "devices.not_started"):
            raise GpuFailure("devices.not_placed", name=self._adapter.name)

    def run(self, ids: NDArray[np.int32]) -> list[Floats]:
        outputs: list[Floats] = self._ask(ids, "devices.stopped")
        return outputs

    def close(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()

    def _ask(self, question: object, failure: str) -> Any:
        assert self._process.stdin and self._process.stdout
        hung = Event()

        def give_up() -> None:
            hung.set()
            self._process.kill()

        watch = Timer(_PATIENCE_SECONDS if self._adapter.hardware else TIMEOUT_MAX, give_up)
        watch.daemon = True
        watch.start()
        try:
            pickle.dump(question, self._process.stdin, pickle.HIGHEST_PROTOCOL)
            self._process.stdin.flush()
            return pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise GpuFailure("devices.hung" if hung.is_set() else failure, name=self._adapter.name) from None
        finally:
            watch.cancel()


def _serve(provider: str) -> None:
    with open(0, "rb") as questions, os.fdopen(os.dup(1), "wb") as answers, suppress(Exception):
        os.dup2(2, 1)  # Drivers print.
        graph = Graph(pickle.load(questions), threads=1, provider=provider)
        answer: object = graph.is_placed()
        while True:
            pickle.dump(answer, answers, pickle.HIGHEST_PROTOCOL)
            answers.flush()
            answer = graph.run(ids=pickle.load(questions))
    os._exit(0)  # Drivers also crash as they unload.


if __name__ == "__main__":
    _serve(sys.argv[1])
