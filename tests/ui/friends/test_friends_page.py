from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from sansi.account import Account, Friend, Profile
from tests.audit.fakes import post, reader, timeline  # noqa: F401
from tests.ui.audit.pages import page_of
from tests.ui.driving import choose, press, shown

SCHOOL = Profile(education="示例大学")
ACCOUNT = Account(
    name="小林",
    friends=(
        Friend(name="安静", profile=SCHOOL, posts=timeline(0, 10), follows=("话多",)),
        Friend(name="话多", profile=SCHOOL, posts=(post("@小林 你家在云顶"), post("糖尿病"), *timeline(8, 10))),
        Friend(name="新来的", profile=SCHOOL),
    ),
)


def test_a_list_by_score_can_be_copied(open_window):
    people = page_of(open_window(ACCOUNT), "friends").people
    assert [each.name for each in people.list.items] == ["话多", "安静", "新来的"]
    choose(people.scores, "Score 1 or 2")
    press(people, "Copy the names")
    assert QApplication.clipboard().text() == "安静"


def test_the_list_and_the_map_follow_each_other(open_window, qtbot):
    people = page_of(open_window(ACCOUNT), "friends").people
    people.search.setText("@新來")
    assert (people.map.selected, "新来的  ·  Too few posts" in shown(people)) == (3, True)
    qtbot.mouseClick(people.map, Qt.MouseButton.LeftButton, pos=people.map.position_of(2).toPoint())
    assert ([each.name for each in people.list.chosen()], "83% of 12 posts" in shown(people)) == (["话多"], True)


def test_what_they_give_away_about_the_user_and_nothing_of_their_own(open_window):
    page = page_of(open_window(ACCOUNT), "friends")
    page.tabs.turn_to(page.about_me)
    text = shown(page)
    assert ("3 of your 3 friends" in text, "你家在云顶" in text, "糖尿病" in text) == (True, True, False)


def test_without_friends(open_window):
    assert "No friends to show yet" in shown(page_of(open_window(Account(name="小林")), "friends"))
