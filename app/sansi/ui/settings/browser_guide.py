from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from sansi.i18n import tr
from sansi.service.browser import files, setup
from sansi.service.browser.browsers import BROWSERS, Browser
from sansi.ui.tasks import Task
from sansi.ui.widgets.banner import Banner
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.choice import Choice
from sansi.ui.widgets.dialog import Dialog
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, add, clear, column, row

_LOOK_EVERY_MS = 1000


class BrowserGuide(Dialog):
    """The steps that only the user can take in the browser. It says so when the extension has called."""

    def __init__(self, parent: QWidget, browsers: list[Browser]) -> None:
        super().__init__(parent, tr("ui_browser.guide"), tr("ui_browser.guide_text"), width=600)
        self.cancel.setText(tr("ui_browser.done"))
        names = {browser.key: browser.name for browser in browsers}
        self.choice = Choice(tr("browser.title"), names, browsers[0].key, self._lead_through)
        self._steps = column()
        self._contact = Banner()
        self._looking = Task(self)
        add(self.body, row(self.choice, STRETCH), self._steps, self._contact)
        timer = QTimer(self)
        timer.timeout.connect(self._look)
        timer.start(_LOOK_EVERY_MS)
        self._lead_through(browsers[0].key)

    def _lead_through(self, key: str) -> None:
        browser = BROWSERS[key]
        # No other program may open a browser's own pages, so the address has to be pasted.
        copies = {1: ("copy_address", browser.extensions_page), 3: ("copy_path", str(files.extension_path(browser)))}
        clear(self._steps)
        for number, step in enumerate(setup.loading_steps(browser), 1):
            line = row(Label(str(number), "strong", wrap=False), Label(step))
            line.setStretch(1, 1)
            if number in copies:
                add(line, _copy_button(*copies[number]))
            add(self._steps, line)
        if browser.is_firefox:
            add(self._steps, Label(tr("browser.firefox_forgets"), "small"))
        self._look()

    def _look(self) -> None:
        self._looking.run(setup.statuses, self._show_contact, self.show_error)

    def _show_contact(self, statuses: list[setup.Status]) -> None:
        for status in statuses:
            if status.browser.key == self.choice.currentData():
                self._contact.tell(status.describe(), "clear" if status.state == "connected" else "info")


def _copy_button(name: str, text: str) -> Button:
    return Button(tr(f"ui_browser.{name}"), lambda: QGuiApplication.clipboard().setText(text), icon="copy")
