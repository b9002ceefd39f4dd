import json

import pytest

from sansi.account import Account, Profile
from sansi.cli.main import main
from sansi.store.store import Store


@pytest.fixture
def locked_store():
    Store.open_or_create("芝麻开门").close()


@pytest.mark.parametrize("command", [["forget", "--yes"], ["export"], ["accounts"], ["sync"]])
def test_the_demo_is_refused_by_commands_that_would_use_the_real_store(locked_store, capsys, command):
    assert main(["--demo", *command]) == 2
    assert "real data" in capsys.readouterr().err
    assert Store.exists()


def test_a_check_uses_the_demo_account_and_not_the_stored_one(locked_store, capsys, monkeypatch):
    monkeypatch.setattr("sansi.service.service.demo_account", lambda: Account(profile=Profile(location="杭州")))
    assert main(["--demo", "check", "--json", "今天的云真好看"]) == 0
    assert json.loads(capsys.readouterr().out)["coverage"] == "complete"
