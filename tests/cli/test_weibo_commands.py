import io

import pytest
import segno

from sansi.cli.main import main
from sansi.service.service import Service
from sansi.settings import Settings
from tests.sources.weibo import stand_in_replies as replies
from tests.sources.weibo.stand_in import ME, QR_TEXT
from tests.sources.weibo.stand_in_replies import Answer


@pytest.fixture
def sansi(capsys, monkeypatch):
    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(stdin))
        return main(arguments), *capsys.readouterr()

    return run


def test_login_states_the_risk_and_does_nothing_unless_it_is_accepted(sansi, weibo, keyring, home):
    status, _, err = sansi("login")
    assert (status, weibo.calls, home.exists()) == (2, [], False)
    assert "limits on your account" in err


def test_login_draws_the_code_and_sync_follows(sansi, weibo, keyring):
    weibo.add_posts(3)
    status, out, _ = sansi("login", "--yes")
    lines = [line for line in out.splitlines() if not line.strip(" ▀▄█")]
    drawn = [[cell in half for cell in line] for line in lines for half in ("▀█", "▄█")]
    assert drawn[:-1] == [list(map(bool, row)) for row in segno.make_qr(QR_TEXT, error="L").matrix_iter(border=4)]
    assert (status, "示例小林" in out) == (0, True)
    assert sansi("sync") == (0, "Posts: 3.\nMutual follows: 0.\n", "")


def test_login_with_a_cookie_and_out_again(sansi, weibo, keyring):
    status, out, err = sansi("login", "--cookie", "--yes", stdin=f"Cookie: {weibo.cookie()}\n")
    assert (status, "secret" in out + err) == (0, False)
    assert sansi("login", "--out")[0] == 0
    status, _, err = sansi("sync")
    assert (status, "sansi login" in err) == (2, True)


def test_sync_stops_at_a_captcha_until_resumed(sansi, weibo, signed_in):
    weibo.add_posts(30)
    weibo.fail("mymblog", replies.CAPTCHA, page=2)
    for _ in range(2):
        status, out, err = sansi("sync")
        assert (status, "20 of about 30" in out, replies.CAPTCHA_URL in err) == (2, True, True)
    status, out, _ = sansi("sync", "--status")
    assert (status, "--resume" in out, len(weibo.calls)) == (1, True, 4)
    assert sansi("sync", "--resume", "--friends", "off")[0] == 0
    assert not Settings.load().sync_friends


def test_a_sync_that_a_rate_limit_ends_is_no_success(sansi, weibo, signed_in):
    assert sansi("sync")[0] == 0
    weibo.fail("info", replies.RATE_LIMITS["414"], times=3)
    status, out, _ = sansi("sync")
    assert (status, "too fast" in out) == (1, True)


def test_doctor_works_with_no_store_and_makes_none(sansi, home):
    status, out, _ = sansi("doctor")
    assert (status, home.exists()) == (0, False)
    assert all(words in out for words in ("Sansi 0.", "none yet", "they load and run", "not signed in"))


def test_doctor_reports_a_locked_store_without_its_path(sansi, home):
    with Service.open() as service:
        service.unlock("芝麻开门")
    status, out, _ = sansi("doctor")
    assert (status, "the store is locked" in out, str(home) in out) == (1, True, False)


def test_doctor_tests_the_sign_in_on_request(sansi, weibo, home):
    assert "sso/v2/qrcode: ok" in sansi("doctor", "--sign-in")[1]
    assert not home.exists()


def test_doctor_finds_nothing_wrong_and_writes_nothing(sansi, weibo, signed_in):
    weibo.add_post("长" * 300)
    weibo.add_follow("示例阿周")
    assert (sansi("doctor", "--offline")[0], weibo.calls) == (0, [])
    status, out, _ = sansi("doctor")
    assert (status, out.count(": ok\n"), {call.method for call in weibo.calls}) == (0, 7, {"GET"})


def test_doctor_names_missing_fields_and_no_personal_data(sansi, weibo, signed_in):
    post_id = weibo.add_post("我的秘密")
    del weibo.posts[post_id]["visible"], weibo.users[weibo.add_follow("示例阿周")]["follow_me"]
    weibo.fail("detail", Answer({"ok": 0, "msg": "示例小林不存在"}))
    status, out, _ = sansi("doctor")
    assert status == 1
    assert "! statuses/mymblog: missing data.list.*.visible.type\n" in out
    assert "! profile/followContent: missing data.follows.users.*.follow_me\n" in out
    assert "! profile/detail: failed" in out
    assert not any(private in out for private in (ME, post_id, "示例", "秘密", "secret", "杭州"))
