from datetime import datetime, timedelta

from PySide6.QtCore import QEvent, QObject

from sansi.account import BEIJING
from sansi.check import explain
from sansi.check.friends import infer
from sansi.service.demo import demo_account
from sansi.service.service import Service
from sansi.ui.compose.samples import sample_drafts
from tests.ui.driving import press, settle, shown, wait_until, write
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


def test_each_sample_shows_its_channel_at_work_with_the_shipped_models():
    with Service.demo() as service:
        service.encoding.wait()
        verdicts = {name: service.checker().check(text) for name, text in sample_drafts().items()}
    assert verdicts["harmless"].level == "clear"
    assert (verdicts["draft"].level, verdicts["draft"].channels["draft"]) == ("warn", 1)
    for channel in "history", "profile", "friends":
        verdict = verdicts[channel]
        assert verdict.level == "warn"
        assert verdict.channels[channel] > 0
        assert channel in {each.channel for each in verdict.exposures[0].evidence}
    assert explain.is_told_gently(verdicts["gentle"])


def test_the_card_is_never_painted_lower_than_its_text_needs(open_window):
    window = open_window(Service.demo(), demo=True)
    window.workspace.service.encoding.wait()
    card, missing = window.page("compose").verdict_panel, []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint and card.view.verdict:
                missing.append(card.heightForWidth(card.width()) - card.height())
            return False

    card.installEventFilter(Watcher(card))
    write(window, sample_drafts()["history"])
    wait_until(lambda: missing and missing[-1] <= 0)
    assert max(missing) <= 0
