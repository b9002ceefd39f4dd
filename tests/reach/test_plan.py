from dataclasses import replace

import numpy as np
import pytest

from sansi.account import Account, Friend, Post, Profile
from sansi.errors import SansiError
from sansi.reach import explain
from sansi.reach.as_json import plan_json
from sansi.reach.cascade import Cascade
from sansi.reach.circle import MAX_FRIENDS, Circle
from sansi.reach.plan import make_plan
from sansi.reach.wish import Person, Wish
from tests.audit.crowds import crowd
from tests.reach.accounts import DRAFT, FAMILY, SCHOOL, WORK, three_circles
from tests.reach.networks import as_synced, network_with_communities, simulate


@pytest.fixture(scope="module")
def circle():
    return Circle(three_circles())


def keeping_from(circle, name, tolerance=0.05, **more):
    return make_plan(circle, DRAFT, Wish(circle.look_up(name), tolerance), **more)


def names(circle, people):
    return {circle.name_of(person) for person in people}


def test_wider_audiences_reach_further_and_the_protected_count_as_reached(circle):
    plan = keeping_from(circle, "妈妈")
    public, followers, friends, chosen = plan.forecasts.values()
    assert public.breadth > followers.breadth > friends.breadth > chosen.breadth >= len(plan.members)
    assert all(each.low <= each.breadth <= each.high for each in plan.forecasts.values())
    assert [plan.most_exposed(scope)[1] for scope in ("public", "followers", "friends")] == [1, 1, 1]
    assert 0 < plan.most_exposed("list")[1] <= 0.05


def test_the_list_leaves_out_those_close_to_the_protected_and_says_how_it_would_travel(circle):
    plan = keeping_from(circle, "妈妈")
    assert plan.meets
    assert names(circle, plan.members) >= {*SCHOOL, *WORK} - {"阿杰"}
    assert len(plan.members) + len(plan.left_out) + 1 == len(circle.friends)
    assert explain.way(circle, plan.left_out[0]) == "→ 妈妈"


def test_a_plan_is_repeatable(circle):
    assert plan_json(keeping_from(circle, "妈妈")) == plan_json(keeping_from(Circle(three_circles()), "妈妈"))


def test_no_list_is_said_to_be_none(circle):
    plan = keeping_from(circle, "妈妈", 0)
    assert not plan.meets
    assert "list" not in plan.forecasts
    assert explain.headline(plan) == "No list stays within 0%"


def test_a_list_of_ones_own_is_judged_and_not_changed(circle):
    plan = keeping_from(circle, "妈妈", own_list={person for name in FAMILY[1:] for person in circle.look_up(name)})
    assert names(circle, plan.members) == set(FAMILY[1:])
    assert not plan.meets
    assert explain.cautions(plan) == ["On the list, though linked to someone you keep it from: 爸爸, 姨妈, 表姐."]
    assert not keeping_from(circle, "妈妈", own_list=circle.look_up("妈妈")).meets
    assert keeping_from(circle, "妈妈", own_list=circle.look_up("Amy")).meets
    with pytest.raises(SansiError, match="not among your mutual follows"):
        keeping_from(circle, "妈妈", own_list=circle.look_up("大老板"))


def test_it_can_be_kept_from_someone_whom_only_a_friend_follows(circle):
    plan = keeping_from(circle, "大老板", 0.03)
    assert plan.most_exposed("public")[1] == plan.most_exposed("followers")[1] == 1
    assert 0.03 < plan.most_exposed("friends")[1] < 1
    assert "小赵" not in names(circle, plan.members)
    assert "Not among your mutual follows: 大老板" in explain.cautions(plan)[0]
    assert len(circle.people) == 16


@pytest.mark.parametrize("name", ["妈", "老板", "", "@", "小林", "c9", "阿"])
def test_an_unknown_name_is_an_error(circle, name):
    with pytest.raises(SansiError, match="is no friend or community"):
        circle.look_up(name)


@pytest.mark.parametrize("typed", ["@amy", " ＡＭＹ ", "305"])
def test_a_name_is_found_however_it_is_typed(circle, typed):
    assert circle.look_up(typed) == {Person("305", "Amy")}


def test_namesakes_are_all_protected():
    circle = Circle(Account(friends=(Friend("1", "小王"), Friend("2", "小王"), Friend(), Friend())))
    assert keeping_from(circle, "小王").protected.tolist() == [1, 2]


def test_someone_with_no_known_link_does_not_look_out_of_reach():
    account = three_circles()
    circle = Circle(replace(account, friends=(*account.friends, Friend(name="潜水员"))))
    plan = keeping_from(circle, "潜水员")
    assert len(plan.members) < len(keeping_from(circle, "妈妈").members) / 2
    assert all(route.assumed for route in plan.left_out)
    assert "No link between 潜水员" in explain.cautions(plan)[0]


def test_a_shared_employer_makes_an_unseen_link_likelier():
    jobs = ["示例科技有限公司", "示例科技", *[""] * 80]
    circle = Circle(
        Account(friends=tuple(Friend(name=f"友{i}", profile=Profile(occupation=job)) for i, job in enumerate(jobs)))
    )
    assert circle.hears[2, 1] > 1.5 * circle.hears[3, 1] > 0


def test_with_most_links_hidden_the_true_chance_is_still_within_the_tolerance_on_average():
    chances = []
    for seed in range(8):
        network = network_with_communities(seed, 60)
        plan = keeping_from(Circle(as_synced(network, 0.25, seed)), "友0号")
        assert len(plan.members) >= 3
        truth = Cascade(plan.appeal.retells[1:], 0.25 * (network.hears > 0))
        chances.append(simulate(truth, plan.members - 1, 4000, seed)[0])
    assert np.mean(chances) <= 0.05


def test_communities_and_their_central_people(circle):
    found = {frozenset(names(circle, each.members)): circle.name_of(each.centre) for each in circle.communities}
    assert found == {frozenset(group): group[0] for group in (FAMILY, WORK, SCHOOL)}


def test_the_communities_of_a_crowd_are_found():
    found = Circle(crowd(300, 6)).communities
    assert len(found) == 6
    assert sum(np.bincount((np.array(each.members) - 1) % 6).max() for each in found) >= 295


@pytest.mark.parametrize(
    "friends",
    [(Friend(),), (Friend(name="甲", follows=("乙",), followers=10**30), Friend(name="乙"))],
    ids=["one", "two"],
)
def test_the_smallest_circles(friends):
    circle = Circle(Account(posts=(Post(text=DRAFT, reposts=10**18),), friends=friends))
    plan = make_plan(circle, "", Wish(frozenset(circle.people[1:])))
    assert not plan.meets
    assert explain.exposure(plan, "list") == "It is to be kept from every one of your friends."


def test_limits(circle):
    for refused in (
        lambda: Circle(Account()),
        lambda: Circle(Account(friends=(Friend(),) * (MAX_FRIENDS + 1))),
        lambda: make_plan(circle, "字" * 50_001),
        lambda: Wish(tolerance=1),
        lambda: Wish(tolerance=float("nan")),
    ):
        with pytest.raises(SansiError):
            refused()
