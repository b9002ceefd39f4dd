import json
import os
import shutil
import subprocess
import sys

import pytest

from sansi.bundled import MODELS, RESOURCES

DRAFT = "我的電話是13957104826😀𠮷"


def python(*arguments, given=None, **variables):
    return subprocess.run([sys.executable, *arguments], input=given, capture_output=True, env=os.environ | variables)


def test_every_model_loads_from_a_chinese_path(tmp_path):
    import opencc

    site = tmp_path / "用户 张三" / "三思"
    folders = {"sansi_models": MODELS, "sansi_resources": RESOURCES, "opencc": opencc.__path__[0]}
    for name, folder in folders.items():
        shutil.copytree(folder, site / name, ignore=shutil.ignore_patterns("training", "bin", "lib*", "include"))
    script = f"""
import {", ".join(folders)}
from sansi import Account, Checker
from sansi.check.fusion import Fusion
assert all("张三" in module.__file__ for module in ({", ".join(folders)}))
checker, draft = Checker(), {DRAFT!a}
assert Fusion() and checker.screen(draft).flagged and checker.check(draft).level == "warn"
"""
    done = python("-c", script, PYTHONPATH=str(site))
    assert done.returncode == 0, done.stderr


@pytest.fixture
def gbk_console(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "gbk")
    monkeypatch.setenv("SANSI_LANGUAGE", "zh")


def test_a_verdict_is_readable_on_a_gbk_console(gbk_console):
    done = python("-m", "sansi", "check", DRAFT)
    assert (done.returncode, done.stderr) == (1, b"")
    assert "我的電話是13957104826" in done.stdout.decode("gbk")


def test_a_draft_is_read_in_gbk_and_json_stays_utf8(gbk_console):
    done = python("-m", "sansi", "check", "--json", given="电话一三九五七一零四八二六".encode("gbk"))
    assert "一三九五七一零四八二六" in [each["text"] for each in json.loads(done.stdout.decode())["findings"]]


def test_an_error_is_readable_on_a_gbk_console(gbk_console):
    done = python("-m", "sansi", "import", "没有😀.json")
    assert done.returncode == 2
    assert "没有" in done.stderr.decode("gbk")
