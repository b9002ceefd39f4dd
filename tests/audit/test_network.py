import numpy as np
import pytest
from scipy.spatial import KDTree

from sansi.account import Account, Friend, Post
from sansi.audit.layout import lay_out
from sansi.audit.network import network_of
from tests.audit.crowds import crowd

ACCOUNT = Account(
    name="小林",
    posts=(Post(text="@阿周 吃饭吗"), Post(text="@阿周周你也来 @路人 ")),
    friends=(
        Friend("11", "阿周", follows=("老王", "路人")),
        Friend("12", "阿周周", posts=(Post(text="哈哈//@老王:@小林 看", original_author="阿周"),)),
        Friend("13", "老王", follows=("12", "老王")),
    ),
)


def pairs(matrix):
    return set(zip(*matrix.nonzero(), strict=True))


def test_follows_go_by_name_or_id_and_all_friends_follow_the_user():
    to_and_fro = {pair for friend in (1, 2, 3) for pair in ((0, friend), (friend, 0))}
    assert pairs(network_of(ACCOUNT).follows) == to_and_fro | {(1, 3), (3, 2)}


def test_a_mention_is_the_longest_name_in_the_authors_own_words():
    assert pairs(network_of(ACCOUNT).mentions) == {(0, 1), (0, 2)}


def test_a_repost_links_each_step_of_its_chain():
    assert pairs(network_of(ACCOUNT).reposts) == {(2, 3), (3, 1)}


def test_links_are_listed_once_and_leave_out_the_follows_of_the_user():
    assert sorted(network_of(ACCOUNT).links().tolist()) == [[0, 1], [0, 2], [1, 3], [2, 3]]


@pytest.mark.parametrize("account", [Account(), Account(friends=(Friend(),)), crowd(40, 1, follows=0), ACCOUNT])
def test_the_layout_keeps_everyone_apart_in_the_disc_around_the_user(account):
    points = lay_out(network_of(account).weights())
    assert points.shape == (len(account.friends) + 1, 2)
    assert not points[0].any()
    assert np.linalg.norm(points, axis=1).max() <= 1.0001
    assert not KDTree(points).query_pairs(0.05)


def test_the_layout_brings_a_community_together_the_same_way_each_time():
    weights = network_of(crowd(200, 5)).weights()
    points = lay_out(weights)[1:]
    nearest = KDTree(points).query(points, 2)[1][:, 1]
    assert np.mean(nearest % 5 == np.arange(200) % 5) > 0.9
    assert (points == lay_out(weights)[1:]).all()
