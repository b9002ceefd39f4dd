from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sansi.errors import InputError
from sansi.sources.weibo.faults import BadReply
from sansi.sources.weibo.sign_in import own_uid, parse_cookie
from tests.sources.weibo.stand_in import ME
from tests.sources.weibo.stand_in_replies import Answer


@pytest.mark.parametrize(
    "pasted",
    [
        "SUB=_2A.b-c; SUBP=00x==",
        "Cookie: SUB=_2A.b-c;SUBP=00x==;\n",
        "cookie\nSUB=_2A.b-c; SUBP=00x==",
        '"SUB=_2A.b-c; SUBP=00x=="',
        "SUB=_2A.\r\nb-c; SUBP=00x==",
        "SUB=_2A.b-c\nSUBP=00x==",
        "SUB=_2A.b-c; 名字=小林; SUBP=00x==",
        "accept: */*; q=0.1\ncookie: SUB=_2A.b-c; SUBP=00x==\nreferer: https://weibo.com/",
        "curl 'https://weibo.com/' -b 'SUB=_2A.b-c; SUBP=00x==' \\\n  -H 'accept: */*'",
    ],
)
def test_a_cookie_as_people_paste_it(pasted):
    assert parse_cookie(pasted) == {"SUB": "_2A.b-c", "SUBP": "00x=="}


@pytest.mark.parametrize("pasted", ["", "SUB=secret", "SUB=; SUBP=secret", "SUB=secret; SUBP=b; c=" + "x" * 20_000])
def test_what_is_no_cookie_is_refused_without_being_quoted(pasted):
    with pytest.raises(InputError) as raised:
        parse_cookie(pasted)
    assert "secret" not in str(raised.value)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text(), st.text())
def test_whatever_is_pasted_fits_in_a_header(before, after):
    with suppress(InputError):
        header = "".join(name + value for name, value in parse_cookie(f"{before};SUB=a;SUBP=b{after}").items())
        assert header.isascii() and header.isprintable() and ";" not in header


@pytest.mark.parametrize("silent", [[], ["get_config"], ["get_config", "detail"]])
def test_each_way_to_the_uid_stands_in_for_the_one_before(weibo, connection, silent):
    for path in silent:
        weibo.fail(path, Answer({"ok": 1, "data": {}}))
    assert own_uid(connection) == ME
    assert len(weibo.calls) == len(silent) + 1


def test_no_uid_is_an_error(weibo, connection):
    weibo.fail("", Answer({"ok": 1, "data": {}}), times=3)
    with pytest.raises(BadReply, match="which account"):
        own_uid(connection)
