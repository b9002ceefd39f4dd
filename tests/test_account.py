from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sansi.account import BEIJING, Account, Post, parse_time
from sansi.errors import InputError

KEYS = ["id", "name", "profile", "posts", "friends", "text", "time", "tags", "audience", "reposts", "bio", "follows"]
json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.sampled_from(["", "x", "friends", "2026-01-02", "0001-01-01T00:00+23:00"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4),
)


def test_a_time_with_no_zone_is_beijing_time():
    assert parse_time("2026-12-17 12:00") == datetime(2026, 12, 17, 12, tzinfo=BEIJING)


def test_unknown_keys_and_nulls_are_ignored():
    account = Account.from_dict({"id": 7, "colour": "red", "profile": None, "posts": [{"text": "早", "time": None}]})
    assert account == Account(id="7", posts=(Post(text="早"),))


@pytest.mark.parametrize(
    ("data", "field"),
    [
        ({"posts": [{}, {"time": "yesterday"}]}, "posts[1].time"),
        ({"friends": [{"profile": {"tags": [1]}}]}, "friends[0].profile.tags[0]"),
        ({"posts": [{"audience": "everyone"}]}, "posts[0].audience"),
        ({"posts": "none"}, "posts"),
    ],
)
def test_an_error_names_the_field(data, field):
    with pytest.raises(InputError) as error:
        Account.from_dict(data)
    assert str(error.value).startswith(f"{field}:")


@pytest.mark.parametrize(
    ("post", "counts"),
    [
        (Post(audience="unknown"), True),
        (Post(audience="self"), False),
        (Post(audience="self", earlier_audience="public"), True),
        (Post(gone=True), True),
        (Post(disregarded=True), False),
    ],
)
def test_what_counts_as_evidence(post, counts):
    assert post.is_evidence is counts


@settings(derandomize=True, max_examples=300)
@given(json_values)
def test_any_json_is_refused_or_survives_a_round_trip(data):
    try:
        account = Account.from_dict(data)
    except InputError:
        return
    assert Account.from_dict(account.to_dict()) == account
