import io
import json
import sys

import pytest

from sansi.cli.main import main
from tests.pictures.samples import TICKET_FILE, blank, located, opened


@pytest.fixture
def terminal(monkeypatch):
    stdin = io.StringIO()
    stdin.isatty, stdin.read = lambda: True, lambda *_: pytest.fail("It waited for the terminal.")
    monkeypatch.setattr(sys, "stdin", stdin)


def test_a_picture_alone_warns_and_says_where(terminal, capsys):
    assert main(["check", "--picture", str(TICKET_FILE)]) == 1
    assert "Picture 1  “G1372”" in capsys.readouterr().out


def test_a_piped_draft_is_still_checked(monkeypatch, tmp_path):
    (path := tmp_path / "blank.png").write_bytes(blank())
    monkeypatch.setattr(sys, "stdin", io.StringIO("有事打我电话13957104826"))
    assert main(["check", "--picture", str(path)]) == 1
    assert main(["check", "你好", "--picture", str(path)]) == 0


def test_a_file_that_was_not_checked_exits_2(tmp_path, capsys):
    (path := tmp_path / "film.mp4").write_bytes(b"\0\0\0\x18ftypmp42")
    assert main(["check", "你好", "--picture", str(path), "--cover", str(tmp_path)]) == 2
    out = capsys.readouterr().out
    assert out.startswith("Not checked")
    assert "Nothing private" not in out
    assert list(tmp_path.iterdir()) == [path]


def test_copies_overwrite_nothing(tmp_path, capsys):
    (path := tmp_path / "照片.jpg").write_bytes(located())
    assert main(["check", "", "--json", "--cover", str(tmp_path), *["--picture", str(path)] * 2]) == 1
    copies = json.loads(capsys.readouterr().out)["copies"]
    names = "照片-covered.jpg", "照片-covered-2.jpg"
    assert [(copy["path"], copy["verdict"]["level"]) for copy in copies] == [
        (str(tmp_path / name), "clear") for name in names
    ]
    assert path.read_bytes() == located()
    assert not opened((tmp_path / names[0]).read_bytes()).getexif()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["", "--picture", "missing.jpg"], "missing.jpg"),
        (["", *["--picture", str(TICKET_FILE)] * 19], "at most 18"),
        (["", "--cover", "."], "needs a --picture"),
        (["--jsonl", "-", "--picture", str(TICKET_FILE)], "no pictures"),
    ],
)
def test_mistakes(capsys, arguments, said):
    assert main(["check", *arguments]) == 2
    assert said in capsys.readouterr().err
