from hypothesis import given, settings
from hypothesis import strategies as st

from models.training.corpus import written_by_subject, written_with_kinds
from models.training.examples import DATA, mark_of, parse_written, read_written
from models.training.scenarios import account_with, read_scenarios, training_scenarios
from sansi.check.harms import HARMS
from sansi.check.kinds import KINDS
from tests.bench.checking import DATA as TEST_DATA

plain = st.text("住在这里 🎉，a", max_size=5)


@settings(derandomize=True)
@given(st.lists(st.tuples(plain, st.sampled_from(list(KINDS)), plain.filter(str.strip)), max_size=4))
def test_marks_point_at_their_phrases(parts):
    example = parse_written("5 " + "".join(f"{before}{{{kind} {phrase}}}" for before, kind, phrase in parts))
    assert [(mark.kinds[0], example.text[mark.start : mark.end]) for mark in example.marks] == [
        part[1:] for part in parts
    ]


def test_codes():
    mark = mark_of("~self_harm@/E", 0, 1, 5)
    assert (mark.piece, mark.other, mark.category) == (True, True, "emotion")


def test_every_scenario_names_a_harm_and_rises():
    scenarios = training_scenarios()
    assert {scenario.harm for scenario in scenarios} == {harm.name for harm in HARMS}
    assert all(scenario.grade > scenario.draft.grade and scenario.evidence for scenario in scenarios)


def test_a_control_differs_from_its_account():
    scenario = training_scenarios()[0]
    assert account_with(scenario.evidence, ["早"], 0) != account_with(scenario.control, ["早"], 0)


def test_no_test_draft_is_trained_on():
    trained = written_with_kinds() + written_by_subject() + [scenario.draft for scenario in training_scenarios()]
    tested = [scenario.draft for scenario in read_scenarios(TEST_DATA / "scenarios.txt")]
    tested += read_written(TEST_DATA / "hard_drafts.txt") + read_written(TEST_DATA / "look_alikes.txt")
    assert not {example.text for example in trained} & {example.text for example in tested}


def test_labels_hold_no_text():
    assert all(path.read_bytes().isascii() for path in (DATA / "labels").iterdir())
