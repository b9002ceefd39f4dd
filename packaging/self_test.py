"""Runs inside the bundle, for `try_bundle.py`: `sansi -P -m self_test modules` or `window SCREENSHOT`."""

import importlib
import pkgutil
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

DRAFT = "有事打我电话13957104826"


def import_everything() -> None:
    import sansi
    from sansi.check import runtime

    names = [module.name for module in pkgutil.walk_packages(sansi.__path__, "sansi.")]
    del sys.argv[1:]  # MPyC reads them.
    for name in *names, "mpyc.runtime", "onnxruntime_ep_webgpu":
        if name != "sansi.__main__":
            importlib.import_module(name)
    runtime.web_gpu_devices()
    importlib.import_module("onnxruntime_ep_webgpu").get_library_path()
    print(len(names))


def drive_window(screenshot: str) -> None:
    """Starts as `sansi --demo` does, types a draft, waits for the warning, and opens every page."""
    from PySide6.QtCore import QObject
    from PySide6.QtWidgets import QApplication, QLabel, QPlainTextEdit, QTextEdit

    from sansi import Checker
    from sansi.check.explain import headline
    from sansi.cli.main import main
    from sansi.ui.main_window import MainWindow
    from sansi.ui.pages import PAGES
    from sansi.ui.tasks import on_interface_thread, wait_for_tasks

    owner, warning = QObject(), headline(Checker().check(DRAFT))

    def until(question: Callable[[], object]) -> Any:
        """An error here is printed and leaves the window open, which `try_bundle.py` takes as a failure."""
        while True:
            time.sleep(0.2)
            if QApplication.instance():
                answer: Future[object] = Future()
                on_interface_thread(owner, lambda answer=answer: answer.set_result(question()))
                if answer.result():
                    return answer.result()

    def drive() -> None:
        window = until(lambda: next((w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow)), None))
        until(lambda: window.workspace.error_reported.connect(lambda error: print(error, file=sys.stderr)))
        box = until(lambda: window.findChild(QPlainTextEdit) or window.findChild(QTextEdit))
        until(lambda: box.selectAll() or box.insertPlainText(DRAFT) or True)
        until(lambda: any(warning in label.text() and label.isVisible() for label in window.findChildren(QLabel)))
        until(lambda: window.grab().save(screenshot))
        for page in PAGES:
            until(lambda page=page: window.show_page(page.name) or True)
            wait_for_tasks(120)
        print(len(PAGES))
        on_interface_thread(owner, window.quit)

    threading.Thread(target=drive, daemon=True).start()
    sys.exit(main(["--demo"]))


if __name__ == "__main__":
    {"modules": import_everything, "window": drive_window}[sys.argv[1]](*sys.argv[2:])
