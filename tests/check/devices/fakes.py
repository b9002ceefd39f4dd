"""A GPU for machines that have none: the CPU's graph behind the worker's interface, with faults to order."""

import pytest

from sansi.check import devices
from sansi.check.devices import adapters, batches, gpu, router
from sansi.check.devices.adapters import Adapter
from sansi.check.devices.measurement import GpuFailure

CARD = Adapter("WebGpuExecutionProvider", "Test Card")


class FakeMachine:
    def __init__(self):
        self.adapters = [CARD]
        self.refusing = set()  # Providers that do not take the graph.
        self.spoil = lambda outputs: outputs
        self.gpu_seconds = {"draft": 2.0, "batch": 0.1}  # The CPU takes 1.
        self.shapes, self.running, self.timers = [], [], []
        self.measurements = self.looks = 0

    def find_adapters(self):
        self.looks += 1
        return self.adapters

    def time_posts(self, step, sample):
        self.measurements += step is not batches.on_cpu
        return {"draft": 1.0, "batch": 1.0} if step is batches.on_cpu else self.gpu_seconds

    def let_time_pass(self):
        for timer in self.timers[:]:
            self.timers.remove(timer)
            timer.action()

    def crash(self, outputs):
        raise GpuFailure("devices.stopped", name=CARD.name)


@pytest.fixture
def machine(monkeypatch):
    fake = FakeMachine()

    class Worker:
        def __init__(self, adapter):
            self.adapter = adapter
            fake.running.append(self)

        def load(self):
            if self.adapter.provider in fake.refusing:
                raise GpuFailure("devices.not_placed", name=self.adapter.name)

        def run(self, ids):
            fake.shapes.append(ids.shape)
            return fake.spoil(batches._cpu_graph().run(ids=ids))

        def close(self):
            fake.running.remove(self)

    class Timer:
        def __init__(self, seconds, action):
            self.action = action

        def start(self):
            fake.timers.append(self)

        def is_alive(self):
            return self in fake.timers

        def cancel(self):
            fake.timers[:] = [timer for timer in fake.timers if timer is not self]

    monkeypatch.setattr(adapters, "find_adapters", fake.find_adapters)
    monkeypatch.setattr(gpu, "Worker", Worker)
    monkeypatch.setattr(gpu, "LENGTHS", (16, 32))
    monkeypatch.setattr(gpu, "_TOKENS", 128)
    monkeypatch.setattr(router, "_DRAFT_TOKENS", 32)
    monkeypatch.setattr(router, "Timer", Timer)
    monkeypatch.setattr(router, "time_posts", fake.time_posts)
    devices.current().close()
    fake.timers.clear()
    monkeypatch.setattr(devices, "_override", None)
    monkeypatch.setattr(devices, "_setting", "auto")
    monkeypatch.setattr(devices, "_router", router.Router("auto", devices._tell_listeners))
    return fake
