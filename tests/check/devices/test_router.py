# ruff: noqa: F811
from functools import cache

import numpy as np
import pytest

from sansi.check import devices
from sansi.check.devices import measurement
from sansi.check.devices.adapters import Adapter
from sansi.check.devices.batches import in_batches, on_cpu
from sansi.check.devices.measurement import measurement_file, time_posts
from sansi.check.devices.router import Router
from sansi.check.encoder import load_tokenizer
from tests.check.devices.fakes import CARD, machine  # noqa: F401

BATCH = sorted((each.ids for each in load_tokenizer().encode_batch(["病了", "我住六楼", "好" * 5, "远" * 20])), key=len)
DRAFT = BATCH[:1]


@cache
def expected():
    return [outputs[1] for outputs in in_batches(on_cpu, BATCH)]


def run(router, texts):
    np.testing.assert_allclose([outputs[1] for outputs in router.run(texts)], expected()[: len(texts)], atol=0.2)


def test_auto_answers_first_and_measures_later(machine):
    router = Router("auto")
    run(router, DRAFT)
    assert not machine.looks
    assert router.device("batch") == "CPU"
    machine.let_time_pass()
    assert router.describe() == "In use: CPU for drafts, Test Card (WebGPU) for many posts at once."
    machine.shapes.clear()
    run(router, DRAFT)
    assert not machine.shapes
    run(router, BATCH)
    assert machine.shapes == [(4, 16), (2, 32)]
    assert router.posts_at_once > Router("cpu").posts_at_once


def test_a_measurement_holds_for_one_machine_and_model(machine, monkeypatch):
    for _ in range(2):
        Router("auto").settle()
    assert machine.measurements == 1
    machine.adapters = [CARD._replace(hardware="New Card")]
    Router("auto").settle()
    monkeypatch.setattr(measurement, "model_version", lambda: "next")
    Router("auto").settle()
    assert machine.measurements == 3


@pytest.mark.parametrize("damage", [("{", ""), ('"batch"', '"other"'), ('"failure": ""', '"failure": "no.such"')])
def test_a_damaged_measurement_is_made_again(machine, damage):
    Router("auto").settle()
    measurement_file().write_text(measurement_file().read_text().replace(*damage))
    Router("auto").settle()
    assert machine.measurements == 2


def test_a_gpu_that_is_no_faster_is_let_go(machine):
    machine.gpu_seconds = {"draft": 3.0, "batch": 0.95}
    router = Router("auto")
    router.settle()
    assert not machine.running
    assert router.describe() == "In use: CPU. Test Card (WebGPU) was measured, and is no faster."


def test_an_idle_gpu_is_let_go_and_comes_back_for_work(machine):
    router = Router("auto")
    router.settle()
    machine.let_time_pass()
    run(router, BATCH)
    assert not machine.running
    machine.let_time_pass()
    assert machine.running
    assert machine.measurements == 1


@pytest.mark.parametrize("found", [[], [CARD._replace(hardware="")]])
def test_auto_does_nothing_without_real_hardware(machine, home, found):
    machine.adapters = found
    router = Router("auto")
    router.settle()
    run(router, DRAFT)
    assert router.describe() == "In use: CPU. No GPU was found."
    assert not machine.shapes and not machine.timers and not home.exists()


def test_cpu_never_looks_for_a_gpu(machine):
    router = Router("cpu")
    run(router, DRAFT)
    router.settle(afresh=True)
    assert not machine.looks and not machine.timers


def test_gpu_takes_the_first_adapter_that_really_runs_the_model(machine):
    machine.adapters = [Adapter("CUDAExecutionProvider", "NVIDIA GPU"), CARD._replace(hardware="")]
    machine.refusing = {"CUDAExecutionProvider"}
    router = Router("gpu")
    run(router, DRAFT)
    assert router.describe() == "In use: a software adapter, not a real GPU (WebGPU)."
    assert machine.shapes[-1] == (2, 16)
    assert len(machine.running) == 1


def one_nan(outputs):
    outputs[0][0, 0] = np.nan
    return outputs


@pytest.mark.parametrize("fault", ["crash", "nan", "zeros", "shifted"])
def test_a_failure_in_mid_batch_loses_nothing_and_is_told_once(machine, caplog, fault):
    spoil = {
        "crash": machine.crash,
        "nan": one_nan,
        "zeros": lambda outputs: [0 * output for output in outputs],
        "shifted": lambda outputs: [outputs[0], outputs[1] + 1, *outputs[2:]],
    }[fault]
    machine.spoil = lambda outputs: spoil(outputs) if machine.shapes[-1] == (2, 32) else outputs
    router = Router("gpu")
    run(router, BATCH)
    run(router, DRAFT)
    assert machine.shapes[-2:] == [(4, 16), (2, 32)]
    assert not machine.running
    assert router.device("draft") == router.device("batch") == "CPU"
    assert "the CPU has taken over" in router.describe()
    assert caplog.messages == [f"sansi: {router.describe()}"]


def test_auto_remembers_a_gpu_that_failed_until_it_is_measured_afresh(machine):
    machine.refusing = {CARD.provider}
    first, second = Router("auto"), Router("auto")
    first.settle()
    machine.refusing = set()
    second.settle()
    assert first.describe() == second.describe() == "Test Card (WebGPU) cannot run this model, so the CPU does."
    assert first.take_new_failure() and not second.take_new_failure()
    second.settle(afresh=True)
    assert (second.failure, second.device("batch")) == (None, CARD.name)


def test_a_draft_does_not_wait_for_a_busy_gpu(machine):
    router = Router("gpu")
    router.settle()
    machine.spoil = lambda outputs: run(router, DRAFT) or outputs
    run(router, DRAFT)
    assert machine.shapes == [(1, 16), (2, 16)]


def test_another_choice_lets_the_gpu_go(machine):
    devices.choose("gpu")
    devices.current().settle()
    devices.choose("cpu")
    machine.let_time_pass()
    assert not machine.running


def test_times_are_by_the_post_and_leave_out_a_slow_first_run(monkeypatch):
    clock = [0]

    def step(texts):
        clock[0] += 8 if clock[0] else 1000
        return texts[:4]

    monkeypatch.setattr(measurement, "perf_counter", lambda: clock[0])
    assert time_posts(step, [1, 2]) == {"draft": 8, "batch": 2}
