import pytest

from sansi.account import Account, Profile
from sansi.errors import SansiError
from sansi.service.service import Service
from sansi.service.sign_in import QrPrompt
from sansi.sources.weibo import reading, writing
from sansi.sources.weibo.faults import Halted, SignedOut, WeiboError
from tests.sources.weibo import stand_in_replies as replies
from tests.sources.weibo.stand_in import ME, QR_TEXT
from tests.sources.weibo.stand_in_replies import Answer


@pytest.fixture
def service(weibo, keyring):
    with Service.open() as opened:
        yield opened


def own_name(service, account_id=None):
    with service.sign_in.connection(account_id) as connection:
        return reading.person(connection, connection.uid).friend.name


def test_by_qr_code(weibo, service, home):
    shown = []
    weibo.fail("check", replies.HANG)
    account = service.sign_in.with_qr(shown.append)
    assert shown == [QrPrompt(QR_TEXT, False), QrPrompt(QR_TEXT, True)]
    assert (account.id, own_name(service), service.sign_in.state()) == (ME, "示例小林", "signed_in")
    assert set(weibo.calls[-1].cookies) == {"SUB", "SUBP", "XSRF-TOKEN"}
    assert not any(call.cookies for call in weibo.called("crossdomain"))
    assert not any(b"secret-" in path.read_bytes() for path in home.rglob("*") if path.is_file())


@pytest.mark.parametrize("code", [50114003, 50114004])
def test_an_expired_code_is_replaced(weibo, service, code):
    weibo.scans = [code, 20000000]
    shown = []
    service.sign_in.with_qr(shown.append)
    assert len(shown) == len(weibo.called("image")) == 2


@pytest.mark.parametrize(("code", "words"), [(50114001, "not confirmed in time"), (50114015, "50114015")])
def test_a_code_that_comes_to_nothing_stores_no_account(weibo, service, code, words):
    weibo.scans = [code]
    with pytest.raises(WeiboError, match=words):
        service.sign_in.with_qr(lambda prompt: None)
    assert service.accounts() == []


def test_the_wait_for_a_scan_can_be_cancelled(weibo, service):
    job = service.jobs.start("qr", lambda job: service.sign_in.with_qr(lambda prompt: job.cancel(), job.checkpoint))
    job.wait()
    assert (job.state, weibo.called("check")) == ("cancelled", [])


def test_a_visitors_cookie_is_not_a_sign_in(service):
    with pytest.raises(SignedOut, match="Copy it again"):
        service.sign_in.with_cookie("SUB=visitor; SUBP=visitor")
    assert service.sign_in.state() == "signed_out"


def test_a_typed_profile_becomes_the_signed_in_accounts(weibo, service):
    service.type_profile(Profile(location="苏州"))
    account = service.sign_in.with_cookie(weibo.cookie())
    assert (len(service.accounts()), account.name, account.profile.location) == (1, "示例小林", "苏州")
    assert account.history().coverage == "partial"


def test_two_accounts_keep_their_own_cookies(weibo, signed_in):
    weibo.add_user("7000000099", "小号")
    weibo.signed_in.add("7000000099")
    signed_in.sign_in.with_cookie(weibo.cookie("7000000099"))
    assert (own_name(signed_in), own_name(signed_in, ME)) == ("小号", "示例小林")
    assert [call.cookies["SUB"] for call in weibo.calls[-2:]] == ["secret-7000000099", f"secret-{ME}"]


def test_a_missing_token_is_fetched_and_kept(weibo, service):
    service.sign_in.with_cookie(f"SUB=secret-{ME}; SUBP=b")
    for _ in range(2):
        with service.sign_in.connection() as connection:
            assert writing.set_audience(connection, weibo.add_post("你好"), "self").outcome == "as_asked"
    assert len([call for call in weibo.calls if call.path == "/"]) == 1


def test_an_expired_sign_in_shows_until_the_next(weibo, signed_in):
    weibo.fail("info", replies.SIGNED_OUT["ok -100"])
    with pytest.raises(SignedOut):
        own_name(signed_in)
    assert (signed_in.sign_in.state(), signed_in.sync.due()) == ("expired", False)
    signed_in.sign_in.with_cookie(weibo.cookie())
    assert (signed_in.sign_in.state(), signed_in.sync.due()) == ("signed_in", True)


def test_a_reply_that_arrives_after_signing_out_brings_no_cookie_back(weibo, signed_in):
    weibo.fail("get_config", Answer({"ok": 1}, cookies=("XSRF-TOKEN=new; Path=/",)))
    weibo.on_call = lambda call: signed_in.sign_in.sign_out()
    with signed_in.sign_in.connection() as connection:
        connection.get("config/get_config")
        with pytest.raises(SignedOut):
            connection.get("config/get_config")
    assert (signed_in.sign_in.state(), len(weibo.calls)) == ("signed_out", 1)


def test_the_pace_and_a_halt_are_shared_through_the_store(weibo, signed_in):
    with Service.open() as other:
        for service in [signed_in, other] * 2:
            own_name(service)
        assert weibo.calls[3].time - weibo.calls[0].time >= 10
        weibo.fail("info", replies.CAPTCHA)
        for service in signed_in, other:
            with pytest.raises(Halted):
                own_name(service)
        assert (other.sign_in.halted().url, len(weibo.calls)) == (replies.CAPTCHA_URL, 5)
        other.sign_in.resume()
    assert own_name(signed_in) == "示例小林"


def test_an_account_in_memory_cannot_sign_in(weibo):
    with Service.of_account(Account()) as service, pytest.raises(SansiError, match="only in memory"):
        service.sign_in.with_cookie(weibo.cookie())
    assert weibo.calls == []
