"""The extension in Chromium, with the native host as installed, on the stand-in pages."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.bridge.verdicts import EMPTY_HOME, HOME, TRIP
from tests.extension.chromium import ORIGIN, Tab, chromium
from tests.extension.installation import Installation, require

NUMBER = "13907315526"
PHONE = f"有事打我电话{NUMBER}"
TRAIN = "明天坐G1372去长沙"  # Warns, but below the grade that is held for friends.
HARMLESS = "今天的云真好看"
CALM = re.compile("^(clear|note)$")


@pytest.fixture(scope="module")
def executable():
    return require("chromium", "chromium-browser")


@pytest.fixture(scope="module")
def installation(executable, tmp_path_factory):
    return Installation(tmp_path_factory.mktemp("user"), "chromium")


@pytest.fixture(scope="module")
def browser(executable, installation):
    with chromium(executable, installation) as context:
        yield context


@pytest.fixture
def tab(browser):
    """Signed in to an account that is not stored, so that what one test sends is no history for the next."""
    tab = Tab(browser).open("https://weibo.com/?uid=7000000009")
    yield tab
    tab.page.close()
    assert tab.errors == []


def paste_and_send(tab, text, within="#top"):
    tab.box(within).fill(text)
    tab.send_button(within).click()


def expect_held(tab, saying="Think twice"):
    expect(tab.card).to_contain_text(saying)
    expect(tab.card).to_contain_text("Not sent yet")


def texts(sent):
    return [each["text"] for each in sent]


def history(installation):
    with installation.service() as service:
        return [post.text for post in service.account().load().posts]


def test_focus_starts_the_host_which_notes_the_contact(tab, installation):
    installation.kill_host()
    tab.box().click()
    expect(tab.open_card()).to_contain_text("Write as usual")
    tab.until(lambda: installation.host_pid and installation.last_contact)


@pytest.mark.parametrize("build", ["a", "b"])
def test_a_warning_is_held_by_button_and_by_key_and_sent_once(tab, build):
    tab.open(f"https://weibo.com/?build={build}&uid=9")
    paste_and_send(tab, PHONE)
    expect_held(tab)
    tab.press("Edit")
    tab.wait_for_no_card()
    expect(tab.box()).to_be_focused()
    tab.page.keyboard.press("Control+Enter")
    expect_held(tab)
    tab.page.keyboard.press("Meta+Enter")
    assert tab.sent == []
    tab.press("Send anyway")
    tab.wait_for_no_card()
    assert texts(tab.sent) == [PHONE]
    paste_and_send(tab, PHONE)
    expect_held(tab)
    tab.box().fill(HARMLESS)
    tab.page.keyboard.press("Control+Enter")
    assert texts(tab.wait_for_sent(2)) == [PHONE, HARMLESS]


def test_a_checked_harmless_draft_passes_as_the_users_own_click(tab, installation):
    tab.box().fill(HARMLESS)
    expect(tab.badge).to_have_class(CALM)
    tab.page.evaluate("addEventListener('click', event => site.trusted = event.isTrusted)")
    with installation.frozen_host():
        tab.send_button().click()
        assert (texts(tab.sent), tab.page.evaluate("site.trusted")) == ([HARMLESS], True)


def test_underlines_lie_under_their_words_and_the_card_takes_no_focus(tab):
    lines = "😀𠮷\n" * 6 + "好" * 30
    tab.box().fill(lines)
    tab.page.keyboard.type(PHONE)
    expect(tab.badge).to_have_class("warn")
    tab.wait_for_underline(NUMBER)
    (line,) = [node for node in tab.underline_nodes() if node["children"][0]["nodeValue"] == NUMBER]
    quad = tab.protocol.send("DOM.getContentQuads", {"backendNodeId": line["backendNodeId"]})["quads"][0]
    offset = tab.page.evaluate("([x, y]) => document.caretPositionFromPoint(x + 1, y + 10).offset", quad[:2])
    assert offset == len((lines + PHONE.removesuffix(NUMBER)).encode("utf-16-le")) // 2
    expect(tab.open_card()).to_contain_text("is not stored in Sansi")
    tab.page.keyboard.type("!")
    expect(tab.box()).to_have_value(f"{lines}{PHONE}!")
    tab.page.keyboard.press("Escape")
    tab.wait_for_no_card()


def test_an_input_method_is_left_alone(tab):
    tab.box().fill(f"{PHONE}，")
    expect(tab.badge).to_have_class("warn")
    tab.page.keyboard.press("Home")
    tab.page.evaluate("addEventListener('compositionend', () => site.ended = true)")
    tab.protocol.send("Input.imeSetComposition", {"text": "ni'hao", "selectionStart": 6, "selectionEnd": 6})
    tab.wait_for_underline(NUMBER)
    key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229, "modifiers": 2}
    tab.protocol.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **key})
    assert (tab.sent, tab.frames("card"), tab.page.evaluate("site.ended")) == ([], [], None)
    tab.page.keyboard.insert_text("你好，")
    tab.send_button().click()
    tab.press("Send anyway")
    assert texts(tab.wait_for_sent()) == [f"你好，{PHONE}，"]


def test_the_dialog_comments_replies_and_reposts_are_each_guarded(tab):
    tab.box().fill(HARMLESS)
    tab.page.get_by_title("发微博").click()
    paste_and_send(tab, PHONE, "#dialog")
    tab.press("Send anyway")
    for opener in "评论", "回复", "转发":
        tab.wait_for_no_card()
        tab.page.locator("#post-1 footer").get_by_text(opener).click()
        paste_and_send(tab, PHONE, "#post-1 section")
        tab.press("Send anyway")
    assert [each["kind"] for each in tab.wait_for_sent(4)] == ["post", "comment", "reply", "repost"]
    tab.box("#post-1").fill(PHONE)
    tab.page.get_by_text("关注").click()
    assert tab.page.evaluate("site.follows") == 1


def test_the_audience_decides_and_the_card_makes_way_for_its_menu(tab):
    paste_and_send(tab, TRAIN)
    expect_held(tab)
    tab.choose_audience("群可见")
    tab.wait_for_no_card()
    tab.send_button().click()
    expect_held(tab)
    tab.choose_audience("好友圈")
    tab.send_button().click()
    tab.wait_for_sent()
    paste_and_send(tab, PHONE)
    expect_held(tab)
    tab.choose_audience("仅自己可见")
    tab.send_button().click()
    assert [(each["text"], each["audience"]) for each in tab.wait_for_sent(2)] == [
        (TRAIN, "好友圈"),
        (PHONE, "仅自己可见"),
    ]


def test_send_anyway_does_not_cover_a_text_that_changed_unseen(tab):
    paste_and_send(tab, TRAIN)
    expect_held(tab)
    tab.box().evaluate("(box, text) => box.value = text", PHONE)
    tab.press("Send anyway")
    expect(tab.card).to_contain_text(NUMBER)
    assert tab.sent == []


def test_a_private_repost_that_also_comments_is_public(tab):
    tab.page.locator("#post-1 footer").get_by_text("转发").click()
    tab.choose_audience("仅自己可见", "#post-1")
    tab.page.get_by_label("同时评论").check()
    paste_and_send(tab, PHONE, "#post-1 section")
    expect_held(tab)


def test_the_place_tag_is_checked(tab):
    tab.page.evaluate("site.nearby = '阳光海岸小区3栋2单元501室'")
    tab.page.get_by_text("地点").click()
    paste_and_send(tab, HARMLESS)
    expect_held(tab, "The place tag says")


def test_what_was_really_sent_joins_the_history_also_from_the_mobile_page(tab, installation):
    tab.open().page.evaluate("site.failing = true")
    paste_and_send(tab, "这条没发出去")
    tab.wait_for_sent()
    tab.page.evaluate("site.failing = false")
    paste_and_send(tab, HARMLESS)
    tab.until(lambda: history(installation) == [HARMLESS])
    tab.page.set_viewport_size({"width": 375, "height": 660})
    tab.open("https://m.weibo.cn/compose/").box().fill(PHONE)
    tab.page.locator(".m-send-btn").click()
    expect_held(tab)
    tab.press("Send anyway")
    tab.page.wait_for_url("**/?done")
    assert texts(tab.sent) == [PHONE]
    tab.until(lambda: history(installation) == [PHONE, HARMLESS])


def test_the_card_shows_evidence_that_the_page_cannot_read_and_rewords(tab, installation):
    with installation.other_host(Path(__file__).with_name("exposing_host.py")):
        tab.page.evaluate("site.heard = []; addEventListener('message', event => site.heard.push(event.data))")
        paste_and_send(tab, TRIP)
        expect_held(tab)
        for part in "grade 6 of 8", "Draft 60%", "History 40%", HOME:
            expect(tab.card).to_contain_text(part)
        assert tab.card.locator("img").count() == 0
        seen = tab.page.evaluate(
            """() => [frames.length, site.heard, document.querySelector('sansi-overlay').shadowRoot, find('阳光海岸'),
                /阳光海岸|grade|chrome-extension/.test(document.documentElement.outerHTML),
                !!window.chrome.runtime]"""
        )
        assert seen == [0, [], None, False, False, False]
        tab.press("Use this wording")
        expect(tab.box()).to_have_value(EMPTY_HOME.suggestion.text)
        tab.press("Undo the rewording")
        expect(tab.box()).to_have_value(TRIP)
        tab.press("Use this wording")
        expect(tab.box()).to_have_value(EMPTY_HOME.suggestion.text)
        tab.send_button().click()
        assert texts(tab.wait_for_sent()) == [EMPTY_HOME.suggestion.text]


def test_a_held_draft_can_be_reworded_and_restored_by_keyboard_alone(tab):
    tab.box().fill(PHONE)
    tab.page.keyboard.press("Control+Enter")
    expect_held(tab)
    expect(tab.badge).to_be_visible()
    for stop in tab.badge, *(tab.card.locator(f"#{name}") for name in ("close", "reword")):
        tab.page.keyboard.press("Tab")
        expect(stop).to_be_focused()
    tab.page.keyboard.press("Enter")
    expect(tab.box()).not_to_have_value(PHONE)
    expect(tab.box()).to_be_focused()
    tab.page.keyboard.press("Control+z")
    expect(tab.box()).to_have_value(PHONE)


def test_dont_warn_again_and_taking_it_back_in_the_popup(tab, browser):
    paste_and_send(tab, TRAIN)
    tab.press("Don't warn about this again")
    tab.press("Send")
    tab.wait_for_sent()
    paste_and_send(tab, TRAIN)
    tab.wait_for_sent(2)
    with browser.new_page() as popup:
        popup.goto(f"{ORIGIN}/pages/popup.html")
        expect(popup.locator("main")).to_contain_text("history of 小林")
        popup.get_by_text("Bring back").click()
        expect(popup.get_by_text("Bring back")).to_have_count(0)
    paste_and_send(tab, TRAIN)
    expect_held(tab)


def test_a_verdict_is_corrected_on_the_card(tab):
    paste_and_send(tab, TRAIN)
    tab.press("Fine for me")
    expect(tab.card).to_contain_text("Let pass by your own corrections")
    tab.press("4 · Private")
    expect(tab.card).to_contain_text("grade 4 of 8")
    tab.press("Take back")
    expect(tab.card).to_contain_text("Think twice")


def test_the_badge_alone_and_a_pause_hold_nothing(tab):
    try:
        tab.box().fill(PHONE)
        tab.wait_for_underline(NUMBER)
        tab.open_card()
        tab.press("Badge only")
        tab.until(lambda: not tab.underlined)
        expect(tab.badge).to_have_class("warn")
        tab.send_button().click()
        tab.wait_for_no_card()
        tab.box().fill(TRAIN)
        tab.open_card()
        tab.press("Pause")
        expect(tab.badge).to_have_class("paused")
        tab.until(lambda: tab.in_content_script("mode.now") == "paused")
        tab.send_button().click()
        assert texts(tab.sent) == [PHONE, TRAIN]
    finally:
        tab.in_content_script("chrome.storage.local.clear()")


def test_a_slow_host_asks_and_its_late_verdict_sends_nothing_by_itself(tab, installation):
    tab.box().fill("早")
    expect(tab.badge).to_have_class(CALM)
    tab.wait_on_send(50)
    with installation.frozen_host():
        paste_and_send(tab, HARMLESS)
        expect_held(tab, "This draft was not checked")
        expect(tab.badge).to_have_class("unchecked")
    expect(tab.badge).to_have_class(CALM)
    assert tab.sent == []
    tab.press("Send")
    assert texts(tab.wait_for_sent()) == [HARMLESS]


def test_a_missing_host_asks_and_is_found_again_without_a_keystroke(tab, installation):
    tab.in_content_script("TIMING.retries = Array(1000).fill(300)")
    with installation.missing_host():
        paste_and_send(tab, HARMLESS)
        expect_held(tab, "sansi browser install")
        tab.press("Send unchecked")
        assert texts(tab.wait_for_sent()) == [HARMLESS]
        tab.box().fill(PHONE)
        expect(tab.badge).to_have_class("unchecked")
    expect(tab.badge).to_have_class("warn")


def test_a_host_that_crashes_as_it_starts_asks(tab, installation, tmp_path):
    (tmp_path / "crash.py").write_text("raise SystemExit(1)")
    with installation.other_host(tmp_path / "crash.py"):
        paste_and_send(tab, HARMLESS)
        expect_held(tab, "stopped answering")
        assert tab.sent == []


def test_a_crash_during_the_check_loses_no_hold(tab, installation):
    tab.box().fill("早")
    expect(tab.badge).to_have_class(CALM)
    tab.in_content_script("TIMING.retries = []")
    with installation.frozen_host():
        paste_and_send(tab, PHONE)
        expect(tab.badge).to_have_class("idle")
        installation.kill_host()
    expect(tab.card).to_contain_text("Not sent yet")
    tab.send_button().click()
    expect_held(tab)
    assert tab.sent == []


def test_a_draft_past_the_limit_is_not_passed_as_clear(tab):
    for text, saying in ("长\n" * 25_001, "longer than 50,000"), ("长" * 400_000, "too long to pass"):
        tab.box().evaluate("(box, text) => { box.value = text; box.dispatchEvent(new Event('input')) }", text)
        tab.send_button().click()
        expect_held(tab, saying)


def test_it_outlives_the_background_script(tab, installation):
    tab.box().fill(PHONE)
    expect(tab.badge).to_have_class("warn")
    before = installation.host_pid
    tab.protocol.send("ServiceWorker.enable")
    tab.protocol.send("ServiceWorker.stopAllWorkers")
    tab.until(lambda: installation.host_pid not in (before, None), "a new host")
    tab.send_button().click()
    expect_held(tab)


@pytest.mark.parametrize(
    ("markup", "saying"),
    [
        ("<div id=odd contenteditable style='height:60px'></div>", "does not recognise this box"),
        ("<textarea id=odd placeholder='有什么新鲜事'></textarea><span>走你</span>", "cannot find this box's send"),
    ],
)
def test_a_box_that_is_not_understood_says_so(tab, markup, saying):
    tab.page.locator("#top").evaluate("(top, markup) => top.innerHTML = markup", markup)
    tab.page.locator("#odd").fill(HARMLESS)
    expect(tab.badge).to_have_class("unchecked")
    expect(tab.open_card()).to_contain_text(saying)


def test_the_page_cannot_press_the_cards_buttons(tab):
    paste_and_send(tab, PHONE)
    expect_held(tab)
    card = tab.card
    tab.page.evaluate(
        """() => {
            postMessage({type: 'send'}, '*');
            document.querySelector('sansi-overlay').click();
            document.querySelector('textarea').dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape'}));
        }"""
    )
    expect(card).to_contain_text("Not sent yet")
    assert tab.sent == []
