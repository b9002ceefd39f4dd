import threading
from datetime import datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument

from sansi.account import BEIJING, Account, Post
from sansi.check.verdict import Finding
from sansi.service.fixing_batch import Batch
from sansi.ui.audit.marked_text import marked_html
from sansi.ui.audit.watch_notice import WatchNotice
from tests.audit.fakes import post, reader, timeline  # noqa: F401
from tests.sources.weibo import stand_in_replies as replies
from tests.ui.audit.pages import at_rest, enter, page_of
from tests.ui.driving import choose, dialog, press, settle, shown, wait_until

ACCOUNT = Account(name="小林", posts=(post("搬进翡翠华庭", 30), post("转发", original="雪"), *timeline(3, 10)))


def listed(page):
    return [each.post.text for each in page.posts.list.items]


def posts_tab(window):
    page = page_of(window, "audit")
    page.tabs.turn_to(page.posts)
    return page


@pytest.fixture
def on_weibo(signed_in, weibo, open_window):
    """The window on three synced posts of 2019 and one that names the home, and their ids."""
    ids = [weibo.add_post(f"旧事{day}", time=datetime(2019, 5, day, tzinfo=BEIJING)) for day in (3, 2, 1)]
    ids.append(weibo.add_post("搬进翡翠华庭", visible=10))
    signed_in.sync.newest()
    return open_window(signed_in), ids


def test_it_opens_on_the_worst_and_says_what_was_not_looked_at(open_window):
    page = page_of(open_window(ACCOUNT), "audit")
    text = shown(page)
    assert text.index("where you live") < text.index("comments, likes, pictures") < text.index("2 · Open")


def test_with_no_account_it_leads_to_the_ways_in(open_window):
    window = open_window()
    press(page_of(window, "audit"), "Go to Account")
    assert window.current == "account"


def test_unfinished_or_failed_it_never_looks_clear(open_window, reader, monkeypatch):  # noqa: F811
    release, read_posts = threading.Event(), reader.read_posts
    monkeypatch.setattr(reader, "read_posts", lambda posts: release.wait(120) and 1 / 0)
    window = open_window(Account(posts=timeline(0, 9)))
    window.show_page("audit")
    wait_until(lambda: "Reading your posts" in shown(window.page("audit")))
    release.set()
    page = page_of(window, "audit")
    assert ("did not finish" in shown(page), "Nothing serious" in shown(page)) == (True, False)
    monkeypatch.setattr(reader, "read_posts", read_posts)
    press(page, "Try again")
    at_rest(window)
    assert ("did not finish" in shown(page), "Nothing serious is left" in shown(page)) == (False, True)


def test_search_filters_and_saved_keywords(open_window):
    window = open_window(ACCOUNT)
    page = posts_tab(window)
    enter(page.posts.filters.search, "雪")
    assert listed(page) == ["转发"]
    enter(page.posts.filters.before, "soon")
    assert (listed(page), "Give a year" in shown(page)) == ([], True)
    press(page, "Clear")
    choose(page.posts.filters.choices["category"], "Health")
    press(page, "My keywords…")
    dialog(window).box.setPlainText("冒1，华庭")
    press(dialog(window), "Find posts with any of them")
    at_rest(window)
    assert listed(page) == ["感冒1"]
    press(page, "My keywords…")
    assert dialog(window).box.toPlainText() == "冒1\n华庭"


def test_marking_a_post_fine_clears_the_list_and_keeps_the_place(open_window):
    window = open_window(ACCOUNT)
    page = posts_tab(window)
    press(page, "Mark as fine")
    at_rest(window)
    assert (page.result.to_do, page.posts.list.chosen()[0].fine) == ([], True)


def test_without_a_sign_in_the_user_can_say_that_it_is_hidden_and_forgotten(open_window):
    window = open_window(ACCOUNT)
    page = posts_tab(window)
    press(page, "Hide")
    press(dialog(window), "I have hidden it myself")
    at_rest(window)
    assert page.result.facts[0].state == "hidden"
    press(page, "Take as forgotten")
    at_rest(window)
    assert page.result.facts == []


