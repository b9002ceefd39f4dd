import pytest

from tests.audit.fakes import reader  # noqa: F401
from tests.bridge.test_host import OTHER, PHONE, UID, ask, service  # noqa: F401

ILL = "我有糖尿病"


@pytest.fixture
def host(service):  # noqa: F811
    return lambda request, text="", **fields: ask(service, request, text=text, **fields)


def offered(result):
    return [offer["request"] for offer in result["card"]["corrections"] + result["card"]["offers"]]


def test_a_correction_and_taking_it_back(host):
    assert offered(host("check", ILL)) == ["fine", "more", "mute"]
    host("fine", ILL)
    result = host("check", ILL)
    assert (result["holds"], result["card"]["tone"], offered(result)) == (False, "muted", ["more", "take_back"])
    host("grade_6", ILL)
    assert "grade 6" in host("check", ILL)["card"]["said"]
    host("take_back", ILL)
    assert host("check", ILL)["card"]["grade"] == 5


def test_a_muted_fact_passes_for_that_account_alone_and_shields_nothing_else(host):
    host("mute", ILL)
    again = host("check", "糖尿病第三年")
    assert (again["holds"], offered(again)) == (False, ["more", "unmute"])
    assert host("check", ILL, uid=OTHER)["holds"]
    assert host("check", f"{ILL}，欠了八万")["holds"]
    host("unmute", "糖尿病第三年")
    assert host("check", ILL)["holds"]


def test_muting_lets_the_draft_pass_even_if_not_all_of_it_can_be_public(host):
    text = f"{ILL}，还有他的抑郁症"
    host("mute", text)
    assert not host("check", text)["holds"]
    assert host("check", "他的抑郁症")["holds"]
    host("unmute", text)
    assert offered(host("check", text)) == ["fine", "more", "mute"]


def test_all_mutes_can_be_taken_back_at_once(host):
    for uid in UID, "":
        host("mute", ILL, uid=uid)
    (offer,) = host("status")["offers"]
    host(offer["request"])
    assert host("status")["offers"] == []
    assert all(host("check", ILL, uid=uid)["holds"] for uid in (UID, ""))


def test_a_phone_number_cannot_be_quieted(host):
    assert offered(host("check", PHONE)) == ["more"]
    assert all("never learns" in host(request, PHONE)["error"] for request in ("fine", "mute"))
    assert host("check", PHONE)["holds"]
