import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sansi.text.normalise import fold, normalise, with_arabic_digits

anything = st.text(st.characters() | st.sampled_from("１⑧\ufe0f\u20e3\u200b東⻄㎡\r\n\ud800ﷺ"), max_size=40)


@pytest.mark.parametrize(
    ("given_text", "expected"),
    [
        ("１５８－ＡＢ", "158-AB"),
        ("東莞運河", "东莞运河"),
        ("⻄安⻓安", "西安长安"),
        ("1\u200b3\u200d9", "139"),
        ("⑧❸⓪", "830"),
        ("1\ufe0f\u20e32\ufe0f\u20e3", "12"),
        ("好，真的！", "好，真的！"),
        ("a\x00b\u3000c\r\n", "ab c\n"),
        ("\ud800", "\ufffd"),
    ],
)
def test_folds(given_text, expected):
    assert normalise(given_text).text == expected


def test_a_keycap_belongs_to_its_digit():
    assert normalise("号1\ufe0f\u20e3!").span(1, 2) == (1, 4)


def test_chinese_numerals_keep_their_offsets():
    assert with_arabic_digits("打幺三九零") == "打1390"


@settings(derandomize=True)
@given(anything)
def test_each_character_maps_to_what_it_came_from(text):
    normalised = normalise(text)
    assert list(normalised.starts) == sorted(normalised.starts)
    for index, character in enumerate(normalised.text):
        assert character in fold(text[slice(*normalised.span(index, index + 1))])


@settings(derandomize=True)
@given(anything, st.data())
def test_a_replacement_maps_to_all_that_it_replaced(text, data):
    normalised = normalise(f"a{text}")
    start = data.draw(st.integers(0, len(normalised.text) - 1))
    end = data.draw(st.integers(start + 1, len(normalised.text)))
    replaced = normalised.replace([(start, end, "XY")])
    assert replaced.text == normalised.text[:start] + "XY" + normalised.text[end:]
    assert replaced.span(start + 1, start + 2) == normalised.span(start, end)
    assert len(replaced.starts) == len(replaced.ends) == len(replaced.text)
