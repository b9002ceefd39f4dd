"""The real process, with the CPU's provider in a GPU's place."""

import signal
from types import SimpleNamespace

import pytest

from sansi.check import runtime
from sansi.check.devices import adapters, worker
from sansi.check.devices.adapters import Adapter
from sansi.check.devices.gpu import Canary, Gpu
from sansi.check.devices.measurement import GpuFailure

STAND_IN = Adapter(runtime.CPU, "Test Card")


def test_the_portable_graph_runs_in_a_worker_whose_death_is_a_failure():
    canary = Canary.from_cpu()
    gpu = Gpu(STAND_IN, canary)
    try:
        assert canary.matches(*gpu.step([canary.ids]))
        gpu._worker._process.send_signal(signal.SIGTERM)
        with pytest.raises(GpuFailure, match="stopped working"):
            gpu.step([canary.ids])
    finally:
        gpu.close()


def test_a_worker_that_does_not_answer_is_ended(monkeypatch):
    monkeypatch.setattr(worker, "_PATIENCE_SECONDS", 0)
    with pytest.raises(GpuFailure, match="stopped answering"):
        Gpu(STAND_IN, Canary.from_cpu())


def test_a_provider_that_leaves_the_work_to_the_cpu_is_found_out():
    with pytest.raises(GpuFailure, match="cannot run this model"):
        Gpu(Adapter("AzureExecutionProvider", "Test Card"), Canary.from_cpu())


@pytest.mark.parametrize(
    ("kind", "vendor_id", "metadata", "name"),
    [
        ("GPU", 0x10DE, {"Description": "NVIDIA GeForce RTX 4060"}, "NVIDIA GeForce RTX 4060 (WebGPU)"),
        ("GPU", 0x1002, {}, "AMD GPU (WebGPU)"),
        (
            "GPU",
            0x1414,
            {"Description": "Microsoft Basic Render Driver"},
            "a software adapter, not a real GPU (WebGPU)",
        ),
        ("CPU", 0x8086, {}, "a software adapter, not a real GPU (WebGPU)"),
    ],
)
def test_adapters_are_named_for_what_they_are(monkeypatch, kind, vendor_id, metadata, name):
    device = SimpleNamespace(type=SimpleNamespace(name=kind), vendor_id=vendor_id, vendor="", metadata=metadata)
    monkeypatch.setattr(runtime, "web_gpu_devices", lambda: [SimpleNamespace(device=device)])
    monkeypatch.setattr(runtime, "built_in_providers", lambda: [runtime.CORE_ML, runtime.CUDA, runtime.CPU])
    assert [each.name for each in adapters.find_adapters()] == ["NVIDIA GPU (CUDA)", name, "Apple GPU (CoreML)"]