def test_one_click_hides_and_one_undoes(on_weibo, weibo):
    window, ids = on_weibo
    page = posts_tab(window)
    press(page, "Hide")
    at_rest(window)
    assert (weibo.visible(ids[-1]), page.result.to_do, "Restore: Followers" in shown(page)) == (1, [], True)
    press(page, "Undo")
    at_rest(window)
    assert (weibo.visible(ids[-1]), len(page.result.to_do)) == (10, 1)


def test_a_refused_hide_is_told(on_weibo, weibo):
    window, _ = on_weibo
    weibo.fail("modifyVisible", replies.FIXED_AUDIENCE)
    press(page := posts_tab(window), "Hide")
    at_rest(window)
    assert ("The post is not hidden" in shown(page), len(weibo.posts)) == (True, 4)


def test_deleting_asks_and_enter_declines(on_weibo, weibo, qtbot):
    window, ids = on_weibo
    page = posts_tab(window)
    press(page, "Delete…")
    qtbot.keyClick(dialog(window), Qt.Key.Key_Return)
    at_rest(window)
    assert ids[-1] in weibo.posts
    press(page, "Delete…")
    press(dialog(window), "Delete 1 post")
    at_rest(window)
    assert list(weibo.posts) == ids[:-1]


def test_all_before_2020_with_a_preview_a_stop_and_an_undo(on_weibo, weibo, signed_in):
    window, ids = on_weibo
    page = posts_tab(window)
    enter(page.posts.filters.before, "2020")
    weibo.calls.clear()
    press(page, "Hide all…")
    text = shown(dialog(window))
    assert (text.index("six months") < text.index("about 1 min"), weibo.calls) == (True, [])
    weibo.fail("show", replies.SERVER_ERROR, times=3, id=ids[1])
    press(dialog(window), "Hide 3 posts")
    at_rest(window)
    assert ("Paused · Hiding posts: 1 of 3" in shown(page), len(Batch(signed_in).queue().waiting)) == (True, 2)
    press(page.batch, "Resume")
    at_rest(window)
    assert [weibo.visible(post_id) for post_id in ids] == [1, 1, 1, 10]
    press(page.batch, "Undo")
    press(dialog(window), "Restore 3 posts")
    at_rest(window)
    assert [weibo.visible(post_id) for post_id in ids] == [0, 0, 0, 10]


def test_the_watch_is_off_until_asked_and_its_notification_says_nothing(on_weibo, weibo):
    window, ids = on_weibo
    notice, told = window.findChild(WatchNotice), []
    window.workspace.notified.connect(told.append)
    assert not window.workspace.service.jobs.get("watch")
    window.workspace.change_settings(watch=True)
    at_rest(window)
    assert ("翡翠华庭" in shown(notice), told) == (True, ["There is something to look at."])
    press(notice, "Hide")
    at_rest(window)
    assert weibo.visible(ids[-1]) == 1
    press(notice, "Close")
    weibo.fail("mymblog", replies.SERVER_ERROR, times=99)
    for _ in range(3):
        assert not notice.isVisible()
        notice.look()
        at_rest(window)
    assert "not being checked" in shown(notice)


def test_export(open_window, tmp_path):
    window = open_window(ACCOUNT)
    page_of(window, "audit").export("html", tmp_path / "a.html")
    settle(window)
    assert "翡翠华庭" in (tmp_path / "a.html").read_text("utf-8")


@pytest.mark.parametrize("length", [None, 20])
def test_marked_text_stays_text_and_an_excerpt_holds_the_finding(qtbot, length):
    text = "🎉" * 50 + "<img src=x>&amp;" + "后" * 50
    html = marked_html(Post(text=text), [Finding("location", "self", "home", 50, 61, "", 6)], length)
    document = QTextDocument()
    document.setHtml(html)
    assert document.toPlainText() == (f"…{text[45:65]}…" if length else text)
    assert ">&lt;img src=x&gt;</u>" in html
