import subprocess
import sys
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sansi import i18n
from sansi.check.identifiers import find_identifiers
from sansi.check.identifiers.rules import RULES
from sansi.text.normalise import normalise
from tests.check.identifiers.marked import read
from tests.check.identifiers.test_leaks import LEAKS

PIECES = [line.replace("«", "").replace("»", "") for _, line in LEAKS]
NOISE = st.text("0139 -.@#幺零要吧号栋楼vxqlİ\n\0\u200b[]🌸", max_size=12)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.lists(st.sampled_from(PIECES) | NOISE | st.text(max_size=4), max_size=6))
def test_spans_are_in_order_and_within_the_text(pieces):
    text = normalise("".join(pieces))
    found, harmless = find_identifiers(text)
    spans = [(each.start, each.end) for each in found]
    assert all(0 <= start < end <= len(text.text) for start, end in spans + harmless)
    assert all(first[1] <= second[0] for first, second in pairwise(spans))
    assert not any(start < last and first < end for start, end in spans for first, last in harmless)


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(["0123456789", "零一二三四五六七八九", "０１２３４５６７８９"]), min_size=11, max_size=11),
    st.sampled_from(["", " ", "-", ".", "🌸", "\u200b", " - "]),
)
def test_a_mobile_number_is_found_in_any_mix_of_numerals(alphabets, filler):
    digits = "".join(alphabet[int(digit)] for alphabet, digit in zip(alphabets, "13947205816", strict=True))
    number = filler.join([digits[:3], digits[3:7], digits[7:]])
    found, _ = read(f"İ😀找我{number}，谢谢")
    assert [phrase for _, phrase in found] == [number]


@pytest.mark.parametrize("unit", ["1", "1 ", " ", "@", "一", "a", "a.", "1-", "密码", "v ", "1栋"])
def test_an_identifier_is_found_after_a_long_run_of_anything(unit):
    found, _ = read(unit * (20_000 // len(unit)) + "。我电话13947205816")
    assert found[-1][1] == "13947205816"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_rule_has_an_explanation_of_its_own(language, monkeypatch):
    monkeypatch.setattr(i18n, "_chosen", language)
    assert len({i18n.tr(f"identifiers.{rule}") for rule in RULES}) == len(RULES)


def test_validators_load_only_when_needed():
    script = "import sys, sansi.check.identifiers; sys.exit('phonenumbers' in sys.modules or 'stdnum' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
