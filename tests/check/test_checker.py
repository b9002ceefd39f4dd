import os
import subprocess
import sys
import textwrap

import pytest

from sansi import Checker, SansiError

PHONE = "有事打我电话13957104826"
FILLER = "看完了一部老电影，配乐很好听，镜头也很讲究。"


@pytest.fixture(scope="module")
def checker():
    return Checker()


@pytest.mark.parametrize(
    "text", ["", " \n", "\ud800\x00\x1b", "今天的云真好看", "转发微博//@甲:我住院了，电话13957104826"]
)
def test_clear(checker, text):
    verdict = checker.check(text).to_dict()
    assert (verdict["level"], verdict["findings"], verdict["private"]) == ("clear", [], False)
    assert verdict["probability"] < 0.5
    assert set(verdict["channels"].values()) == {0}
    assert verdict["coverage"] == "draft_only"


def test_an_identifier_is_marked_in_code_points(checker):
    verdict = checker.check(f"🎉{PHONE}")
    assert (verdict.grade, verdict.channels["draft"]) == (7, 1)
    assert [(each.start, each.end) for each in verdict.findings if each.rule == "mobile"] == [(7, 18)]


def test_a_long_draft_is_read_whole(checker):
    verdict = checker.check(f"{FILLER * 60}对了我确诊了糖尿病，下周住院。{FILLER * 60}")
    assert verdict.level == "warn"
    assert any("糖尿病" in finding.text for finding in verdict.findings)


def test_a_place_tag_is_checked_given_apart_or_typed(checker):
    apart = checker.check("到家了，躺平", place="杭州·翠苑三区小区")
    assert apart.level == checker.check("到家了，躺平 杭州·翠苑三区小区").level == "warn"
    assert any(finding.in_place for finding in apart.findings)


@pytest.mark.parametrize(
    ("text", "audience", "holds"),
    [
        (PHONE, "self", False),
        (PHONE, "friends", True),
        ("我确诊了糖尿病", "friends", False),
        ("我确诊了糖尿病", "unknown", True),
    ],
)
def test_what_is_held_depends_on_the_audience(checker, text, audience, holds):
    verdict = checker.check(text, audience=audience)
    assert (verdict.level, verdict.holds) == ("warn", holds)


@pytest.mark.parametrize("method", ["check", "screen"])
def test_past_the_limit_it_refuses(checker, method):
    with pytest.raises(SansiError, match="50,000"):
        getattr(checker, method)("字" * 50_001)


def test_the_screen_marks_identifiers_at_once_in_any_passage(checker):
    text = FILLER * 30 + PHONE
    screening = checker.screen(text)
    assert screening.flagged
    assert [text[each.start : each.end] for each in screening.findings] == ["13957104826"]
    assert checker.screen(f"//@甲:{text}") == (False, ())


def test_the_screen_flags_a_disclosure_and_passes_an_advert(checker):
    assert checker.screen("下周三我要住院做手术").flagged
    assert not checker.screen("转发抽奖，关注即可参与").flagged


@pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")
def test_a_check_uses_no_network_and_leaves_no_file(tmp_path):
    """With CI unset, because ONNX Runtime keeps its telemetry quiet there anyway."""
    program = """
        import os, pathlib, sys
        sys.addaudithook(lambda event, _: event.startswith("socket.") and os._exit(9))
        from sansi import Account, Checker
        checker = Checker(Account.from_dict({"posts": [{"text": "搬进阳光海岸小区"}]}))
        checker.screen("出门十天"), checker.check("出门十天，电话13957104826")
        assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
        links = [os.readlink(path) for path in pathlib.Path("/proc/self/fd").iterdir() if path.is_symlink()]
        assert not [link for link in links if link.startswith("socket:")]
    """
    environment = {"HOME": str(tmp_path), "TMPDIR": str(tmp_path), "PATH": os.environ["PATH"]}
    subprocess.run(
        [sys.executable, "-c", textwrap.dedent(program)],
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=True,
    )
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("text", ["真的撑不下去了，不想活了", "昨晚又割腕了"])
def test_self_harm_gets_the_helpline_and_no_rewording(checker, text):
    verdict = checker.check(text)
    assert (verdict.advice, verdict.suggestion) == (("helpline",), None)
