import threading
from base64 import b64encode

import pytest

from sansi.account import Fields
from sansi.bridge import pictures
from sansi.bridge.handlers import HANDLERS
from sansi.errors import InputError
from sansi.service.service import Service
from tests.pictures.samples import located


@pytest.fixture
def ask():
    with Service.open() as service:
        ask_ = lambda name, **fields: HANDLERS[name](service, Fields({"key": "k"} | fields))  # noqa: E731
        ask_.service = service
        yield ask_
        ask_("picture_forget")


def test_typing_is_answered_while_a_picture_is_read(ask, monkeypatch):
    gate, check = threading.Event(), ask.service.pictures.check
    monkeypatch.setattr(ask.service.pictures, "check", lambda *given: gate.wait() and check(*given))
    for offset in 0, 500:
        ask("picture_part", offset=offset, data=b64encode(located()[offset : 500 + offset * 9]).decode())
    try:
        assert ask("picture_check") == {}
        assert ask("screen", text="打我电话13957104826")["flagged"]
    finally:
        gate.set()
    pictures._worker.submit(int).result()
    assert ask("picture_check")["findings"] == ["30.2500, 120.1500"]


@pytest.mark.parametrize(
    ("name", "fields", "key"),
    [
        ("picture_part", {"data": "AAAA", "size": 2**30}, "pictures.too_large"),
        ("picture_part", {"data": "不是"}, "bridge.bad_message"),
        ("picture_part", {"data": "AAAA", "offset": 9}, "bridge.bad_message"),
        ("picture_check", {"key": "another"}, "pictures.lost"),
    ],
)
def test_bad_requests(ask, name, fields, key):
    ask("picture_part", data="AAAA")
    with pytest.raises(InputError, check=lambda error: error.key == key):
        ask(name, **fields)
