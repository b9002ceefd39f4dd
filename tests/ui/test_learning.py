import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from sansi import Post
from sansi.check import checker as checking
from sansi.service import encoding
from sansi.ui.learning.corrections import CorrectionsSection
from sansi.ui.learning.public_facts import PublicFactsSection
from sansi.ui.learning.sensitivity import SensitivitySection
from sansi.ui.learning.watch_list import WatchListSection
from tests.learn.teaching import TypicalReader
from tests.ui.driving import choose, correct, corrections_offered, dialog, press, settle, shown, write

ILL = "{diagnosis 糖尿病}"


@pytest.fixture
def window(open_window, keyring, monkeypatch):
    reader = TypicalReader()
    monkeypatch.setattr(checking, "shared_reader", lambda: reader)
    monkeypatch.setattr(encoding, "read_posts", reader.read_posts)
    window = open_window()
    window.workspace.write(window.workspace.service.ensure_account)
    settle(window)
    return window


def click(window, text, within=None):
    press(within or window, text)
    settle(window)


def test_correct_a_verdict_and_take_it_back(window):
    page = write(window, ILL)
    correct(window, "Fine for me")
    assert page.check.verdict.level == "clear"
    assert "Let pass by your own corrections" in shown(page)
    correct(window, "More private than that")
    assert page.check.verdict.level == "warn"
    correct(window, "6")
    assert "You said: grade 6 (Sansi gave 5)" in shown(page)
    click(window, "Take back")
    assert (page.check.verdict.grade, window.workspace.service.corrections.all()) == (5, [])


def test_the_verdict_on_the_clipboard_can_be_corrected(window):
    QApplication.clipboard().setText(ILL)
    window.check_clipboard()
    settle(window)
    correct(dialog(window), "Fine for me")
    assert dialog(window).view.verdict.quieted


def test_nothing_is_offered_that_would_change_nothing(window):
    assert "Fine for me" not in corrections_offered(write(window, "{contact 13957104826}"))
    assert not corrections_offered(write(window, "{self_harm 不想活了}"))
    page = write(window, "没什么")
    assert "More private than that" in corrections_offered(page)
    page.editor.box.clear()
    assert not corrections_offered(page)


def test_a_fact_is_made_public_from_the_verdict_and_removed_in_the_settings(window):
    page = write(window, ILL)
    correct(window, "糖尿病")
    assert page.check.verdict.level == "clear"
    click(window, "Settings")
    click(window, "Remove “糖尿病”", window.findChild(PublicFactsSection))
    assert page.check.verdict.level == "warn"


def test_the_watch_list_and_sensitivity(window):
    page = write(window, "團子睡了")
    click(window, "Settings")
    section = window.findChild(WatchListSection)
    for phrase, told in ("团", "at least 2"), ("团子", "团子"):
        section.field.setText(phrase)
        click(window, "Add", section)
        assert told in shown(section)
    assert page.check.verdict.holds
    choose(window.findChild(SensitivitySection).choices["medical"], "Only a note")
    settle(window)
    window.show_page("compose")
    assert "made this warning a note" in shown(write(window, ILL))


def test_the_list_of_corrections_with_reset_and_undo(window):
    corrections = window.workspace.service.corrections
    for number in range(6):
        corrections.add(Post(text=f"<b>第{number}条</b>"), "more")
    click(window, "Settings")
    section = window.findChild(CorrectionsSection)
    assert shown(section).count("</b>") == 5
    click(window, "Show more")
    assert shown(section).count("</b>") == 6
    click(window, "Forget all")
    assert corrections.all() == []
    click(window, "Undo", section)
    next(each for each in section.findChildren(QPushButton) if each.isVisible() and each.text() == "Take back").click()
    settle(window)
    assert len(corrections.all()) == shown(section).count("</b>") == 5
