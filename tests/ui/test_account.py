import json
import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from sansi.account import Profile
from sansi.service.service import Service
from sansi.store.store import Store
from sansi.ui.account.import_dialog import ImportDialog
from sansi.ui.account.passphrase_dialog import PassphraseDialog
from sansi.ui.account.qr_code import QrCode
from sansi.ui.upkeep import Upkeep
from tests.sources.weibo import stand_in_replies as replies
from tests.sources.weibo.stand_in import QR_TEXT
from tests.ui.driving import close, dialog, press, settle, shown, wait_until
from tests.ui.verdicts import ScriptedChecker


@pytest.fixture
def backup(tmp_path):
    path = tmp_path / "我的备份.json"
    posts = [{"id": f"510012341234567{number}", "text": f"第{number}条"} for number in range(3)]
    path.write_text(json.dumps({"id": "7000000009", "name": "小满", "posts": posts}), encoding="utf-8")
    return path


def drop(window, *paths):
    """Through the system's window, so that Qt itself finds the widget that takes it: here, past the compose box."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    how = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
    for kind in QDragEnterEvent, QDropEvent:
        event = kind(QPointF(400, 220), *how)
        QApplication.sendEvent(window.windowHandle(), event)
    assert event.dropAction() == Qt.DropAction.CopyAction


def see(window, text):
    wait_until(lambda: text in shown(window))
    settle(window)


def test_the_first_start_offers_three_ways_and_can_be_skipped_for_good(open_window):
    window = open_window(first_start=True)
    assert all(way in shown(window) for way in ("Sign in to Weibo", "Import a backup", "Type a profile"))
    press(window, "Skip, and start writing")
    settle(window)
    assert QApplication.focusWidget() is window.page("compose").editor.box
    assert not Store.exists()
    close(window)
    assert "Import a backup" not in shown(open_window(first_start=True))


def test_a_typed_profile_is_stored_and_a_second_account_kept_apart(open_window, keyring):
    window = open_window(first_start=True)
    press(window, "Fill it in")
    for item, text in {"name": "小满", "location": "杭州", "tags": "猫，跑步"}.items():
        dialog(window).fields[item].setText(text)
    press(dialog(window), "Save")
    see(window, "Posting as 小满")
    press(window, "Account")
    press(window, "Edit the profile")
    settle(window)
    form = dialog(window)
    form.fields["name"].setText("小号")
    form.fields["location"].clear()
    form.another.click()
    press(form, "Save")
    settle(window)
    assert [(each.name, each.profile) for each in window.workspace.service.accounts()] == [
        ("小满", Profile(location="杭州", tags=("猫", "跑步"))),
        ("小号", Profile(tags=("猫", "跑步"))),
    ]
    assert window.workspace.overview.current.name == "小号"


def test_a_dropped_backup_is_imported_once_there_is_a_passphrase(open_window, backup):
    window = open_window()
    drop(window, backup)
    prompt = dialog(window, PassphraseDialog)
    for field in prompt.fields:
        field.setText("口令")
    press(prompt, "Save")
    see(window, "小满: 3 posts read, 3 of them new.")
    press(dialog(window, ImportDialog), "Done")
    assert "Posting as 小满" in shown(window)
    assert window.page("compose").editor.draft.text == ""


def test_a_file_that_is_no_backup_is_named_and_nothing_is_stored(open_window, keyring, tmp_path, backup):
    (wrong := tmp_path / "购物清单.txt").write_text("鸡蛋", encoding="utf-8")
    window = open_window()
    drop(window, wrong, backup)
    problem = dialog(window).problem
    wait_until(problem.isVisible)
    assert "购物清单.txt" in shown(problem)
    assert "Not imported either: 我的备份.json" in shown(problem)
    assert not Store.exists()


def test_signing_in_by_code_states_the_risk_first_and_then_syncs(open_window, weibo, keyring):
    weibo.add_posts(3)
    go = threading.Event()
    weibo.on_call = lambda call: call.path.endswith("qrcode/check") and go.wait()
    window = open_window(first_start=True, checker=ScriptedChecker())
    Upkeep(window.workspace)
    press(window, "Sign in")
    form = dialog(window)
    assert "captcha" in shown(form)
    assert weibo.calls == []
    press(form, "Show the QR code")
    wait_until(form.code.isVisible)
    go.set()
    assert form.code.rows == QrCode.encode(QR_TEXT)
    see(window, "Posting as 示例小林")
    press(window, "Account")
    see(window, "Posts: 3.")


def test_a_bad_cookie_is_explained_and_a_good_one_signs_in(open_window, weibo, keyring):
    window = open_window(first_start=True)
    press(window, "Sign in")
    form = dialog(window)
    press(form, "Paste a cookie")
    form.cookie.setText("hello")
    press(form, "Sign in")
    see(window, "not a Weibo cookie")
    form.cookie.setText(weibo.cookie())
    press(form, "Sign in")
    see(window, "Posting as 示例小林")


def test_a_sync_can_be_paused_and_resumed(open_window, signed_in, weibo):
    weibo.add_posts(3)
    go = threading.Event()
    weibo.on_call = lambda call: go.wait()
    window = open_window(signed_in)
    press(window, "Account")
    press(window, "Sync now")
    see(window, "Reading your profile")
    press(window, "Pause")
    go.set()
    see(window, "Paused")
    assert signed_in.sync.job().state == "paused"
    window.workspace.change_settings(language="zh")
    settle(window)
    press(window, "继续")
    see(window, "微博：3 条。")


def test_a_captcha_stops_the_sync_until_the_user_resumes(open_window, signed_in, weibo):
    weibo.add_posts(3)
    weibo.fail("mymblog", replies.CAPTCHA)
    window = open_window(signed_in)
    press(window, "Account")
    press(window, "Sync now")
    see(window, "Weibo asks for a captcha")
    assert "The sync stopped" in shown(window)
    assert "partial" in shown(window)
    press(window, "Resume")
    see(window, "Posts: 3.")
    assert "captcha" not in shown(window)


def test_an_expired_sign_in_says_what_to_do(open_window, signed_in, weibo):
    weibo.signed_in.clear()
    window = open_window(signed_in)
    press(window, "Account")
    press(window, "Sync now")
    see(window, "Sign-in expired")
    assert "cannot sync or post" in shown(window)


def test_removing_an_account_asks_first(open_window, keyring):
    service = Service.open()
    service.type_profile(Profile(), "小满")
    window = open_window(service)
    press(window, "Account")
    press(window, "Remove")
    assert service.accounts()
    press(dialog(window), "Remove")
    see(window, "No account")
    assert service.accounts() == []
