import socket

import pytest
from PIL import Image

from sansi import Account, Checker
from sansi.check import explain
from sansi.check.preferences import Preferences
from sansi.pictures import limits, networks
from sansi.pictures.judging import judge
from sansi.pictures.scan import Scan
from sansi.pictures.survey import Survey
from sansi.service.pictures import Pictures
from tests.pictures.samples import TICKET, TICKET_HEIC, animation, blank, chat_of, located, opened, page_of, saved

PICTURES = Pictures()
CHECKER = Checker()


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("Reading a picture opened a connection."))


def boxes(data):
    return {finding.text: finding.box for finding in PICTURES.check(data, CHECKER).verdict.findings}


def holds_point(box, x, y):
    return box[0] < x < box[2] and box[1] < y < box[3]


def scan_of(page):
    survey = Survey(page, [])
    return Scan((900, 900), tuple(survey.marks), (page,), (survey.speech,))


def test_a_ticket_is_found_and_its_covered_copy_is_clear():
    found = boxes(TICKET_HEIC)
    assert holds_point(found["G1372"], 275, 55)
    assert holds_point(found[""], 550, 230)
    covered = PICTURES.cover(TICKET_HEIC, CHECKER)
    assert covered.checked.verdict.level == "clear"
    left = PICTURES._scan(covered.data).pages[0].text
    assert "二等座" in left
    assert not any(part in left for part in ("1372", "林", "悦", "1995", "12F"))


def test_a_photo_on_its_side_is_read():
    assert holds_point(boxes(saved(opened(TICKET).rotate(90, expand=True)))["G1372"], 55, 640 - 275)


def test_a_long_screenshot_is_read_across_its_seams():
    long = Image.new("RGB", (640, 4200), "white")
    long.paste(opened(TICKET), (0, 2905))
    assert holds_point(boxes(saved(long))["G1372"], 275, 2960)


def test_a_later_frame_counts_and_an_animation_read_in_part_is_not_clear(monkeypatch):
    assert PICTURES.check(animation(3), CHECKER).verdict.level == "clear"
    ticket = opened(TICKET).resize((480, 248))
    assert "G1372" in boxes(saved(Image.new("RGB", ticket.size), "GIF", save_all=True, append_images=[ticket]))
    monkeypatch.setattr(limits, "READ_FRAMES", 2)
    verdict = PICTURES.check(animation(4), CHECKER).verdict
    assert (verdict.level, verdict.unchecked[0].reason) == (
        "unchecked",
        "Only 2 of the animation's 4 frames were read.",
    )


@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (2, 3000)])
def test_a_sliver_is_clear(size):
    assert PICTURES.check(saved(Image.new("RGB", size)), CHECKER).verdict.level == "clear"


def test_a_post_numbers_its_pictures_and_one_that_was_not_checked_holds_it():
    draft = CHECKER.check("今天的云真好看", audience="self")
    verdict = PICTURES.check_post(draft, [blank(), b"no picture"], CHECKER, "self")
    assert (verdict.level, verdict.holds, explain.describe_level(verdict)) == ("unchecked", True, "Not checked")
    assert "Picture 2 was not checked" in explain.reason(verdict)
    verdict = PICTURES.check_post(draft, [b"no picture", located()], CHECKER).to_dict()
    assert (verdict["level"], verdict["unchecked"][0]["picture"]) == ("warn", 0)
    assert [(each["picture"], each["box"], each["text"]) for each in verdict["findings"]] == [
        (1, None, "30.2500, 120.1500")
    ]


def test_missing_models_are_not_fetched(monkeypatch, tmp_path):
    monkeypatch.setattr(networks, "files", lambda _: tmp_path)
    networks.network.cache_clear()
    assert "models are missing" in Pictures().check(blank(), CHECKER).verdict.unchecked[0].reason


def test_the_model_reads_a_chat_but_not_a_meme():
    words = "我上周确诊了重度抑郁症"
    verdict = judge(scan_of(chat_of("最近怎么样", words, "啊")), CHECKER).verdict
    assert verdict.private
    assert all(90 < finding.box[1] < finding.box[3] < 140 for finding in verdict.findings)
    assert judge(scan_of(page_of(words)), CHECKER).verdict.grade == 1


def test_a_ticket_is_judged_with_the_account():
    account = Account.from_dict({"posts": [{"text": "我家住在阳光海岸小区3栋2单元501"}]})
    ticket = scan_of(page_of("杭州东站|G1372|长沙南站 / 07车12F号|二等座 / 限乘当日当次车"))
    assert [each.kind for each in judge(ticket, Checker(account)).verdict.exposures] == ["empty_home"]
    assert judge(scan_of(page_of("牛肉面|18元")), Checker(account)).verdict.level == "clear"


def test_the_watch_list_applies_to_any_picture():
    checker = Checker(preferences=Preferences(watched=("阳光海岸",)))
    (finding,) = judge(scan_of(page_of("欢迎光临 / 阳光海岸超市")), checker).verdict.findings
    assert holds_point(finding.box, 80, 60)
