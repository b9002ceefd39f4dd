import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QLabel

from sansi.account import Account
from sansi.check.verdict import Suggestion
from sansi.service.drafts import Draft
from sansi.ui.compose.draft_check import FLAGGED_PAUSE_MS, IDLE_PAUSE_MS
from tests.ui.driving import dialog, key, press, settle, shown, type_text, wait_until, write
from tests.ui.verdicts import TRIP, ScriptedChecker, alone, empty_home, finding

CTRL = Qt.KeyboardModifier.ControlModifier
PHONE = "😀👨‍👩‍👧 有事打我电话 13912845067 谢谢"


@pytest.fixture
def checker():
    checker = ScriptedChecker()
    checker.answers[TRIP] = empty_home()
    return checker


@pytest.fixture
def window(open_window, checker):
    return open_window(Account(name="小满"), checker=checker)


def underlined(box):
    """The text that lies over each underline, by where Qt has drawn it."""
    phrases = []
    for _, rectangle in box.underlines.boxes():
        left, right = (
            box.cursorForPosition(corner.toPoint() + (rectangle.center() - corner).toPoint() / 100).position()
            for corner in (rectangle.topLeft(), rectangle.topRight())
        )
        cursor = box.textCursor()
        cursor.setPosition(left)
        cursor.setPosition(right, QTextCursor.MoveMode.KeepAnchor)
        phrases.append(cursor.selectedText())
    return "".join(phrases)


def test_an_identifier_is_underlined_after_emoji_before_the_full_check(open_window):
    window = open_window()
    page = window.page("compose")
    page.check.pause.blockSignals(True)
    type_text(page.editor.box, PHONE)
    settle(window)
    assert page.check.verdict is None
    assert underlined(page.editor.box) == "13912845067"

    page.editor.box.moveCursor(QTextCursor.MoveOperation.Start)
    type_text(page.editor.box, "🎉\n")
    assert underlined(page.editor.box) == "13912845067"

    page.check.check()
    settle(window)
    assert "Think twice" in shown(page)
    assert "checked alone" in shown(page)


def test_the_real_engines_safer_wording_takes_the_number_out(open_window):
    window = open_window()
    page = write(window, PHONE)
    press(page, "Use this")
    settle(window)
    assert "13912845067" not in page.editor.draft.text
    assert page.check.verdict.level != "warn"


@pytest.mark.parametrize(("text", "pause"), [(TRIP, FLAGGED_PAUSE_MS), ("天气不错", IDLE_PAUSE_MS)])
def test_every_draft_gets_the_full_check_and_a_flagged_one_sooner(window, checker, text, pause):
    page = window.page("compose")
    page.check.pause.blockSignals(True)
    page.check.pause.setSingleShot(False)
    type_text(page.editor.box, text)
    settle(window)
    assert page.check.pause.interval() == pause
    page.check.pause.blockSignals(False)
    assert wait_until(lambda: checker.checked) == [(text, "", "public")]


def test_an_exposure_shows_its_harm_reason_channels_and_evidence(window):
    page = write(window, TRIP)
    for expected in (
        "Grade 6 of 8",
        "Your home would be known to stand empty.",
        "Location: time away from home",
        "This draft says “明天一早飞大理",
        "On 17 March 2026 you posted “终于搬进云栖澜苑小区啦！”",
    ):
        assert expected in shown(page)
    assert page.verdict_panel.view.chart.accessibleName() == "Draft 60% · History 40%"
    assert underlined(page.editor.box) == "明天一早飞大理，要玩到下周日才回来"


def test_evidence_stays_text(window, checker):
    checker.answers[TRIP] = empty_home("<img src=x><b>家</b>")
    labels = [each for each in write(window, TRIP).findChildren(QLabel) if "<img" in each.text()]
    assert [each.textFormat() for each in labels] == [Qt.TextFormat.PlainText]


def test_a_draft_that_is_not_checked_never_looks_clear(window, checker):
    page = write(window, "天气不错")
    assert "Nothing private found." in shown(page)
    type_text(page.editor.box, "，我家在")
    assert "Clear" not in shown(page)
    assert "Checking…" in shown(page)

    checker.answers["坏了"] = RuntimeError("坏了")
    write(window, "坏了")
    assert "Not checked" in shown(page)
    assert "Clear" not in shown(page)
    del checker.answers["坏了"]
    press(page, "Try again")
    settle(window)
    assert "Clear" in shown(page)


def test_a_stale_verdict_is_never_shown(window, checker):
    started, go = threading.Event(), threading.Event()
    checker.answers["旧的"] = lambda: (started.set(), go.wait(), alone(8))[-1]
    page, seen = window.page("compose"), []
    page.check.changed.connect(lambda: seen.append(page.check.verdict))
    type_text(page.editor.box, "旧的")
    page.check.check()
    started.wait()
    type_text(page.editor.box, "不算")
    go.set()
    wait_until(lambda: page.check.verdict)
    assert {verdict.grade for verdict in seen if verdict} == {1}


