import os
import subprocess
import sys

import pytest

from sansi.errors import SansiError
from sansi.ui import linux

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it is about Linux")


@pytest.fixture
def environment(monkeypatch):
    monkeypatch.setattr(os, "environ", environment := {"DISPLAY": ":0", "SANSI_LANGUAGE": "en"})
    monkeypatch.setattr(linux, "_loads", lambda name: True)
    return environment


@pytest.mark.parametrize(
    ("manager", "line"),
    [
        ("apt", "sudo apt install libegl1 libxcb-cursor0"),
        ("dnf", "sudo dnf install libglvnd-egl xcb-util-cursor"),
        ("pacman", "sudo pacman -S libglvnd xcb-util-cursor"),
    ],
)
def test_missing_libraries_are_named_with_their_install_line(environment, monkeypatch, manager, line):
    monkeypatch.setattr(linux, "_loads", lambda name: name not in ("libEGL.so.1", "libxcb-cursor.so.0"))
    monkeypatch.setattr(linux.shutil, "which", lambda name: name == manager)
    with pytest.raises(SansiError, match=line):
        linux.prepare()


def test_with_no_desktop_it_points_to_the_terminal(environment):
    del environment["DISPLAY"]
    with pytest.raises(SansiError, match="sansi check"):
        linux.prepare()


def test_fcitx_is_reached_through_ibus(environment):
    environment["QT_IM_MODULE"] = "fcitx"
    linux.prepare()
    assert environment["QT_IM_MODULE"] == "ibus"


def test_a_display_that_qt_cannot_use_ends_in_a_message_and_not_a_crash():
    ended = subprocess.run(
        [sys.executable, "-m", "sansi"],
        env=os.environ | {"QT_QPA_PLATFORM": "no-such-platform"},
        capture_output=True,
        text=True,
    )
    assert ended.returncode == 2
    assert "The window needs a desktop" in ended.stderr
