import io
import json

import pytest

from sansi.cli import opening
from sansi.cli.main import main
from tests.sources.archives import samples


@pytest.fixture
def sansi(capsys, monkeypatch):
    def run(*arguments, answer=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run


@pytest.fixture
def backup(tmp_path):
    path = tmp_path / "backup.jsonl"
    path.write_text(samples.nghuyong_jsonl() + "{cut off", encoding="utf-8")
    return path


def test_import_export_and_forget(sansi, backup, keyring, home, monkeypatch):
    monkeypatch.setattr("sansi.service.encoding.read_posts", lambda posts: pytest.fail("waited for the model"))
    status, out, err = sansi("import", backup)
    assert status == 0 and "3 new" in out and "backup.jsonl, line 4: it is not valid JSON" in err
    assert json.loads(sansi("import", backup, "--json")[1])["accounts"][0]["added"] == 0
    assert [post["text"] for post in json.loads(sansi("export")[1])["posts"]] == [post.text for post in samples.POSTS]
    assert sansi("forget")[0] == sansi("forget", answer="n\n")[0] == 2 and keyring.secrets
    (home / "settings.json").write_text("broken")
    assert (sansi("forget", answer="y\n")[0], list(home.iterdir()), keyring.secrets) == (0, [], {})
    assert sansi("export")[0] == 2


def test_a_wrong_file_makes_no_store(sansi, tmp_path, keyring, home):
    status, _, err = sansi("import", tmp_path / "missing.csv")
    assert status == 2 and "missing.csv" in err and not home.exists()


def test_accounts(sansi, backup, keyring):
    assert "tags: 猫, 跑步" in sansi("accounts", "profile", "--location", "杭州", "--tags", "猫", "跑步")[1]
    sansi("import", backup)
    backup.write_text(samples.sansi_json().replace(samples.USER, "7000000009"), encoding="utf-8")
    assert "sansi accounts use 7000000009" in sansi("import", backup)[1]
    assert (sansi("accounts", "use", "nobody")[0], sansi("accounts", "use", samples.NAME)[0]) == (2, 0)
    assert [(row["id"], row["current"]) for row in json.loads(sansi("accounts", "--json")[1])] == [
        (samples.USER, False),
        ("7000000009", True),
    ]
    sansi("accounts", "remove", "7000000009", "--yes")
    assert sansi("accounts")[1] == f"* {samples.USER}  posts: 3, friends: 0\n"
    assert json.loads(sansi("export")[1])["profile"]["location"] == "杭州"


def test_a_passphrase_is_asked_for_only_on_a_terminal(sansi, backup, monkeypatch):
    status, _, err = sansi("import", backup)
    assert status == 2 and "SANSI_PASSPHRASE" in err
    answers = iter(["one", "typo", "one", "one", "wrong", "one"])
    with monkeypatch.context() as terminal:
        terminal.setattr(opening, "on_terminal", lambda: True)
        terminal.setattr(opening, "getpass", lambda prompt: next(answers))
        assert (sansi("import", backup)[0], sansi("export")[0], list(answers)) == (0, 0, [])
    status, out, err = sansi("check", "今天天气不错")
    assert (status, out) == (2, "") and "locked" in err
