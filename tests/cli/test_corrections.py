import io
import json

import pytest

from sansi.cli.main import main

ILL = "我确诊了糖尿病，下周住院"


@pytest.fixture
def sansi(keyring, capsys):
    def run(*arguments):
        status = main(arguments)
        return status, "".join(capsys.readouterr())

    return run


def test_correct_list_and_take_back(sansi):
    assert sansi("check", ILL)[0] == 1
    assert "Clear" in sansi("corrections", "add", ILL, "--fine")[1]
    status, shown = sansi("check", ILL)
    assert (status, "your own corrections" in shown) == (0, True)
    assert ILL in sansi("corrections")[1]
    (listed,) = json.loads(sansi("corrections", "--json")[1])["corrections"]
    assert sansi("corrections", "take-back", "zz")[0] == 2
    assert sansi("corrections", "take-back", listed["id"][:6])[0] == 0
    assert sansi("check", ILL)[0] == 1


def test_reset(sansi):
    sansi("corrections", "add", "今天的云真好看", "--grade", "6")
    assert sansi("check", "今天的云真好看")[0] == 1
    sansi("corrections", "reset")
    assert sansi("check", "今天的云真好看")[0] == 0


def test_a_phone_number_cannot_be_called_fine(sansi):
    status, shown = sansi("corrections", "add", "有事打我电话13957104826", "--fine")
    assert (status, "never learns" in shown) == (2, True)


def test_the_settings(sansi, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("团子\n"))
    sansi("corrections", "watch")
    sansi("corrections", "public", "杭州")
    sansi("corrections", "sensitivity", "medical", "note")
    listed = json.loads(sansi("corrections", "--json")[1])
    assert (listed["watched"], listed["public"], listed["sensitivity"]) == (["团子"], ["杭州"], {"medical": "note"})
    assert sansi("check", "今天的云真好看，像團子")[0] == 1
    assert [sansi("corrections", "watch", "团子", "--remove")[0] for _ in range(2)] == [0, 2]
