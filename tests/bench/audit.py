"""An audit's time beside that of encoding its posts, its growth and its memory; and the two pages with much in them."""

import argparse
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from models.training.corpus import Corpus, written_by_subject
from sansi.account import Account, Post, Profile
from sansi.check.reader import Reader
from sansi.service.audit import Auditor
from sansi.service.service import Service
from tests.audit import fakes
from tests.audit.crowds import crowd

_ENCODED_AT_ONCE = 512
_PROFILE = Profile(location="浙江 杭州", occupation="示例科技", bio="爱猫")


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--corpus", type=Path, help="use its real posts, not the written ones, half of them serious")
    arguments.add_argument("--quick", action="store_true")
    arguments.add_argument("--only", choices=("engine", "window"))
    options = arguments.parse_args()
    if options.only != "window":
        rows = [row["text"] for row in Corpus(options.corpus).train_rows if row["sample"] in ("random", "timeline")]
        texts = list(dict.fromkeys(rows or [example.text for example in written_by_subject()]))
        np.random.default_rng(0).shuffle(texts)
        print("posts | encoding alone | full audit | ratio | ms a post | again | again, new process | peak memory")
        for size in (300,) if options.quick else (2000, 20_000):
            # Past the end of the texts, a number makes each new to the cache.
            chosen = [texts[at % len(texts)] + f" {at}" * (at >= len(texts)) for at in range(size)]
            encoding, (first, again, anew, memory) = _apart(_encode, chosen), _apart(_audit, chosen)
            figures = f"{encoding:.1f} s | {first:.1f} s | {first / encoding:.2f} | {1000 * first / size:.1f}"
            print(f"{size:,} | {figures} | {again:.2f} s | {anew:.2f} s | {memory}")
    if options.only != "engine":
        _window(*((2000, 200) if options.quick else (100_000, 2000)))


def _apart(function, *arguments):
    """In a process of its own, with nothing cached."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def _seconds(function):
    start = time.perf_counter()
    function()
    return time.perf_counter() - start


def _posts(texts):
    step = timedelta(days=3650) / len(texts)
    return tuple(Post(str(5 * 10**15 - at), text, fakes.NOW - at * step) for at, text in enumerate(texts))


def _encode(texts):
    """Like the audit's, its time includes loading the model."""
    posts = _posts(texts)

    def encode():
        reader = Reader()
        for start in range(0, len(posts), _ENCODED_AT_ONCE):
            reader.read_posts(posts[start : start + _ENCODED_AT_ONCE])

    return _seconds(encode)


def _audit(texts):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SANSI_HOME=home, SANSI_PASSPHRASE="benchmark")
        with Service.open() as service:
            service.unlock().accounts.add_whole(Account(name="小林", profile=_PROFILE, posts=_posts(texts)))
            auditor = Auditor(service)
            return _seconds(auditor.run), _seconds(auditor.run), _seconds(Auditor(service).run), _peak_memory()


def _peak_memory():
    if sys.platform == "win32":
        return "not measured"
    import resource

    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == 'darwin' else 10)} MB"


def _window(posts, friends):
    """A list of phrases stands for the encoder: only the window's own work is timed."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    import pytest
    from PySide6.QtWidgets import QApplication

    from sansi.ui.main_window import MainWindow
    from sansi.ui.workspace import Workspace
    from tests.ui.audit.pages import enter, page_of
    from tests.ui.driving import close, settle

    def show(name, function, times=1):
        print(f"{name:<52} {1000 * np.median([_seconds(function) for _ in range(times)]):9.1f} ms")

    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as home:
        patch.setenv("SANSI_HOME", home)
        fakes.install(patch)
        _application = QApplication([])
        phrases = ["感冒", "西湖", "我妈", *["天晴"] * 9]
        texts = [f"{'翡翠华庭' if at % 999 == 0 else phrases[at % 12]}，第 {at} 条随手记" * 3 for at in range(posts)]
        service = Service.of_account(Account(name="小林", posts=_posts(texts), friends=crowd(friends, 12, 20).friends))
        service.encoding.wait()
        window = MainWindow(Workspace(service))
        window.resize(1160, 740)
        window.show()
        show(f"first audit of {posts:,} encoded posts (background)", lambda: page_of(window, "audit"))
        page = window.page("audit")
        rows, bar = page.posts.list, page.posts.list.verticalScrollBar()
        page.tabs.turn_to(page.posts)
        show("take in a new result", lambda: page.show_result(page.result))
        settle(window)
        show("fill the list", lambda: rows.show_items(page.result.posts, [0]))
        show("scroll and paint", lambda: (bar.setValue(bar.value() + bar.maximum() // 25), rows.repaint()), 20)
        show("choose all and paint", lambda: (rows.selectAll(), rows.repaint()))
        show("search (background)", lambda: enter(page.posts.filters.search, "第 7"))
        show(f"score and lay out {friends:,} friends (background)", lambda: page_of(window, "friends"))
        people = window.page("friends").people
        show("zoom the map and paint", lambda: (people.map.zoom_by(1.02), people.map.repaint()), 20)
        show("draw the map afresh", lambda: (people.map.fit(), people.map.repaint()), 5)
        show("search the friends and paint", lambda: (people.search.insert("1"), people.repaint()))
        close(window)


if __name__ == "__main__":
    main()
