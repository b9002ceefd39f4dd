# ruff: noqa: F811
from sansi.check import devices
from sansi.settings import Settings
from sansi.ui.device_watch import report_gpu_failures
from sansi.ui.settings.device import DeviceSection
from tests.check.devices.fakes import machine  # noqa: F401
from tests.ui.driving import choose, press, settle, shown


def test_the_settings_name_the_device_and_a_failure_is_shown(machine, open_window):
    devices.override("cpu")
    window = open_window()
    report_gpu_failures(window.workspace)
    press(window, "Settings")
    assert "In use: CPU." in shown(window)
    choose(window.findChild(DeviceSection).choice, "Graphics card (GPU)")
    settle(window)
    assert "In use: Test Card (WebGPU)." in shown(window)
    assert Settings.load().device == "gpu"
    machine.spoil = machine.crash
    assert window.workspace.checker().check("显卡坏了，电话13957104826").level == "warn"
    settle(window)
    assert shown(window).count("the CPU has taken over") == 2
