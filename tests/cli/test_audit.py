import json
import os
import stat

import pytest

from sansi.account import Account, Friend, Profile
from sansi.cli.main import main
from tests.audit.fakes import post, reader, timeline  # noqa: F401

FRIENDS = tuple(
    Friend(name=name, profile=Profile(education="示例大学"), posts=timeline(private, posts))
    for name, private, posts in (("[red]甲\x1b[2J", 8, 10), ("=乙", 1, 10), ("丙", 1, 2))
)
POSTS = post("翡翠华庭\x1b[2J，电话13957104826", 30, id="home"), post("出远门", id="trip"), *timeline(2, 8)


@pytest.fixture
def account(tmp_path):
    path = tmp_path / "账号.json"
    path.write_text(json.dumps(Account(name="小林", posts=POSTS, friends=FRIENDS).to_dict()))
    return path


@pytest.fixture
def run(account, capsys):
    def run_(*arguments, status=0):
        assert main([*map(str, arguments), "--account", str(account)]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run_


def test_audit_json(run, home):
    audit = json.loads(run("audit", "--json"))
    assert (audit["score"], audit["private_share"], len(audit["posts"])) == (2, 0.4, 10)
    assert [(each["id"], each["grade"], each["text"]) for each in audit["posts"][:2]] == [
        ("home", 7, POSTS[0].text),
        ("trip", 6, "出远门"),
    ]
    assert audit["posts"][1]["findings"][0]["text"] == "出远门"
    assert {each["kind"] for each in audit["exposures"]} == {"contact", "home", "empty_home", "school"}
    assert not home.exists()


def test_friends_json(run):
    circle = json.loads(run("friends", "--json"))
    assert [(each["score"], each["private_share"]) for each in circle["friends"]] == [(3, 0.8), (1, 0.1), (None, 0.5)]
    assert [(each["item"], each["value"], each["confidence"]) for each in circle["inferred"]] == [
        ("education", "示例大学", 1)
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_terminal_gets_no_identifier_and_no_control_character(run, monkeypatch, language):
    monkeypatch.setenv("SANSI_LANGUAGE", language)
    printed = run("audit") + run("friends") + run("audit", "--csv")
    assert ("翡翠华庭" in printed, "[red]甲" in printed) == (True, True)
    assert ("13957104826" in printed, "\x1b" in printed) == (False, False)


def test_filters_choose_the_posts_and_leave_the_score(run):
    audit = json.loads(run("audit", "--json", "--keywords", "远门", "华庭", "--category", "identifier"))
    assert ([each["id"] for each in audit["posts"]], audit["score"]) == (["home"], 2)
    assert "晴7" in run("audit", "--search", "晴7")


def test_names_by_score(run):
    assert run("friends", "--names", 1, 2) == "=乙\n"


@pytest.mark.parametrize("command", ["audit", "friends"])
def test_files_are_their_owners_alone_even_over_older_ones(run, tmp_path, command):
    table, report = tmp_path / "表.csv", tmp_path / "报告.html"
    table.touch(0o644)
    assert run(command, "--csv", table, "--html", report) == ""
    assert table.read_bytes().startswith(b"\xef\xbb\xbfid,")
    assert "<svg" in report.read_text("utf-8")
    assert os.name == "nt" or {stat.S_IMODE(path.stat().st_mode) for path in (table, report)} == {0o600}


def test_mistakes_get_a_message(run, account, tmp_path):
    assert "would be overwritten" in run("audit", "--csv", account, status=2)
    assert "could not be written" in run("audit", "--html", tmp_path / "none" / "a.html", status=2)
    assert "such as 2020" in run("audit", "--before", "soon", status=2)
    assert "standard output" in run("friends", "--csv", "--json", status=2)


def test_with_no_account_there_is_no_result(capsys):
    assert (main(["audit"]), main(["friends", "--json"]), capsys.readouterr().out) == (2, 2, "")
