import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from sansi.account import Account
from sansi.errors import SansiError
from sansi.reach.plan import make_plan
from sansi.reach.wish import Wish
from sansi.ui.reach.sheet import ReachSheet
from sansi.ui.widgets.dialog import Dialog
from tests.reach.accounts import DRAFT, FAMILY, SCHOOL, WORK, three_circles
from tests.ui.driving import buttons, choose, dialog, press, settle, shown
from tests.ui.verdicts import ScriptedChecker, alone, finding

OPEN = "Who will see it?"


@pytest.fixture
def window(open_window):
    checker = ScriptedChecker()
    checker.answers[DRAFT] = alone(5, finding(DRAFT, "下周住院", "medical", "diagnosis", 5))
    return write(open_window(three_circles(), checker=checker), DRAFT)


def write(window, text):
    page = window.page("compose")
    page.editor.rewrite(text, "")
    page.check.check()
    settle(window)
    return window


def open_sheet(window):
    press(window, OPEN)
    return dialog(window, ReachSheet)


def row(sheet, text):
    (found,) = sheet.wishes.tree.findItems(text, Qt.MatchFlag.MatchRecursive | Qt.MatchFlag.MatchExactly)
    return found


def tick(sheet, text):
    row(sheet, text).setCheckState(0, Qt.CheckState.Checked)
    settle(sheet.parent())


def enter(qtbot, sheet, name):
    sheet.wishes.search.setText(name)
    qtbot.keyClick(sheet.wishes.search, Qt.Key.Key_Return)
    settle(sheet.parent())


def test_the_way_in_shows_only_with_a_draft_and_friends(window, open_window):
    assert OPEN in shown(window)
    assert OPEN not in shown(write(window, ""))
    assert OPEN not in shown(write(open_window(Account(name="小林"), checker=ScriptedChecker()), DRAFT))


def test_the_way_in_loads_no_forecast():
    code = "import sys, sansi.ui.reach.entry; sys.exit('scipy' in sys.modules or 'sansi.reach.plan' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_keeping_it_from_a_community_gives_a_list_to_copy(window):
    sheet = open_sheet(window)
    assert "If it is public" in shown(sheet)
    assert "estimate from partial data" in shown(sheet)
    tick(sheet, "Around 妈妈")
    assert "It can go to" in shown(sheet)
    assert shown(sheet).count("reaches them") == 3
    assert "safe" not in shown(sheet).lower()
    press(sheet, "Copy the list")
    copied = set(QGuiApplication.clipboard().text().splitlines())
    assert f"It can go to {len(copied)} of your 15 friends" in shown(sheet)
    assert copied <= {*SCHOOL, *WORK}
    assert not copied & set(FAMILY)
    press(sheet, "Public")
    assert "Anyone can read a public post" in shown(sheet)


def test_the_plan_is_made_off_the_interface_thread_and_an_old_list_cannot_be_copied(window, monkeypatch):
    sheet, threads = open_sheet(window), []
    tick(sheet, "妈妈")

    def failing(*arguments):
        threads.append(threading.current_thread())
        raise SansiError("service.failed", kind="MemoryError")

    monkeypatch.setattr("sansi.ui.reach.state.make_plan", failing)
    tick(sheet, "Amy")
    (copy,) = [button for button in buttons(sheet) if button.text() == "Copy the list"]
    assert threads and threading.main_thread() not in threads
    assert not copy.isEnabled()
    assert "MemoryError" in shown(sheet)
    assert "It can go to" not in shown(sheet)
    monkeypatch.setattr("sansi.ui.reach.state.make_plan", make_plan)
    choose(sheet.wishes.tolerance, "10%")
    settle(window)
    assert copy.isEnabled()
    assert "your tolerance is 10%" in shown(sheet)


def test_a_typed_name_is_added_or_refused(window, qtbot):
    sheet = open_sheet(window)
    enter(qtbot, sheet, "经理")
    assert "Did you mean 王经理" in shown(sheet)
    enter(qtbot, sheet, "大老板")
    assert row(sheet, "大老板").checkState(0) == Qt.CheckState.Checked
    assert "Not among your mutual follows: 大老板" in shown(sheet)
    assert "大老板" in [tag.text for tag in sheet.map.tags.values()]
    assert not sheet.grab().isNull()
    row(sheet, "大老板").setCheckState(0, Qt.CheckState.Unchecked)
    settle(window)
    assert "Who should not see it?" in shown(sheet)


def test_someone_left_out_shows_their_way_and_can_be_added(window, qtbot):
    sheet = open_sheet(window)
    choose(sheet.wishes.tolerance, "1%")
    tick(sheet, "妈妈")
    father = sheet.state.circle.roster.called("爸爸")[0]
    qtbot.mouseClick(sheet.map, Qt.MouseButton.LeftButton, pos=sheet.map.position_of(father).toPoint())
    assert [tag.text for tag in sheet.map.tags.values()] == ["爸爸", "妈妈"]
    press(sheet, "Add to list")
    settle(window)
    assert "This list may not stay within 1%" in shown(sheet)
    press(sheet, "Undo my changes")
    settle(window)
    assert "It can go to" in shown(sheet)


def test_naming_a_community(window):
    sheet = open_sheet(window)
    sheet.wishes.tree.setCurrentItem(row(sheet, "Around 妈妈"))
    press(sheet, "Name…")
    asking = dialog(window, Dialog)
    asking.findChild(QLineEdit).setText("<b>家人")
    press(asking, "Save")
    settle(window)
    assert row(sheet, "<b>家人").childCount() == len(FAMILY)
    assert window.workspace.service.reach.circle().communities[0].name == "<b>家人"


def test_a_remembered_choice_comes_back_for_its_category(window):
    sheet = open_sheet(window)
    tick(sheet, "妈妈")
    sheet.wishes.memory.menu().actions()[0].trigger()
    settle(window)
    assert "Remembered for: Health" in shown(sheet)
    press(sheet, "Close")
    assert "You chose to keep such posts (Health) from 妈妈" in shown(window)
    sheet = open_sheet(window)
    assert row(sheet, "妈妈").checkState(0) == Qt.CheckState.Checked
    press(sheet, "Close")
    assert "You chose" not in shown(write(window, "今天的晚霞真好看"))
    assert open_sheet(window).state.wish == Wish()


def test_the_answer_is_not_clipped_in_the_smallest_sheet(window):
    sheet = open_sheet(window)
    sheet.resize(sheet.minimumSize())
    tick(sheet, FAMILY[0])
    for _ in range(10):  # Qt lays out one parent to a pass.
        QApplication.processEvents()
    labels = [each for each in sheet.answer.findChildren(QLabel) if each.isVisible()]
    assert "Copy the list" in shown(sheet.answer)
    assert all(each.heightForWidth(each.width()) <= each.height() for each in labels)
    assert all(each.width() < sheet.answer.width() for each in labels)
