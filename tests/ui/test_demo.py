from datetime import datetime, timedelta

from sansi.account import BEIJING
from sansi.check.friends import infer
from sansi.service.demo import demo_account
from sansi.service.service import Service
from sansi.ui.compose.samples import sample_drafts
from tests.ui.driving import press, settle, shown
from tests.ui.verdicts import ScriptedChecker


def test_the_demo_account_ends_today_and_its_friends_give_away_the_school():
    account, now = demo_account(), datetime.now(BEIJING)
    assert now - timedelta(days=1) <= max(post.time for post in account.posts) <= now
    assert all(post.time <= now for friend in account.friends for post in friend.posts)
    assert {name for friend in account.friends for name in friend.follows} <= {each.name for each in account.friends}
    with Service.of_account(account) as service:
        assert [(each.item, each.value) for each in infer(service.account().identity())] == [
            ("education", "钱塘理工大学")
        ]


def test_the_demo_offers_samples_and_neither_sends_nor_stores(open_window, keyring, home):
    window = open_window(Service.demo(), demo=True, first_start=True, checker=ScriptedChecker())
    press(window, "With history")
    assert window.page("compose").editor.draft.text == sample_drafts()["history"]
    press(window, "Send")
    window.workspace.change_settings(theme="dark")
    window.workspace.open_draft.flush()
    settle(window)
    assert "nothing was sent" in shown(window)
    assert not home.exists()
