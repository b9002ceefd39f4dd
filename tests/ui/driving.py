"""Uses the window as a person would: by what is written on it."""

import time

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel
from shiboken6 import isValid

from sansi.ui.tasks import Task, wait_for_tasks

_PATIENCE = 120


def wait_until(condition):
    deadline = time.monotonic() + _PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "the window never got there"
        QApplication.processEvents()
        time.sleep(0.002)  # Lets the workers have the interpreter.
    return result


def settle(window):
    """Until every task has answered, and all that followed from that. Jobs and timers are not waited for."""

    def quiet():
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return not any(task.busy for owner in (window, window.workspace) for task in owner.findChildren(Task))

    wait_until(quiet)


def close(window):
    if isValid(window):
        window.close()
        window.hide()  # Even if it asks first.
        wait_for_tasks(_PATIENCE)
        window.workspace.service.close()
        window.workspace.deleteLater()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def shown(widget):
    """All the text that can be seen in it."""
    return "\n".join(each.text() for each in widget.findChildren(QLabel) + buttons(widget) if each.isVisible())


def buttons(widget):
    return [each for each in widget.findChildren(QAbstractButton) if each.isVisible()]


def press(widget, text):
    (button,) = [each for each in buttons(widget) if text in (each.text(), each.accessibleName())]
    assert button.isEnabled()
    button.click()


def corrections_offered(widget):
    """The entries of the menu under a verdict, by their text."""
    menus = [each.menu() for each in buttons(widget) if each.text() == "Correct this verdict…"]
    menus += [action.menu() for menu in menus for action in menu.actions() if action.menu()]
    return {action.text(): action for menu in menus for action in menu.actions()}


def correct(widget, entry):
    (action,) = [action for text, action in corrections_offered(widget).items() if text.startswith(entry)]
    action.trigger()
    settle(widget.window().parent() or widget.window())


def choose(choice, text):
    choice.setCurrentIndex(choice.findText(text))
    choice.activated.emit(choice.currentIndex())


def dialog(window, kind=QDialog):
    """The one on top, once there is one."""
    return wait_until(lambda: [each for each in window.findChildren(kind) if each.isVisible()])[-1]


def type_text(widget, text="", composing=""):
    """As an input method does: `text` is committed, and `composing` is still under way."""
    event = QInputMethodEvent(composing, [])
    event.setCommitString(text)
    QApplication.sendEvent(widget, event)


def key(name, modifiers=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(QApplication.focusWidget(), getattr(Qt.Key, f"Key_{name}"), modifiers)


def write(window, text):
    """Type it in place of the draft, and let the pause before the full check end at once. Gives the page."""
    page = window.page("compose")
    page.editor.box.selectAll()
    type_text(page.editor.box, text)
    page.check.pause.timeout.emit()
    settle(window)
    return page
