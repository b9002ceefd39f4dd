import io
import json
import sys

import pytest

from sansi.cli.main import main

PHONE = "有事打我电话13957104826"


def lines_of(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_a_warning_exits_1_and_says_why(capsys):
    assert main(["check", f"\x1b[31m{PHONE}"]) == 1
    out = capsys.readouterr().out
    assert "grade 7" in out
    assert "“13957104826”" in out
    assert "\x1b" not in out


def test_a_clear_draft_exits_0_and_stores_nothing(capsys, home):
    assert main(["check", "今天的云真好看", "--json"]) == 0
    assert lines_of(capsys)[0]["level"] == "clear"
    assert not home.exists()


@pytest.mark.parametrize(
    ("data", "status"), [(PHONE.encode(), 1), (PHONE.encode("gbk"), 2), (b"a" * 60_000, 2)], ids=range(3)
)
def test_standard_input(monkeypatch, data, status):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8", "surrogateescape"))
    assert main(["check"]) == status


def test_json_is_utf8_on_a_gbk_console(monkeypatch):
    out = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(out, "gbk"))
    main(["check", f"🎉{PHONE}", "--json"])
    assert json.loads(out.getvalue().decode())["grade"] == 7


def test_lines_keep_their_order_and_bad_ones_are_named(tmp_path, capsys):
    path = tmp_path / "草稿.jsonl"
    good = json.dumps({"text": PHONE, "account": {}})
    bad = ["{oops", '{"text": 5}', '{"text": "早", "account": {"posts": [{"time": "soon"}]}}', "null", "[" * 100_000]
    path.write_text("\r\n".join([f"\ufeff{good}", "", *bad, '{"text": "早安"}']), encoding="utf-8")
    assert main(["check", "--jsonl", str(path)]) == 2
    first, *errors, last = lines_of(capsys)
    assert (first["grade"], first["coverage"], last["level"], last["coverage"]) == (
        7,
        "complete",
        "clear",
        "draft_only",
    )
    assert [error["line"] for error in errors] == [3, 4, 5, 6, 7]
    assert errors[2]["error"].startswith("account.posts[0].time")


def test_lines_exit_0_even_with_a_warning(tmp_path):
    path = tmp_path / "drafts.jsonl"
    path.write_text(json.dumps({"text": PHONE}))
    assert main(["check", "--jsonl", str(path)]) == 0


@pytest.mark.parametrize(
    ("content", "named"), [('{"posts": [{"text": 1}]}', "posts[0].text"), ('{\n"posts": [', "line 2")]
)
def test_a_bad_account_file_is_an_error_and_no_verdict(tmp_path, capsys, content, named):
    path = tmp_path / "account.json"
    path.write_text(content)
    assert main(["check", "早安", "--account", str(path)]) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert named in err


@pytest.mark.parametrize("option", [["--place", "阳光海岸小区"], ["--time", "2026-01-01"], ["--audience", "friends"]])
def test_an_option_that_lines_would_not_be_checked_with_is_refused(capsys, option):
    assert main(["check", "--jsonl", "-", *option]) == 2
    assert "in each line" in capsys.readouterr().err
