import pytest

from sansi.check.grader import Grader, features, grades_of
from tests.check.readings import reading_of


@pytest.mark.parametrize("grade", range(1, 9))
def test_it_follows_an_encoder_that_is_sure(grade):
    assert Grader.shipped().grade_alone(reading_of("早", grade)) == grade


@pytest.mark.parametrize(
    ("text", "alone", "grade"), [("{diagnosis 查出HIV}", 5, 6), ("{diagnosis 胆结石}", 5, 5), ("{ailment 懒癌}", 2, 2)]
)
def test_a_grave_illness_raises_a_warning_but_makes_none(text, alone, grade):
    assert Grader.shipped().grade_alone(reading_of(text, alone)) == grade


@pytest.mark.parametrize("grade", range(4, 9))
def test_an_exposure_sets_the_grade(grade):
    assert grades_of(Grader.shipped().logits(features(reading_of("{trip 出门}", 3), grade))) == grade
