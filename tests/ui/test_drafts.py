from datetime import datetime, timedelta

import pytest

from sansi.account import BEIJING
from sansi.service.drafts import Draft
from sansi.service.service import Service
from sansi.ui.account.passphrase_dialog import PassphraseDialog
from sansi.ui.account.switcher import Switcher
from tests.ui.driving import close, dialog, press, settle, shown, type_text, wait_until, write
from tests.ui.verdicts import ScriptedChecker


@pytest.fixture
def start(open_window):
    return lambda service=None: open_window(service, checker=ScriptedChecker())


def in_box(window):
    return window.page("compose").editor.draft.text


def give_passphrase(window, *typed):
    prompt = dialog(window, PassphraseDialog)
    for field, text in zip(prompt.fields, typed, strict=True):
        field.setText(text)
    press(prompt, "Save" if len(typed) == 2 else "Unlock")
    settle(window)


def test_the_draft_is_saved_while_typing_encrypted_and_comes_back(start, keyring, home):
    window = start()
    write(window, "还没写完的草稿")
    with Service.open() as other_process:
        wait_until(lambda: other_process.drafts.autosaved().text == "还没写完的草稿")
    settle(window)
    assert in_box(window) == "还没写完的草稿"
    assert not any("还没写完".encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert in_box(start()) == "还没写完的草稿"


def test_each_account_has_its_own_draft(start, keyring):
    service = Service.open()
    for account_id, name in ("1", "大号"), ("2", "小号 & <b>"):
        service.unlock().accounts.add(account_id, name)
    window = start(service)

    def switch(position):
        menu = window.findChild(Switcher).menu()
        menu.aboutToShow.emit()
        menu.actions()[position].trigger()
        settle(window)

    write(window, "大号的话")
    switch(1)
    assert in_box(window) == ""
    assert "Posting as 小号 & <b>" in shown(window)
    write(window, "小号的话")
    switch(0)
    assert in_box(window) == "大号的话"
    window.page("compose").editor.box.undo()
    assert in_box(window) == "大号的话"
    assert service.drafts.autosaved("2").text == "小号的话"


def test_with_no_keyring_typing_is_not_interrupted_and_nothing_is_lost_unasked(start, home):
    window = start()
    write(window, "草稿")
    wait_until(lambda: "saved only once you set a passphrase" in shown(window))
    assert not window.findChildren(PassphraseDialog)
    assert not window.close()
    press(dialog(window), "Cancel")

    press(window, "Set a passphrase")
    give_passphrase(window, "口令", "口今")
    assert "same passphrase twice" in shown(dialog(window))
    give_passphrase(window, "口令", "口令")
    assert window.workspace.service.drafts.autosaved().text == "草稿"
    assert "passphrase" not in shown(window)


def test_a_draft_typed_while_locked_does_not_overwrite_the_stored_one(start):
    with Service.open() as service:
        service.unlock("口令")
        service.drafts.autosave(Draft("昨天的"))
    window = start()
    give_passphrase(window, "不对")
    assert "wrong" in shown(dialog(window))
    press(dialog(window), "Cancel")
    assert "Your account is locked" in shown(window)
    write(window, "今天的")
    press(window, "Unlock")
    give_passphrase(window, "口令")
    assert in_box(window) == "今天的"
    assert "A draft is waiting for you: “昨天的”" in shown(window)


def test_remind_me_later_keeps_the_draft_until_its_day(start, keyring):
    window = start()
    page = write(window, "回来再发")
    press(page, "Remind me later")
    press(dialog(window), "In a week")
    press(dialog(window), "Keep it")
    settle(window)
    (kept,) = window.workspace.service.drafts.postponed()
    assert kept.until.astimezone().date() == (datetime.now().astimezone() + timedelta(days=7)).date()
    assert in_box(window) == ""
    assert "waiting for you" not in shown(window)
    press(window, "Kept for later (1)")
    press(dialog(window), "Open it")
    settle(window)
    assert in_box(window) == "回来再发"
    assert window.workspace.service.drafts.postponed() == []


def test_a_reminder_comes_when_due_and_keeps_what_is_in_the_box(start, keyring):
    window, notices = start(), []
    window.workspace.notified.connect(notices.append)
    drafts = window.workspace.service.drafts
    drafts.postpone(Draft("旅行回来了"), datetime.now(BEIJING) + timedelta(seconds=0.3))
    window.workspace.refresh()
    assert wait_until(lambda: notices) == ["A draft is waiting for you."]
    write(window, "正在写的")
    press(window, "Open it")
    settle(window)
    assert in_box(window) == "旅行回来了"
    assert [each.draft.text for each in drafts.postponed()] == ["正在写的"]


def test_the_last_keystrokes_survive_a_change_of_language_and_closing(start, keyring):
    window = start()
    write(window, "写到")
    window.workspace.change_settings(language="zh")
    settle(window)
    type_text(window.page("compose").editor.box, "一半")
    close(window)
    assert in_box(start()) == "写到一半"
