from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from sansi.bridge.card import card_of, underlines_of
from sansi.check import explain
from sansi.check.verdict import Finding, Suggestion
from sansi.service.drafts import Draft
from tests.bridge.verdicts import EMPTY_HOME, TRIP


def test_the_card_has_the_grade_reason_shares_evidence_and_safer_wording():
    card = card_of(EMPTY_HOME, Draft(TRIP))
    assert (card["tone"], card["grade"], card["headline"]) == ("warn", 6, explain.headline(EMPTY_HOME))
    assert TRIP[:9] in card["reason"]
    assert [(each["label"], each["share"]) for each in card["channels"]] == [("Draft", 0.6), ("History", 0.4)]
    assert "17 December" in card["evidence"][0]["text"]
    assert card["safer"] == {"text": EMPTY_HOME.suggestion.text, "note": ""}


def test_a_place_tag_is_left_to_the_user_to_remove():
    card = card_of(replace(EMPTY_HOME, suggestion=Suggestion(TRIP, "", 2)), Draft(TRIP, "阳光海岸"))
    assert card["safer"] == {"text": None, "note": "Remove the place tag on the page yourself."}


def test_someone_in_distress_is_not_graded():
    card = card_of(replace(EMPTY_HOME, advice=("helpline",)), Draft(TRIP))
    assert (card["tone"], card["grade"], card["channels"]) == ("care", 0, [])
    assert "12356" in card["advice"][0]


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(st.text("a中😀𠮷\n", min_size=1, max_size=12), st.data())
def test_underlines_cover_the_findings_once_in_utf16_units(text, data):
    ends = st.integers(0, len(text))
    spans = [sorted(span) for span in data.draw(st.lists(st.sets(ends, min_size=2, max_size=2), max_size=4))]
    findings = [Finding("location", "self", "trip", start, end, text[start:end], 4) for start, end in spans]
    units = text.encode("utf-16-le")
    underlined = [units[each["start"] * 2 : each["end"] * 2] for each in underlines_of(text, findings)]
    wanted = [character for index, character in enumerate(text) if any(start <= index < end for start, end in spans)]
    assert "".join(each.decode("utf-16-le") for each in underlined) == "".join(wanted)
