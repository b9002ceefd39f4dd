import pytest

from sansi.check.channels import SUBSETS, shares


def shares_when(grade_with):
    return shares({subset: grade_with(subset) for subset in SUBSETS})


def test_a_clear_draft_has_no_shares():
    assert set(shares_when(lambda subset: 2).values()) == {0}


def test_one_channel_takes_the_whole_rise():
    expected = {"draft": 0.6, "history": 0.4, "profile": 0, "friends": 0}
    assert shares_when(lambda subset: 6 if "history" in subset else 4) == pytest.approx(expected)


@pytest.mark.parametrize("combine", [any, all])
def test_two_channels_share_alike_whether_either_or_both_are_needed(combine):
    found = shares_when(lambda subset: 7 if combine(name in subset for name in ("profile", "friends")) else 3)
    assert found == pytest.approx({"draft": 1 / 3, "history": 0, "profile": 1 / 3, "friends": 1 / 3})
