import io
import subprocess
import sys

import pytest

from sansi.account import Account, Profile
from sansi.bridge.handlers import HANDLERS
from sansi.bridge.host import serve
from sansi.bridge.messages import encode_message, read_message
from sansi.check.checker import MAX_LENGTH
from sansi.service.browser.files import extension_version
from sansi.service.service import Service
from sansi.settings import Settings, settings_file

UID, OTHER = "7000000001", "7000000002"
NUMBER = "13907315526"
PHONE = f"有事打我电话{NUMBER}"


def replies_in(output):
    stream = io.BytesIO(output)
    return list(iter(lambda: read_message(stream), None))


def exchange(service, requests):
    replies = io.BytesIO()
    serve(io.BytesIO(requests), replies, lambda: service)
    return replies_in(replies.getvalue())


def ask(service, request, **fields):
    (reply,) = exchange(service, encode_message({"id": 7, "type": request, "uid": UID} | fields))
    assert reply["id"] == 7
    return reply.get("result", reply)


@pytest.fixture
def service(keyring):
    with Service.open() as opened:
        for uid, name in (OTHER, "小号"), (UID, "小林"):
            opened.unlock().accounts.add_whole(Account(uid, name, Profile(location="杭州")))
        yield opened


def test_the_host_process_answers_in_frames_and_ends_with_the_pipe(home):
    requests = encode_message({"id": 1, "type": "hello", "version": extension_version()})
    requests += encode_message({"id": 2, "type": "check", "text": "😀" + PHONE})
    ended = subprocess.run([sys.executable, "-m", "sansi", "browser", "host"], input=requests, capture_output=True)
    hello, check = replies_in(ended.stdout)
    assert (ended.returncode, hello) == (0, {"id": 1, "result": {"notice": ""}})
    assert check["result"]["holds"]
    assert {"start": 8, "end": 19, "level": "warn"} in check["result"]["underlines"]
    assert NUMBER.encode() not in ended.stderr
    assert not home.exists()


def test_a_bad_request_gets_an_error_and_the_next_an_answer(service):
    bad = {"id": 1, "type": "explode"}, {"id": 2, "type": "check", "text": 5}, {"id": "three"}
    requests = b"\0\0\0\0" + b"".join(map(encode_message, [*bad, {"id": 4, "type": "screen", "text": PHONE}]))
    replies = exchange(service, requests)
    assert [(reply["id"], "error" in reply) for reply in replies] == [(0, 1), (1, 1), (2, 1), (0, 1), (4, 0)]
    assert replies[-1]["result"] == {"flagged": True, "underlines": [{"start": 6, "end": 17, "level": "warn"}]}


def test_a_failure_is_never_a_verdict_and_never_quotes_the_draft(service, monkeypatch):
    assert "not checked" in ask(service, "check", text="长" * (MAX_LENGTH + 1))["error"]
    monkeypatch.setitem(HANDLERS, "check", lambda service, request: int(request.text("text")))
    assert ask(service, "check", text=PHONE)["error"] == "The work stopped on an unexpected error (ValueError)."


def test_settings_are_followed_and_damaged_ones_are_named(service):
    Settings(language="zh").save()
    assert ask(service, "check", text=PHONE)["card"]["labels"]["send_anyway"] == "仍然发送"
    settings_file().write_text("{")
    assert "settings.json" in ask(service, "check", text=PHONE)["error"]


def test_an_extension_of_another_version_is_told_so(service):
    assert "different versions" in ask(service, "hello", version="0.0.1")["notice"]


@pytest.mark.parametrize(
    ("audience", "holds"), [("public", True), ("unknown", True), ("friends", True), ("self", False)]
)
def test_the_audience_decides_the_hold(service, audience, holds):
    assert ask(service, "check", text=PHONE, audience=audience)["holds"] is holds


@pytest.mark.parametrize(("uid", "notice"), [("7000000009", "is not stored in Sansi"), ("", "does not say who")])
def test_any_other_account_is_checked_alone_and_adds_to_no_history(service, uid, notice):
    assert ask(service, "check", text=PHONE)["card"]["notices"] == []
    assert notice in ask(service, "check", text=PHONE, uid=uid)["card"]["notices"][0]
    assert ask(service, "sent", text=PHONE, uid=uid) == {}
    assert [len(account.posts) for account in service.accounts()] == [0, 0]


def test_what_is_sent_joins_the_history_of_the_account_on_the_page(service):
    ask(service, "sent", text="到家了", place="西湖", audience="friends")
    (post,) = service.account(UID).load().posts
    assert (post.text, post.place, post.audience) == ("到家了", "西湖", "friends")
    assert service.account(UID).index.is_complete()
    assert (service.account().id, len(service.account().posts)) == (OTHER, 0)


def test_with_the_store_locked_the_draft_is_checked_alone():
    with Service.open() as service:
        service.unlock("芝麻开门").accounts.add(UID)
    with Service.open() as service:
        result = ask(service, "check", text=PHONE)
        assert (result["holds"], result["card"]["offers"]) == (True, [])
        assert "locked" in result["card"]["notices"][0]
        assert "locked" in ask(service, "status")["text"]
        assert ask(service, "sent", text=PHONE) == {}


def test_a_mute_that_cannot_be_kept_encrypted_is_refused():
    with Service.open() as service:
        assert "not saved" in ask(service, "mute", text=PHONE)["error"]
        assert ask(service, "check", text=PHONE)["holds"]
