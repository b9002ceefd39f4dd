import pytest

from sansi import Post, SansiError
from sansi.check import checker as checking
from sansi.check.grader import Grader
from sansi.learn import units
from sansi.learn.backprop import train
from sansi.learn.units import Units
from sansi.service import corrections, encoding, preferences
from sansi.service.service import Service
from tests.learn.teaching import TypicalReader, lessons

ILL = "{diagnosis 糖尿病}"
OTHER_ILLNESS = "{diagnosis 哮喘}"


@pytest.fixture
def reader(monkeypatch):
    reader = TypicalReader()
    monkeypatch.setattr(checking, "shared_reader", lambda: reader)
    monkeypatch.setattr(encoding, "read_posts", reader.read_posts)
    return reader


@pytest.fixture
def service(keyring, reader):
    with Service.open() as service:
        yield service


def level(service, text, account_id=None):
    return service.checker(account_id).check(text).level


def be_open_about_illness(service):
    for number in range(8):
        service.corrections.add(Post(text=f"{ILL}第{number}年"), "fine")


def test_looking_makes_no_store(service):
    assert (service.corrections.all(), service.corrections.reset(), service.corrections.circle) == ([], {}, None)
    assert not service.preferences.of(None)
    assert not service.preferences.unwatch("王明")
    assert service.state == "empty"


@pytest.mark.parametrize(
    ("text", "say", "grade"), [(ILL, "fine", 2), (ILL, "more", 6), (ILL, 3, 3), ("没什么", "more", 3), ("没什么", 8, 8)]
)
def test_a_correction_holds_at_once_and_can_be_taken_back(service, text, say, grade):
    before = service.checker().check(text).grade
    correction = service.corrections.add(Post(text=text), say)
    assert service.checker().check(text).grade == grade
    assert service.corrections.all() == [correction]
    service.corrections.take_back(correction.id)
    assert service.checker().check(text).grade == before
    assert service.checker().grader is Grader.shipped()


def test_a_second_word_on_a_draft_replaces_the_first(service):
    for _ in range(2):
        service.corrections.add(Post(text="没什么"), "more")
    assert [(each.grade, each.usual_grade) for each in service.corrections.all()] == [(5, 1)]


@pytest.mark.parametrize(
    ("text", "say", "message"),
    [("{contact 13957104826}", "fine", "never learns"), (ILL, 9, "1 to 8"), (" ", "more", "no text")],
)
def test_what_is_refused(service, text, say, message):
    with pytest.raises(SansiError, match=message):
        service.corrections.add(Post(text=text), say)
    assert service.corrections.all() == []


def test_past_the_limit_only_a_replacement_is_taken(service, monkeypatch):
    monkeypatch.setattr(corrections, "MAX_CORRECTIONS", 1)
    service.corrections.add(Post(text=ILL), "fine")
    service.corrections.add(Post(text=ILL), 3)
    with pytest.raises(SansiError, match="at most 1 "):
        service.corrections.add(Post(text=OTHER_ILLNESS), "fine")


def test_another_process_has_what_was_learnt_without_reading_the_corrections(service, reader):
    with Service.open() as other:
        assert level(other, OTHER_ILLNESS) == "warn"
        be_open_about_illness(service)
        reader.texts.clear()
        assert level(other, OTHER_ILLNESS) == "clear"
    assert reader.texts == [OTHER_ILLNESS]


def test_reset_and_undo(service):
    be_open_about_illness(service)
    service.preferences.watch("王明")
    before = service.corrections.reset()
    assert (service.corrections.all(), level(service, OTHER_ILLNESS), level(service, "王明")) == ([], "warn", "warn")
    service.corrections.restore(before)
    assert (len(service.corrections.all()), level(service, OTHER_ILLNESS)) == (8, "clear")


def test_corrections_outlive_a_model_and_a_circles_grader_does_not(service, reader, monkeypatch):
    be_open_about_illness(service)
    service.corrections.take_circle(train(Units.untrained(), lessons(*[("{city 成都}", 5)] * 9)), ["甲", "乙"], [])
    assert (level(service, OTHER_ILLNESS), level(service, "{city 杭州}")) == ("clear", "warn")
    monkeypatch.setattr(units, "model_version", lambda: "newer")
    reader.texts.clear()
    with Service.open() as updated:
        assert (level(updated, OTHER_ILLNESS), level(updated, "{city 杭州}")) == ("clear", "note")
        assert "older model" in updated.corrections.circle.describe()
    assert sum("糖尿病" in text for text in reader.texts) == 8


def test_nothing_lies_on_disk_in_the_clear(service, home):
    service.corrections.add(Post(text="secretword"), "more")
    service.preferences.watch("secretword")
    service.preferences.make_public("secretword", None)
    assert not [path for path in home.rglob("*") if path.is_file() and b"secretword" in path.read_bytes()]


def test_a_public_fact_belongs_to_its_account(service):
    main, _ = (service.unlock().accounts.add(number) for number in ("1", "2"))
    service.preferences.make_public("糖尿病", main)
    assert (level(service, ILL, "1"), level(service, ILL, "2"), level(service, ILL, "3")) == ("clear", "warn", "warn")
    assert service.preferences.make_private("糖 尿 病", main)
    assert level(service, ILL, "1") == "warn"


def test_the_lists_keep_one_spelling_and_have_limits(service, monkeypatch):
    monkeypatch.setattr(preferences, "MAX_PHRASES", 1)
    for phrase in "張曉東", " 张晓东\n":
        service.preferences.watch(phrase)
    assert service.preferences.of(None).watched == ("张晓东",)
    for phrase, message in ("王", "at least 2"), ("。。", "at least 2"), ("长" * 101, "100"), ("王明", "at most 1 "):
        with pytest.raises(SansiError, match=message):
            service.preferences.watch(phrase)
