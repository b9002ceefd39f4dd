import numpy as np
import pytest

from sansi.check.grader import Grader, features
from sansi.check.kinds import KINDS
from sansi.check.verdict import level_of
from sansi.learn.backprop import train
from sansi.learn.units import Units
from tests.learn.teaching import lessons, typical


def taught(*corrections):
    grader = train(Units.untrained(), lessons(*corrections)).grader()
    return lambda text: level_of(grader.grade_alone(typical(text)))


def usual(text):
    return level_of(Grader.shipped().grade_alone(typical(text)))


def test_untrained_it_is_the_shipped_grader():
    assert Units.untrained().grader() is Grader.shipped()


def test_it_learns_that_a_category_is_fine():
    level = taught(*[("{diagnosis 糖尿病}", 2), ("{treatment 复查}", 2)] * 4)
    assert level("{diagnosis 哮喘}") == level("{ailment 感冒}") == "clear"


def test_it_learns_that_a_category_deserves_a_warning():
    level = taught(*[("{city 成都}", 5)] * 8)
    assert level("{city 杭州}") == level("{city 杭州}{drink 喝酒}") == "warn"


def test_mild_corrections_do_not_quiet_grave_posts():
    level = taught(*[("{city 成都}", 2), ("{venue 春熙路}", 2)] * 20)
    assert (level("{city 杭州}"), level("{home 翠苑三区}")) == ("clear", "warn")


@pytest.mark.parametrize("text", ["{diagnosis@ 糖尿病}", "{diagnosis 糖尿病}{school 浙江大学}"])
def test_being_open_covers_neither_other_people_nor_other_facts(text):
    assert taught(*[("{diagnosis 糖尿病}", 2)] * 20)(text) == "warn"


@pytest.mark.parametrize(("text", "grade"), [("{diagnosis 糖尿病}", 1), ("{ailment 感冒}", 8)])
@pytest.mark.parametrize("count", [1, 30, 1000])
def test_it_does_not_drift_where_the_user_said_nothing(text, grade, count):
    level = taught(*[(text, grade)] * count)
    others = ["没什么", *(f"{{{name} 某事}}" for name, kind in KINDS.items() if kind.category != "medical")]
    assert [level(other) for other in others] == [usual(other) for other in others]


def test_the_grader_computes_what_was_trained():
    rows = lessons(("{city 成都}", 5), ("{city 成都}", 6))
    units = Units.from_json(train(Units.untrained(), rows).to_json())
    trained = rows.usual + np.maximum(rows.inputs @ units.inward, 0) @ units.outward
    assert units.strengths.any()
    assert Grader.logits(units.grader(), features(typical("{city 成都}"))) == pytest.approx(trained[0], abs=1e-3)