def test_what_an_input_method_is_composing_is_left_alone(window, checker):
    page = write(window, TRIP)
    box = page.editor.box
    box.moveCursor(QTextCursor.MoveOperation.Start)
    start = next(box.underlines.boxes())[1].left()
    type_text(box, composing="ni hao")
    assert page.check.verdict == empty_home()
    page.check.check()
    settle(window)
    assert {text for text, _, _ in checker.checked} == {TRIP}
    assert box.textCursor().block().layout().preeditAreaText() == "ni hao"
    assert next(box.underlines.boxes())[1].left() > start


@pytest.mark.parametrize("safer", ["到家了", "到家了，六楼"])
def test_undo_and_redo_carry_the_safer_wording_and_its_place_tag(window, checker, safer):
    page, text = window.page("compose"), "到家了，六楼"
    checker.answers[text] = alone(6, suggestion=Suggestion(safer, "", 2))
    type_text(page.editor.place, "云栖澜苑")
    write(window, text)
    assert "Without the place tag." in shown(page)
    press(page, "Use this")
    assert page.check.draft == Draft(safer, "")
    type_text(page.editor.box, "呀")
    key("Z", CTRL)
    assert page.check.draft == Draft(safer, "")
    key("Z", CTRL)
    assert page.check.draft == Draft(text, "云栖澜苑")
    page.editor.box.redo()
    assert page.check.draft == Draft(safer, "")


def test_a_suggestion_for_an_older_draft_cannot_be_applied(window):
    page = write(window, TRIP)
    type_text(page.editor.box, "新写的一句")
    assert not page.safer.isEnabled()


def test_the_audience_is_narrowed_in_one_click_and_checked_again(window, checker):
    press(write(window, TRIP), "Friends only")
    settle(window)
    assert checker.checked[-1] == (TRIP, "", "friends")


def test_grief_is_met_gently_and_self_harm_with_a_helpline(window, checker):
    checker.answers["外婆走了"] = alone(5, finding("外婆走了", "外婆走了", "family", "bereavement", 5))
    hard = alone(6, finding("撑不下去了", "撑不下去了", "medical", "self_harm", 6))
    checker.answers["撑不下去了"] = replace(hard, advice=("helpline",))
    grief = shown(write(window, "外婆走了"))
    assert "Take your time" in grief
    assert "Think twice" not in grief
    care = shown(write(window, "撑不下去了"))
    assert "12356" in care
    assert underlined(window.page("compose").editor.box) == ""
    assert not any(word in care for word in ("Grade", "risk", "stranger"))


def test_copying_checks_first_and_holds_a_warning(window, checker):
    page, clipboard = window.page("compose"), QApplication.clipboard()
    clipboard.setText("before")
    type_text(page.editor.box, TRIP)
    press(page, "Copy")
    held = dialog(window)
    assert clipboard.text() == "before"
    press(held, "Copy anyway")
    assert clipboard.text() == TRIP


def test_a_draft_that_could_not_be_checked_is_not_copied_unasked(window, checker):
    checker.answers["坏了"] = RuntimeError()
    QApplication.clipboard().setText("before")
    press(write(window, "坏了"), "Copy")
    assert "Not checked" in shown(dialog(window))
    assert QApplication.clipboard().text() == "before"


def test_a_paste_past_the_limit_is_refused_and_the_draft_kept(window):
    page = write(window, "草稿")
    QApplication.clipboard().setText("长" * 50_000)
    page.editor.box.paste()
    assert page.editor.draft.text == "草稿"
    assert "50,000" in shown(window.frame.banner)


def test_every_control_is_reached_by_tab_and_has_a_name(window):
    page = write(window, TRIP)
    page.setFocus()
    names = []
    for _ in range(40):
        key("Tab")
        if (widget := QApplication.focusWidget()) is page.editor.box:
            break
        if widget is not page.side:
            names.append(widget.accessibleName() or widget.text())
    assert all(names)
    assert names[:9] == [
        *("Use this", "Friends only", "Remind me later", "Place tag, if any"),
        *("Add pictures", "Copy", "Open Weibo", "Remind me later", "Send"),
    ]
    assert {"Who can see it", "Settings", "Posting as 小满. Switch account"} <= set(names)


def test_odd_characters_do_not_move_an_underline(open_window):
    window = open_window()
    page = write(window, "\x00\x1b\u200b\u00a0\u2028\ufeff\r\n\t电话 13912845067")
    page.editor.box.moveCursor(QTextCursor.MoveOperation.Start)
    type_text(page.editor.box, "😀")
    halves = page.editor.box.textCursor()
    halves.setPosition(0)
    halves.setPosition(1, QTextCursor.MoveMode.KeepAnchor)
    halves.removeSelectedText()  # Leaves a lone surrogate.
    page.check.check()
    settle(window)
    assert underlined(page.editor.box) == "13912845067"
