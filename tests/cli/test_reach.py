import json
from dataclasses import replace

import pytest

from sansi.account import Friend
from sansi.cli.main import main
from tests.reach.accounts import DRAFT, FAMILY, three_circles


@pytest.fixture
def account_file(tmp_path):
    account = three_circles()
    odd = Friend(name="[red]\x1b[2J怪", follows=("妈妈",))
    path = tmp_path / "account.json"
    path.write_text(json.dumps(replace(account, friends=(*account.friends, odd)).to_dict()), encoding="utf-8")
    return str(path)


@pytest.fixture
def reach(capsys):
    def run(*arguments):
        capsys.readouterr()
        return main(["reach", *arguments]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(("language", "estimate"), [("en", "an estimate from partial data"), ("zh", "不完整的数据")])
def test_it_reads_well_and_never_says_safe(reach, account_file, monkeypatch, language, estimate):
    monkeypatch.setenv("SANSI_LANGUAGE", language)
    status, out, _ = reach(DRAFT, "--account", account_file, "--keep-from", "妈妈，大老板", "--people")
    assert status == 0
    assert all(part in out for part in (estimate, "→ 妈妈", "[red] [2J怪"))
    assert not any(part in out.lower() for part in ("safe", "安全", "\x1b"))


@pytest.mark.parametrize("tolerance", ["2%", "2", "0.02"])
def test_json(reach, account_file, tolerance):
    _, out, _ = reach(DRAFT, "--account", account_file, "--keep-from", "妈妈", "--tolerance", tolerance, "--json")
    result = json.loads(out)
    assert list(result["audiences"]) == ["public", "followers", "friends", "list"]
    assert result["protected"][0]["chance"]["list"] <= result["tolerance"] == 0.02
    assert not set(FAMILY) & set(result["list"]["members"])
    assert {"name": "爸爸", "through": [], "to": "妈妈", "assumed": False}.items() <= next(
        each for each in result["list"]["left_out"] if each["name"] == "爸爸"
    ).items()


def test_a_list_above_the_tolerance_exits_1_and_is_not_printed_for_copying(reach, account_file):
    asked = DRAFT, "--account", account_file, "--keep-from", "妈妈", "--members"
    assert reach(*asked, "--list", "Amy,阿兰")[:2] == (0, "阿兰\nAmy\n")
    assert reach(*asked, "--list", "爸爸,姨妈,表姐")[:2] == (1, "")
    status, out, error = reach(*asked, "--tolerance", "0")
    assert (status, out) == (1, "")
    assert "No list stays within 0%" in error


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--keep-from", "妈妈,经理"], "Did you mean 王经理"),
        (["--keep-from", ","], "no friend or community"),
        (["--keep-from", "妈妈", "--tolerance", "some"], "tolerance must be"),
        (["--keep-from", "妈妈", "--tolerance", "100"], "tolerance must be"),
        (["--keep-from", "妈妈", "--remember"], "only for a stored account"),
        (["--name", "c1"], "WHO=NAME"),
        (["--members"], "needs --keep-from"),
    ],
)
def test_errors(reach, account_file, arguments, message):
    status, out, error = reach(DRAFT, "--account", account_file, *arguments)
    assert (status, out) == (2, "")
    assert message in error


def test_naming_and_remembering(reach, account_file, keyring):
    assert main(["import", account_file]) == 0
    _, out, _ = reach("--communities", "--json")
    (work,) = [each["id"] for each in json.loads(out) if each["centre"] == "王经理"]
    assert "同事 (5; central: 王经理)" in reach("--name", f"{work}=同事")[1]
    assert reach(DRAFT, "--keep-from", "同事", "--tolerance", "3", "--remember", "--category", "identifier")[0] == 0
    assert "tolerance 3%" in reach("--remembered")[1]

    def protected(*arguments):
        return len(json.loads(reach(*arguments, "--json")[1])["protected"])

    with_number = "有事打我手机 13912047586"
    assert protected(with_number) == 5
    assert protected(with_number, "--keep-from", "妈妈") == 6
    assert protected(with_number, "--ignore-remembered") == protected(DRAFT, "--category", "medical") == 0
    assert "No choice" in reach("--forget", "identifier")[1]


def test_help(reach, capsys):
    with pytest.raises(SystemExit):
        reach("--help")
    assert "5%" in capsys.readouterr().out
