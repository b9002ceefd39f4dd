import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sansi import SansiError
from sansi.learn.circle.invitation import Invitation

INVITATION = Invitation("circle.example", 40123, 5, "c3" * 32)
WRITTEN = INVITATION.written()


@pytest.mark.parametrize("text", [WRITTEN, f"快来 {WRITTEN} thanks", textwrap.fill(WRITTEN, 30)])
def test_it_is_read_as_a_chat_passes_it_on(text):
    assert Invitation.read(text) == INVITATION


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.integers(0, len(WRITTEN) - 1), st.text("aZ0-_:中 ", max_size=2))
def test_a_damaged_one_is_refused_or_still_the_same(position, new):
    try:
        outcome = Invitation.read(WRITTEN[:position] + new + WRITTEN[position + 1 :])
    except SansiError as error:
        outcome = error.key
    assert outcome in (INVITATION, "circle.bad_invitation")


@pytest.mark.parametrize("change", [{"host": "a b"}, {"host": 1}, {"port": 70000}, {"members": 2}, {"key": "c3"}])
def test_its_values_are_checked(change):
    with pytest.raises(SansiError, match="not a whole invitation"):
        Invitation.read(INVITATION._replace(**change).written())
