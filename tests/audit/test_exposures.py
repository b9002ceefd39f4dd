import pytest

from sansi.account import Friend, Profile
from sansi.audit import wording
from sansi.audit.facts import TOPICS
from sansi.i18n import tr
from tests.audit.fakes import audit_of, post, reader, timeline  # noqa: F401

CLASSMATES = tuple(Friend(name=f"友{number}", profile=Profile(education="示例大学")) for number in range(4))


def exposed(audit, kind):
    return next((each for each in audit.exposures if each.kind == kind), None)


def texts(sources):
    return [source.evidence.text for source in sources]


def test_every_topic_has_its_words():
    assert all(tr(f"audit.topic_{topic.name}") and tr(f"audit.headline_{topic.name}") for topic in TOPICS)


def test_one_post_that_names_the_home_leads_whatever_the_score():
    audit = audit_of(post("搬进翡翠华庭", 900), post("我们住顶楼", 950), *timeline(0, 30))
    home = audit.to_do[0]
    assert (audit.tally.score, home.kind, home.values) == (1, "home", ("翡翠华庭",))
    assert (texts(home.sources), texts(home.to_hide)) == (["搬进翡翠华庭", "我们住顶楼"], ["搬进翡翠华庭"])
    assert len(audit.to_do) == 1


def test_clues_add_up_only_where_they_agree():
    agreeing = exposed(audit_of(post("翡翠华庭好"), post("回翡翠华庭")), "home")
    differing = exposed(audit_of(post("翡翠华庭好"), post("回锦绣苑")), "home")
    assert (agreeing.confidence, differing.confidence, len(differing.to_hide)) == (0.96, 0.8, 2)


def test_of_two_pieces_the_side_with_fewer_posts_is_hidden():
    birthdays = [post(f"今天生日{year}", 365 * year) for year in (1, 2, 3)]
    fact = exposed(audit_of(post("我是98年的", 2000), *birthdays), "birth_date")
    assert (texts(fact.to_hide), len(fact.sources), fact.confidence) == (["我是98年的"], 4, pytest.approx(0.794))
    assert not exposed(audit_of(post("她是60年的", 2000), *birthdays), "birth_date")


@pytest.mark.parametrize(
    ("birthday", "hidden"), [("1998-03-08", "1998-03-08"), ("03-08", "我是98年的"), ("双鱼座", None), ("1998", None)]
)
def test_the_profiles_birthday_is_whole_or_a_piece(birthday, hidden):
    posts = post("我是98年的"), post("今天生日", audience="self")
    fact = exposed(audit_of(*posts, profile=Profile(birthday=birthday)), "birth_date")
    assert (fact and len(fact.to_hide)) == (hidden and 1)
    assert not hidden or hidden in texts(fact.sources)


def test_taking_an_item_off_the_profile_is_not_enough_if_the_friends_share_it():
    fact = exposed(audit_of(profile=Profile(education="示例大学 2016级"), friends=CLASSMATES), "school")
    assert [(each.evidence.channel, each.evidence.count) for each in fact.to_hide] == [("profile", 0), ("friends", 4)]
    other = exposed(audit_of(profile=Profile(education="别的学院"), friends=CLASSMATES), "school")
    assert texts(other.sources) == ["别的学院"]


def test_a_city_only_visited_is_not_the_one_lived_in():
    fact = exposed(audit_of(post("杭州下雨"), post("三亚真热"), profile=Profile(location="浙江 杭州")), "city")
    assert texts(fact.to_hide) == ["浙江 杭州", "杭州下雨"]


def test_the_bio_is_read():
    assert texts(exposed(audit_of(profile=Profile(bio="糖尿病十年")), "health").to_hide) == ["糖尿病十年"]


def test_a_flatmates_home_is_the_users_until_the_post_that_ties_them_is_hidden():
    flatmate = Friend(name="阿周", posts=(post("回翡翠华庭，糖尿病又犯了", 9),))
    audit = audit_of(post("室友 @阿周 做饭"), friends=(flatmate,))
    assert texts(exposed(audit, "home").sources) == ["室友 @阿周 做饭", "翡翠华庭"]
    assert texts(exposed(audit, "home").to_hide) == ["室友 @阿周 做饭"]
    assert not exposed(audit, "health")
    assert not audit_of(post("和 @阿周 吃饭"), friends=(flatmate,)).exposures


def test_a_friend_who_names_the_users_home_is_to_be_asked():
    friend = Friend(name="阿周", posts=(post("@小林 原来你家在云顶"), post("@小林 我有糖尿病")))
    audit = audit_of(friends=(friend,))
    assert [each.kind for each in audit.exposures] == ["home"]
    assert wording.remedies(audit.to_do[0]) == ["Ask 阿周 to hide what they posted about it."]


def test_hiding_is_not_enough_where_a_friend_names_the_user_and_the_same_home():
    friend = Friend(name="阿周", posts=(post("去翡翠华庭看 @小林"), post("@小林 我住锦绣苑")))
    assert set(texts(audit_of(post("翡翠华庭"), friends=(friend,)).to_do[0].to_hide)) == {
        "翡翠华庭",
        "去翡翠华庭看 @小林",
    }


def test_a_move_ends_a_home():
    audit = audit_of(post("翡翠华庭好", 400), post("搬走了", 100), post("锦绣苑不错", 50))
    assert [(each.state, texts(each.sources)) for each in audit.exposures] == [
        ("open", ["锦绣苑不错"]),
        ("over", ["翡翠华庭好"]),
    ]


@pytest.mark.parametrize(
    ("fields", "state"),
    [
        ({"audience": "unknown"}, "open"),
        ({"audience": "self"}, None),
        ({"audience": "self", "earlier_audience": "public"}, "hidden"),
        ({"gone": True}, "hidden"),
        ({"gone": True, "disregarded": True}, None),
    ],
)
def test_a_post_out_of_sight_may_have_been_read(fields, state):
    audit = audit_of(post("翡翠华庭", **fields))
    assert [each.state for each in audit.exposures] == [state] * bool(state)
    assert bool(audit.to_do) == (state == "open")


def test_reposted_words_are_no_evidence():
    assert not audit_of(post("转发//@甲:翡翠华庭", original="糖尿病")).exposures


@pytest.mark.parametrize(("days_ago", "state"), [(2, "open"), (200, "over")])
def test_an_empty_home_is_over_when_the_trip_is(days_ago, state):
    audit = audit_of(post("翡翠华庭", 300), post("明天出远门", days_ago))
    harm = exposed(audit, "empty_home")
    assert (harm.state, harm.grade, texts(harm.sources)) == (state, 6, ["明天出远门", "翡翠华庭"])
    assert all(source.key for source in harm.sources)
    assert ("empty_home" in [step.kind for step in audit.to_do]) == (state == "open")


def test_serious_posts_of_no_topic_are_to_do_too_and_no_post_twice():
    audit = audit_of(post("欠了八万"), post("他的抑郁症"), post("翡翠华庭，电话13957104826"), post("我妈来了"))
    assert [(step.kind, step.about) for step in audit.to_do] == [
        ("contact", "self"),
        ("diagnosis", "other"),
        ("money", "self"),
    ]


def test_an_empty_account_is_not_called_clear():
    assert "no posts" in wording.nothing_to_do(audit_of())
