from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sansi.account import parse_time
from sansi.sources.dates import AmbiguousDate, day_comes_first, read_date

NOW = parse_time("2025-01-01 00:30")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Tue Nov 12 20:15:03 +0800 2024", "2024-11-12 20:15:03"),
        ("Tue Nov 12 12:15:03 +0000 2024", "2024-11-12 20:15:03"),
        ("2024-11-12T20:15:03", "2024-11-12 20:15:03"),
        ("2024-11-12T12:15:03.000Z", "2024-11-12 20:15:03"),
        (" 2024-11-12  20:15\t", "2024-11-12 20:15"),
        ("2024/1/2 8:05", "2024-01-02 08:05"),
        ("2024年11月12日 下午8:15", "2024-11-12 20:15"),
        ("２０２４．１１．１２", "2024-11-12"),
        ("20241112", "2024-11-12"),
        ("11/13/2024 12:15 AM", "2024-11-13 00:15"),
        ("13.11.24", "2024-11-13"),
        ("12-Nov-24", "2024-11-12"),
        ("November 12, 2024", "2024-11-12"),
        ("45608.84375", "2024-11-12 20:15"),
        (1731413703, "2024-11-12 20:15:03"),
        ("1731413703000", "2024-11-12 20:15:03"),
        ("刚刚", "2025-01-01 00:30"),
        ("45分钟前", "2024-12-31 23:45"),
        ("昨天 20:15", "2024-12-31 20:15"),
        ("06-27", "2024-06-27"),
        ("01月01日 00:10", "2025-01-01 00:10"),
        ("", None),
        (None, None),
    ],
)
def test_forms(written, meant):
    assert read_date(written, now=NOW) == parse_time(meant)


@pytest.mark.parametrize("written", ["2024-13-01", "0001-01-01", "iPhone", "12", "昨天 20:15", "####", {}])
def test_what_is_no_date(written):
    with pytest.raises(ValueError):
        read_date(written)


def test_the_order_of_day_and_month_is_never_guessed():
    with pytest.raises(AmbiguousDate):
        read_date("03/04/2024")
    assert read_date("03/04/2024", day_first=day_comes_first(["x", "13/04/2024"])) == parse_time("2024-04-03")
    assert read_date("03/04/2024", day_first=day_comes_first(["04/13/2024"])) == parse_time("2024-03-04")
    assert day_comes_first(["13/04/2024", "04/13/2024"]) is None


@settings(derandomize=True, deadline=None)
@given(st.from_regex(r"\d{1,4}[-/月]\d{1,2}([-/]\d{1,4})?( \d\d:\d\d(\+\d{4})?)?", fullmatch=True))
def test_it_gives_a_time_with_a_zone_or_a_value_error(text):
    with suppress(ValueError):
        assert read_date(text, now=NOW).tzinfo
