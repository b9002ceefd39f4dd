"""Starts the window. Qt is imported only once the system is known to have what it needs."""

import sys

from sansi.ui import linux


def run(demo: bool) -> int:
    if sys.platform == "linux":
        linux.prepare()
    from sansi.ui.start import show_window

    return show_window(demo)
