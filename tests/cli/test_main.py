import json

import pytest

from sansi.account import Account, Profile
from sansi.cli.main import main
from sansi.settings import Settings, settings_file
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


def help_text(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])
    return capsys.readouterr().out


def test_the_saved_language_holds_for_the_help(capsys):
    Settings(language="zh").save()
    assert "三思而后发" in help_text(capsys)


def test_the_saved_language_holds_for_an_early_error(capsys):
    Settings(language="zh").save()
    assert main(["--demo", "export"]) == 2
    assert "真实数据" in capsys.readouterr().err


@pytest.mark.parametrize("damage", ["{", "[]", '{"language": 3}'])
def test_damaged_settings_stop_neither_the_help_nor_forgetting(capsys, damage):
    Settings().save()
    settings_file().write_text(damage)
    assert "Think before you post" in help_text(capsys)
    assert (main(["forget", "--yes"]), settings_file().exists()) == (0, False)
