# ruff: noqa: F811
import json

import pytest

from sansi.check import devices
from sansi.check.devices.measurement import measurement_file
from sansi.cli.main import main
from sansi.service.service import Service
from sansi.settings import Settings
from tests.check.devices.fakes import machine  # noqa: F401


@pytest.mark.parametrize(
    "arguments", [["--device", "gpu", "check", "排在前头"], ["check", "排在后头", "--device", "GPU"]]
)
def test_the_option_goes_before_the_setting(machine, arguments):
    Settings(device="cpu").save()
    assert main(arguments) == 0
    assert len(machine.shapes) > 1


def test_a_check_goes_on_without_the_gpu_that_was_asked_for(machine, capsys, caplog):
    machine.adapters = []
    Settings(device="gpu").save()
    assert main(["check", "--json", "没有显卡，我的电话是13957104826"]) == 1
    assert json.loads(capsys.readouterr().out)["level"] == "warn"
    assert caplog.messages == ["sansi: In use: CPU. No GPU was found."]


def test_doctor_measures_and_forget_erases_that(machine, capsys):
    assert main(["doctor", "--offline"]) == 0
    report = capsys.readouterr().out
    assert "Test Card (WebGPU) for many posts" in report
    assert "a post in a batch: CPU 1000.0 ms, GPU 100.0 ms" in report
    assert measurement_file().exists()
    main(["forget", "--yes"])
    assert not measurement_file().exists()


def test_doctor_marks_a_gpu_that_fails(machine, capsys):
    machine.spoil = machine.crash
    assert main(["doctor", "--offline"]) == 1
    assert "! Test Card (WebGPU) stopped working" in capsys.readouterr().out


def test_the_demo_stores_no_measurement(machine, home):
    with Service.demo():
        devices.current().settle()
    assert machine.measurements == 1
    assert not home.exists()


def test_without_the_made_up_machine_the_tests_stay_on_the_cpu():
    Settings(device="gpu").save()
    with Service.open():
        assert devices.current().choice == "cpu"
