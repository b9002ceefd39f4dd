import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sansi.sources.ids import from_base62, to_base62


@pytest.mark.parametrize(("letters", "number"), [("z0JH2lOMb", "3501756485200075"), ("P03d39Qdw", "5100123412345678")])
def test_known_pairs(letters, number):
    assert (from_base62(letters), to_base62(number)) == (number, letters)


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 10**19))
def test_round_trip(number):
    assert from_base62(to_base62(str(number))) == str(number)


@pytest.mark.parametrize("text", ["", "你好", "a-b", "AZZZZZZZZ", "１２"])
def test_what_is_no_id(text):
    assert (from_base62(text), to_base62(text)) == ("", "")
