from itertools import pairwise

import pytest

from sansi.sources.weibo import clock
from sansi.sources.weibo.faults import Halted, Later
from sansi.sources.weibo.limiter import BUDGETS, FRIENDS_BUDGET
from tests.sources.weibo.stand_in_server import FakeClock


@pytest.fixture(autouse=True)
def time(monkeypatch):
    return FakeClock(monkeypatch)


def request(limiter, purpose="user", checkpoint=lambda: None):
    with limiter.turn(purpose, checkpoint, 40):
        return clock.now()


def test_at_most_three_requests_go_in_ten_seconds(limiter):
    times = [request(limiter, purpose) for purpose in ["user", "background", "confirm"] * 10]
    assert all(late - early >= 10 for early, late in zip(times, times[3:], strict=False))
    assert all(late - early >= 1 for early, late in pairwise(times))
    assert times[-1] - times[0] < 120


def test_a_request_waits_for_one_under_way_but_not_for_ever(limiter, time):
    start = time.now
    with limiter.turn("user", lambda: None, 40):
        assert 40 <= request(limiter) - start < 41


def test_each_purpose_leaves_room_for_the_next_and_a_new_day_starts_afresh(limiter, pace, time):
    for purpose, budget in BUDGETS.items():
        pace.day, pace.spent = clock.today(), budget - 1
        request(limiter, purpose)
        with pytest.raises(Later):
            request(limiter, purpose)
    time.now += 24 * 3600
    request(limiter, "friends")
    assert limiter.spent_today() == 1


def test_friends_have_a_budget_of_their_own(limiter):
    for _ in range(FRIENDS_BUDGET):
        request(limiter, "friends")
    with pytest.raises(Later, match="friends"):
        request(limiter, "friends")
    request(limiter, "background")


def test_the_user_is_told_of_a_long_rest_that_the_background_sits_out(limiter, time):
    start = time.now
    limiter.rest(200)
    with pytest.raises(Later, match="4 min"):
        request(limiter)
    assert request(limiter, "background") >= start + 200


def test_a_halt_outlasts_the_day_and_also_stops_a_request_that_is_waiting(limiter, time):
    request(limiter)
    with pytest.raises(Halted):
        start = time.now
        request(limiter, checkpoint=lambda: time.now > start and limiter.halt("weibo.blocked", "https://weibo.com/"))
    time.now += 7 * 24 * 3600
    with pytest.raises(Halted):
        request(limiter, "confirm")
    limiter.resume()
    request(limiter)


def test_a_clock_set_back_does_not_stall_it(limiter, time):
    request(limiter)
    limiter.rest()
    time.now -= 365 * 24 * 3600
    start = time.now
    assert 29 < request(limiter) - start < 31
