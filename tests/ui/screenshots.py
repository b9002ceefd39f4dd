"""Renders the pictures of the README and the docs: python -m tests.ui.screenshots

The verdicts are the shipped models' own, on the demo account, so run it again when the models change.
"""

import os
import tempfile
from pathlib import Path

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SIZE = 1080, 680
COMPOSE = (
    ("window-en", "en", "light", "history"),
    ("window-zh", "zh", "light", "history"),
    ("window-dark-en", "en", "dark", "draft"),
)


def render():
    from PySide6.QtCore import QEvent
    from PySide6.QtGui import QFont
    from PySide6.QtWidgets import QApplication

    from sansi.service.service import Service
    from sansi.ui.compose.samples import sample_drafts
    from sansi.ui.main_window import MainWindow
    from sansi.ui.workspace import Workspace
    from tests.ui.audit.pages import page_of
    from tests.ui.driving import close, settle, write

    application = QApplication([])
    application.setFont(QFont("Inter"))  # Stands for a desktop's own font. Debian: fonts-inter.

    def open_window(service, demo):
        window = MainWindow(Workspace(service, demo=demo))
        window.resize(*SIZE)
        window.show()
        return window

    def save(window, name):
        settle(window)
        application.sendEvent(window, QEvent(QEvent.Type.UpdateRequest))  # Finishes the layout, as before any paint.
        window.grab().save(str(IMAGES / f"{name}.png"), quality=0)

    window = open_window(Service.open(), demo=False)
    save(window, "first-start")
    close(window)

    window = open_window(Service.demo(), demo=True)
    window.workspace.service.encoding.wait()
    for name, language, theme, sample in COMPOSE:
        window.workspace.change_settings(language=language, theme=theme)
        settle(window)
        verdict = write(window, sample_drafts()[sample]).check.verdict
        save(window, name)
        print(f"{name}: grade {verdict.grade}, exposures {[each.kind for each in verdict.exposures]}")
    window.workspace.change_settings(language="en", theme="light")
    for name in "audit", "friends":
        page_of(window, name)
        save(window, name)
    close(window)


def main():
    IMAGES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SANSI_HOME=home, SANSI_LANGUAGE="en", QT_QPA_PLATFORM="offscreen", QT_SCALE_FACTOR="1.5")
        render()


if __name__ == "__main__":
    main()
