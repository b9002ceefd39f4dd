import json

import pytest
from scipy.stats import spearmanr

from sansi.account import Account, Friend, Profile
from sansi.audit import wording
from sansi.audit.report import friends_report
from sansi.audit.tables import friends_csv
from sansi.service.friends import Scorer
from sansi.service.service import Service
from tests.audit.fakes import post, reader, timeline  # noqa: F401


def circle_of(*friends, name="小林"):
    with Service.of_account(Account(name=name, friends=friends)) as service:
        return Scorer(service).run()


def test_scores_with_too_few_posts_last_and_without_categories():
    circle = circle_of(
        Friend(name="少", posts=timeline(7, 7)),
        Friend(name="低", posts=(*timeline(2, 19), post("欠了八万"))),
        Friend(name="高", posts=timeline(6, 10)),
    )
    assert [(each.name, each.tally.score, each.categories) for each in circle.friends] == [
        ("高", 3, ("medical",)),
        ("低", 1, ("medical",)),
        ("少", None, ()),
    ]


def test_no_output_holds_a_friends_own_secret():
    secrets = post("我有糖尿病"), post("@小林 我欠了八万"), post("@别人 他的抑郁症"), post("和 @小林 在西湖")
    circle = circle_of(Friend(name="阿周", posts=(*secrets, *timeline(0, 8))))
    assert [each.post.text for each in circle.mentions] == ["和 @小林 在西湖"]
    for output in json.dumps(circle.to_dict(), ensure_ascii=False), friends_report(circle), friends_csv(circle):
        assert "阿周" in output
        assert not any(secret in output for secret in ("糖尿病", "八万", "抑郁症"))


def test_without_the_users_name_no_mention_is_taken_for_theirs():
    circle = circle_of(Friend(name="阿周", posts=(post("@别人 他的抑郁症"),)), name="")
    assert (circle.mentions, "name is not known" in wording.no_mentions(circle)) == ([], True)


def test_an_inference_has_its_count():
    friends = [Friend(profile=Profile(location=city)) for city in ("杭州", "浙江 杭州", "杭州", "上海")]
    expected = {"item": "location", "value": "杭州", "confidence": 0.75, "count": 3, "of": 4}
    assert circle_of(*friends).to_dict()["inferred"] == [expected]


def test_correlations_take_only_those_for_whom_both_sides_are_known():
    scores, followers = [1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 1], [9, 8, 7, 60, 5, 40, 30, 200, 100, 90, 4, 0]
    partners = [number ^ 1 for number in range(12)]
    friends = [
        Friend(name=f"友{n}号", posts=timeline(3 * score - 3, 10), followers=count, follows=(f"友{partners[n]}号",))
        for n, (score, count) in enumerate(zip(scores, followers, strict=True))
    ]
    with_friends, mentioned, following = circle_of(*friends, Friend(name="少", followers=5)).correlations
    assert with_friends[1:] == pytest.approx((12, *spearmanr(scores, [scores[n] for n in partners])))
    assert following[1:] == pytest.approx((11, *spearmanr(scores[:11], followers[:11])))
    assert mentioned[1:] == (0, None, None)


def test_equal_scores_give_no_correlation():
    friends = [Friend(name=str(number), posts=timeline(0, 8), followers=number + 1) for number in range(10)]
    assert circle_of(*friends).correlations[2][1:] == (10, None, None)
