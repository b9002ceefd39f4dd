"""The window: start time, stalls of the interface thread, idle CPU and memory. python -m tests.bench.window [--quick]

Each run is a fresh `sansi --demo` process. With no display it draws off screen. Linux and macOS.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

DRAFT = "机票订好啦 ✈️ 明天一早飞大理，要玩到下周日才回来！有事打我电话 13912845067。年糕已经送去朋友家了。"
FILLER = "阳台上的柠檬终于黄了，切了两片泡水。晒被子，晒猫，晒自己。\n"
KEYSTROKE_MS = 60
FRAME_MS = 1000 / 60


class Stalls:
    """The gaps between the ticks of a 1 ms timer: how long an event would have had to wait."""

    def __init__(self):
        from PySide6.QtCore import Qt, QTimer

        self.timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._tick)

    def start(self):
        self.gaps, self._last = [], (time.perf_counter(), time.thread_time())
        self.timer.start()

    def stop(self):
        self.timer.stop()
        waits, work = zip(*self.gaps, strict=True)
        return {"longest": max(waits), "own_work": max(work), "late_frames": sum(gap > FRAME_MS for gap in waits)}

    def _tick(self):
        now = time.perf_counter(), time.thread_time()
        self.gaps.append([1000 * (new - old) for new, old in zip(now, self._last, strict=True)])
        self._last = now


def use(window, figures, started, quick):
    """Yields the milliseconds for which the event loop is to run."""
    import resource

    from PySide6.QtGui import QInputMethodEvent, QTextCursor
    from PySide6.QtWidgets import QApplication

    from sansi.ui.tasks import wait_for_tasks

    page, service, stalls = window.page("compose"), window.workspace.service, Stalls()

    def type_text(text):
        for number, character in enumerate(text, 1):
            event = QInputMethodEvent()
            event.setCommitString(character)
            QApplication.sendEvent(page.editor.box, event)
            yield 400 if number % 12 == 0 else KEYSTROKE_MS  # A pause lets the full check in.

    def until(condition):
        while not condition():
            yield 5

    stalls.start()
    yield from type_text("你")
    page.check.check()
    yield from until(lambda: page.check.verdict)
    figures["first verdict"] = time.time() - started
    figures["loading the models"] = stalls.stop()

    yield from until(lambda: service.jobs.get("encoding"))
    stalls.start()
    yield from type_text(DRAFT)
    figures["typing while posts are encoded"] = stalls.stop()
    if quick:
        service.jobs.get("encoding").pause()
        yield 1000
    yield from until(lambda: service.jobs.get("encoding").state != "running")

    for length in (0, 5000) if quick else (0, 5000, 49_000):
        page.editor.box.setPlainText((FILLER * 2000)[:length])
        page.editor.box.moveCursor(QTextCursor.MoveOperation.End)
        yield from until(lambda length=length: page.check.verdict or not length)
        stalls.start()
        yield from type_text(DRAFT * (1 if quick else 4))
        figures[f"typing after {length:,} characters"] = stalls.stop()
        if not length:
            figures["memory"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
                1e6 if sys.platform == "darwin" else 1e3
            )

    yield from until(lambda: page.check.verdict and wait_for_tasks(0))
    for state in "with the cursor blinking", "in the background":
        yield 2000
        seconds, before = 2 if quick else 20, time.process_time()
        yield seconds * 1000
        figures[f"idle {state}"] = (time.process_time() - before) / seconds
        page.editor.box.clearFocus()


def in_window(started, mode):
    from sansi.cli.main import main as sansi
    from sansi.ui import start

    figures, once_shown = {}, start._once_shown

    def drive(window):
        from PySide6.QtCore import QTimer

        window.repaint()
        figures["ready"] = time.time() - started, time.process_time()
        steps = iter(())
        if mode != "start":
            once_shown(window)
            steps = use(window, figures, started, mode == "quick")

        def step():
            wait = None
            try:
                wait = next(steps, None)
            finally:
                QTimer.singleShot(wait or 0, window.quit if wait is None else step)

        step()

    start._once_shown = drive
    sansi(["--demo"])
    print(json.dumps(figures))


def measure(mode):
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"SANSI_HOME": home}
        if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(environment):
            environment["QT_QPA_PLATFORM"] = "offscreen"
        code = f"from tests.bench.window import in_window; in_window({time.time()}, {mode!r})"
        return json.loads(subprocess.check_output([sys.executable, "-c", code], env=environment))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    quick = parser.parse_args().quick
    figures = measure("quick" if quick else "full")
    starts = [figures["ready"], *(measure("start")["ready"] for _ in range(1 if quick else 8))]
    ready, processor = map(statistics.median, zip(*starts, strict=True))
    print(f"ready for typing   {ready:.2f} s, using {processor:.2f} s of CPU (median of {len(starts)}; target 1 s)")
    print(f"first verdict      {figures['first verdict']:.2f} s after the start")
    print(f"peak memory        {figures['memory']:.0f} MB (target 400 MB)")
    for name, value in figures.items():
        if name.startswith("idle"):
            print(f"{name}: {value:.2%} of a core")
    print(f"\n{'interface thread':34}{'longest stall':>14}{'longest own work':>18}{'frames missed':>15}")
    for name, value in figures.items():
        if isinstance(value, dict):
            print(f"{name:34}{value['longest']:11.1f} ms{value['own_work']:15.1f} ms{value['late_frames']:15}")


if __name__ == "__main__":
    main()
