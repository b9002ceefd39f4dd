import pytest

from sansi.account import Profile
from sansi.check.friends import infer, same_value
from sansi.check.history import Identity


def among(schools, others=0, own=""):
    friends = [Profile(education=school) for school in schools] + [Profile()] * others
    return Identity(profile=Profile(education=own), friends=tuple(friends))


def test_confidence_is_the_count_over_all_friends():
    (guess,) = infer(among(["武汉大学", "武汉大学", "武大", "武汉大学 法学院", "南京大学"], others=5))
    assert (guess.item, guess.value, guess.count, guess.confidence) == ("education", "武汉大学", 4, 0.4)


@pytest.mark.parametrize(
    "identity", [among(["武汉大学"] * 2), among(["武汉大学"] * 3, others=8), among(["武汉大学"] * 5, own="南京大学")]
)
def test_too_few_too_rare_or_published_gives_nothing(identity):
    assert infer(identity) == []


def test_the_confidence_is_a_setting():
    assert infer(among(["武汉大学"] * 3, others=8), 0.25)[0].count == 3


@pytest.mark.parametrize(
    ("item", "spellings"),
    [
        ("location", ["浙江 杭州", "杭州", "浙江省杭州市", "杭州市 西湖区"]),
        ("location", ["北京 海淀区", "北京市", "北京"]),
        ("location", ["吉林 吉林", "吉林市"]),
        ("education", ["江岳理工大学", "江岳理工", "江嶽理工大學"]),
        ("occupation", ["澜石科技", "澜石科技 产品", "澜石科技（杭州）有限公司"]),
    ],
)
def test_spellings_count_as_one(item, spellings):
    assert len({same_value(item, spelling) for spelling in spellings}) == 1


def test_different_places_stay_apart_and_empty_ones_do_not_count():
    assert same_value("location", "浙江 杭州") != same_value("location", "浙江 宁波")
    assert same_value("location", "其他") == ""
