import pytest
from PySide6.QtCore import Qt

from sansi.ui.account.sign_in_dialog import SignInDialog
from tests.sources.weibo import stand_in_replies as replies
from tests.ui.driving import choose, dialog, key, press, settle, shown, type_text, write
from tests.ui.verdicts import ScriptedChecker

PHONE = "有事打我电话 13912845067"


@pytest.fixture
def window(open_window, signed_in):
    return open_window(signed_in)


def posted(weibo):
    return [(call.form["content"], call.form["visible"]) for call in weibo.called("statuses/update")]


def test_send_posts_to_the_chosen_audience_and_empties_the_box(window, weibo):
    page = write(window, "今天的云像一条鲸鱼")
    choose(page.editor.audience, "Only me")
    key("Return", Qt.KeyboardModifier.ControlModifier)
    settle(window)
    assert posted(weibo) == [("今天的云像一条鲸鱼", "1")]
    assert "Posted. It is visible to you alone." in shown(page)
    assert page.editor.draft.text == window.workspace.service.drafts.autosaved().text == ""


def test_a_warning_typed_and_sent_at_once_needs_send_anyway(window, weibo):
    page = window.page("compose")
    type_text(page.editor.box, PHONE)
    press(page, "Send")
    held = dialog(window)
    held.focusWidget().click()  # What Enter does.
    settle(window)
    assert posted(weibo) == []
    press(page, "Send")
    press(dialog(window), "Send anyway")
    settle(window)
    assert posted(weibo) == [(PHONE, "0")]


def test_what_the_service_holds_is_held_though_the_window_found_it_clear(open_window, signed_in, weibo):
    window = open_window(signed_in, checker=ScriptedChecker())
    press(write(window, PHONE), "Send")
    assert "Send anyway" in shown(dialog(window))
    assert posted(weibo) == []


def test_a_failed_check_sends_nothing(open_window, signed_in, weibo):
    checker = ScriptedChecker()
    checker.answers["你好"] = RuntimeError()
    window = open_window(signed_in, checker=checker)
    press(write(window, "你好"), "Send")
    settle(window)
    assert "Not sent" in shown(window)
    assert posted(weibo) == []


def test_a_wrong_audience_is_told(window, weibo):
    weibo.publish_codes["6"] = 0
    page = write(window, "今天的云像一条鲸鱼")
    choose(page.editor.audience, "Friends only")
    press(page, "Send")
    settle(window)
    assert "It is now visible only to you" in shown(page)


def test_a_post_that_weibo_never_confirmed_keeps_its_draft_and_is_not_repeated(window, weibo):
    weibo.fail("statuses/update", replies.Answer(status=502))
    page = write(window, "今天的云像一条鲸鱼")
    press(page, "Send")
    settle(window)
    assert "did not confirm" in shown(page)
    weibo.clock.now += 600
    press(page, "Look again")
    settle(window)
    assert "did not reach Weibo" in shown(page)
    assert page.editor.draft.text == "今天的云像一条鲸鱼"
    assert len(posted(weibo)) == 1


def test_sending_while_signed_out_leads_to_signing_in(open_window, weibo):
    window = open_window(checker=ScriptedChecker())
    press(write(window, "你好"), "Send")
    assert "does not permit outside programs" in shown(dialog(window, SignInDialog))
    assert weibo.calls == []
