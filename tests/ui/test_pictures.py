import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage
from PySide6.QtWidgets import QApplication, QFileDialog

from sansi.service.pictures import Pictures
from sansi.ui.pictures.preview import PreviewDialog
from tests.pictures.samples import TICKET, blank, located, opened
from tests.ui.driving import dialog, key, press, settle, shown, type_text, wait_until, write

PICTURES = Pictures()  # Shared, so that each picture is read once.


@pytest.fixture
def window(open_window, signed_in):
    signed_in.pictures = PICTURES
    return open_window(signed_in)


@pytest.fixture
def drop(window, tmp_path):
    def drop_(**files):
        paths = [tmp_path / name.replace("_", ".") for name in files]
        for path, content in zip(paths, files.values(), strict=True):
            path.write_bytes(content)
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
        for kind in QDragEnterEvent, QDropEvent:
            event = kind(QPointF(9, 9), actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
            QApplication.sendEvent(window.page("compose").editor.box.viewport(), event)
        assert event.dropAction() == Qt.DropAction.CopyAction
        return window.page("compose")

    return drop_


@pytest.fixture
def gate(monkeypatch):
    """No picture's check ends until it is set."""
    opened_, check = threading.Event(), PICTURES.check
    monkeypatch.setattr(PICTURES, "check", lambda *given: opened_.wait() and check(*given))
    yield opened_
    opened_.set()


def test_a_dropped_ticket_is_held_then_covered_and_posted(window, drop, weibo, tmp_path):
    page = drop(ticket_jpg=TICKET)
    write(window, "今天的云真好看")
    assert "Picture 1 shows “G1372”" in shown(page)
    press(page, "Send")
    press(dialog(window), "Back to the draft")
    press(page, "Cover")
    settle(window)
    assert page.verdict_panel.view.verdict.level == "clear"
    press(page, "Send")
    settle(window)
    (upload,) = map(opened, weibo.pictures.values())
    assert upload.convert("L").crop((240, 40, 310, 70)).getextrema() == pytest.approx((92, 92), abs=6)
    assert (window.workspace.pictures.all, (tmp_path / "ticket.jpg").read_bytes()) == ([], TICKET)


def test_typing_does_not_wait_for_a_picture_but_clear_and_sending_do(window, drop, weibo, gate):
    page = drop(blank_png=blank())
    type_text(page.editor.box, "今天的云真好看")
    press(page, "Send")
    wait_until(lambda: page.check.verdict)
    assert (page.verdict_panel.view.verdict, weibo.pictures) == (None, {})
    gate.set()
    settle(window)
    assert len(weibo.pictures) == 1


def test_a_send_that_waits_is_called_off_by_a_further_picture(window, drop, weibo, gate):
    press(drop(blank_png=blank()), "Send")
    drop(red_png=blank("red"))
    gate.set()
    settle(window)
    assert weibo.pictures == {}


def test_a_video_is_not_checked_and_can_be_removed(window, drop):
    page = drop(film_mp4=b"\0\0\0\x18ftypmp42")
    write(window, "今天的云真好看")
    assert "Picture 1 was not checked" in shown(page)
    assert "Nothing private" not in shown(page)
    press(page, "Picture 1")
    press(dialog(window), "Remove")
    settle(window)
    assert "Nothing private" in shown(page)


def test_pasting_and_choosing_and_the_limit(window, drop, tmp_path):
    page, image = window.page("compose"), QImage.fromData(blank())
    QGuiApplication.clipboard().setImage(image)
    page.editor.box.setFocus()
    key("V", Qt.KeyboardModifier.ControlModifier)
    (tmp_path / "chosen.png").write_bytes(blank())
    press(page, "Add pictures")
    chooser = dialog(window, QFileDialog)
    chooser.filesSelected.emit([str(tmp_path / "chosen.png")])
    chooser.reject()
    drop(**{f"{number}_png": blank() for number in range(17)})
    settle(window)
    assert [opened(data).size for data in window.workspace.pictures.data] == [(64, 64)] * 18
    assert "Left out: 1" in shown(window)
    assert page.editor.draft.text == ""


def test_a_copy_is_saved_but_never_over_its_original(window, drop, tmp_path):
    page = drop(photo_jpg=located())
    settle(window)
    press(page, "Picture 1")
    preview = dialog(window, PreviewDialog)
    press(preview, "Cover")
    settle(window)
    for name in "photo.jpg", "copy.jpg":
        press(preview, "Save the copy…")
        chooser = dialog(window, QFileDialog)
        chooser.fileSelected.emit(str(tmp_path / name))
        chooser.reject()
        settle(window)
    assert (tmp_path / "photo.jpg").read_bytes() == located()
    assert not opened((tmp_path / "copy.jpg").read_bytes()).getexif()
    press(preview, "Use the original")
    settle(window)
    assert "30.2500, 120.1500" in shown(preview)
