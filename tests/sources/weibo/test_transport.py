import gzip
import socket
import traceback

import pytest

from sansi.sources.weibo.faults import BadReply, NoReply, Unreachable
from sansi.sources.weibo.transport import HOME, Request, Transport
from tests.sources.weibo import stand_in_replies as replies
from tests.sources.weibo.stand_in_replies import Answer, redirect
from tests.sources.weibo.stand_in_server import LOOPBACK, route_to


@pytest.fixture
def transport():
    return Transport({"SUB": "secret", "XSRF-TOKEN": "old"})


@pytest.mark.parametrize(
    "url",
    [
        "https://other.invalid/",
        "//other.invalid/",
        "http://weibo.com/",
        "https://weibo.com.other.invalid/",
        "https://weibo.com@other.invalid/",
        "https://other.invalid\\@weibo.com/",
        "https://other.invalid#.weibo.com/",
        "https://weibo.com:8443/",
        "https://[/",
    ],
)
def test_a_redirect_away_from_weibo_is_not_followed(weibo, transport, url):
    weibo.fail("/", redirect(url))
    with pytest.raises(BadReply):
        transport.send(Request(HOME, follow_redirects=True))
    assert [call.host for call in weibo.calls] == ["weibo.com"]


def test_the_picture_host_gets_no_cookie_even_by_a_redirect(weibo, transport):
    weibo.fail("/", redirect("https://wx1.sinaimg.cn/large/a.jpg"))
    transport.send(Request(HOME, follow_redirects=True))
    assert [bool(call.cookies) for call in weibo.calls] == [True, False]


def test_endless_redirects_end(weibo, transport):
    weibo.fail("/", redirect("/"), times=100)
    with pytest.raises(BadReply):
        transport.send(Request(HOME, follow_redirects=True))
    assert len(weibo.calls) == 8


def test_a_new_token_replaces_the_stored_one(weibo, transport):
    transport.send(Request(HOME))
    transport.send(Request(HOME))
    assert weibo.calls[1].headers["Cookie"].count("XSRF-TOKEN") == 1
    assert transport.cookies() == {"SUB": "secret", "XSRF-TOKEN": weibo.token}


def test_a_password_in_netrc_is_not_sent(weibo, transport, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login me password word")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    transport.send(Request(HOME))
    assert "Authorization" not in weibo.calls[0].headers


@pytest.mark.parametrize(
    "answer",
    [
        Answer(bytes(2 << 20)),
        Answer(gzip.compress(bytes(2 << 20)), headers={"Content-Encoding": "gzip"}),
        Answer(bytes(2 << 20), 302, {"Location": "/"}),
    ],
)
def test_a_reply_past_the_limit_is_refused(weibo, transport, answer):
    weibo.fail("/", answer)
    with pytest.raises(BadReply, match="larger than 1 MB"):
        transport.send(Request(HOME, max_reply=1 << 20))


@pytest.mark.parametrize("answer", [replies.HANG, replies.HANG_UP, Answer(b"{", headers={"Content-Length": "99"})])
def test_a_lost_reply_is_told_without_the_address(weibo, transport, answer):
    weibo.fail("/", answer)
    request = Request(HOME, {"alt": "ticket"})
    with pytest.raises(NoReply) as raised:
        transport.send(request)
    assert "ticket" not in "".join(traceback.format_exception(raised.value))


def test_a_refused_connection_is_known_not_to_have_arrived(transport, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind((LOOPBACK, 0))
        route_to(deaf.getsockname()[1], monkeypatch)
        with pytest.raises(Unreachable):
            transport.send(Request(HOME))
