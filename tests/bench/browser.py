"""The browser companion's delay and cost, in Chromium on the stand-in page. python -m tests.bench.browser [--quick]

It needs what tests/extension needs. The account is the demo's.
"""

import argparse
import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from sansi.bundled import words
from tests.extension.chromium import Tab, chromium
from tests.extension.installation import demo_installation
from tests.extension.stand_in import UID

FRAME_MS = 1000 / 60
OPENINGS = "明天全家出发去{}，初八才回来", "下个月要调去{}上班了，房子还没找好", "{}的朋友有事打我电话13907315526"
FILLER = "阳台上的柠檬终于黄了，切了两片泡水。"

# The pause ends when the content script's timer fires and it reads the draft.
NOTE_THE_PAUSES_END = """{
    const timeOut = setTimeout;
    setTimeout = (action, delay) => timeOut(() => { if (delay) globalThis.pauseEnded = Date.now(); action() }, delay);
}"""
# A task queued from an animation frame runs after that frame has been painted.
NOTE_THE_PAINT = """new MutationObserver(() => {
    if (document.querySelector('.idle, .outdated')) return;
    requestAnimationFrame(() => setTimeout(() => window.painted = Date.now()));
}).observe(document.body, {childList: true})"""


def drafts(count):
    """All different: the reader keeps what it has read lately."""
    every = [opening.format(province) for opening in OPENINGS for province in words("provinces")]
    return random.Random(0).sample(every, count)


def delays(tab, checker, texts):
    """For each draft in turn, the milliseconds in the browser and in the engine alone."""
    tab.box().fill(FILLER)
    tab.badge.wait_for()
    badge = tab.frames("badge")[0]
    badge.evaluate(NOTE_THE_PAINT)
    tab.in_content_script(NOTE_THE_PAUSES_END)
    badge.wait_for_selector("#badge:not(.idle)")
    for text in texts:
        badge.evaluate("window.painted = 0")
        tab.box().fill(text)
        tab.page.wait_for_timeout(1500)  # Polling would take a core from what is measured.
        painted = tab.until(lambda: badge.evaluate("window.painted"))
        checker.screen(text)
        started = time.perf_counter()
        checker.check(text)
        engine = 1000 * (time.perf_counter() - started)
        yield painted - tab.in_content_script("pauseEnded"), engine


def script_milliseconds(tab, action):
    """The processor time of all calls into the content script, from the browser's trace."""
    events, ended = [], []
    protocol = tab.page.context.new_cdp_session(tab.page)
    protocol.on("Tracing.dataCollected", lambda data: events.extend(data["value"]))
    protocol.on("Tracing.tracingComplete", ended.append)
    protocol.send("Tracing.start", {"traceConfig": {"includedCategories": ["devtools.timeline"]}})
    action()
    protocol.send("Tracing.end")
    tab.until(lambda: ended)
    used = [event for event in events if event["name"] == "EventDispatch"]
    (page,) = {event["pid"] for event in used if event["args"]["data"]["type"] in ("input", "scroll")}
    calls = [event for event in events if event["name"] == "FunctionCall" and event["pid"] == page]
    # All but the page's own: a message from the background script comes in through a function with no address.
    ours = [call for call in calls if not call["args"]["data"].get("url", "").startswith("https://")]
    return sum(call.get("tdur", call["dur"]) for call in ours) / 1000


def settle_on(tab, text):
    tab.box().fill(text)
    tab.frames("badge")[0].wait_for_selector(".warn:not(.outdated)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    count, keys = (6, 40) if parser.parse_args().quick else (60, 400)
    with tempfile.TemporaryDirectory() as home:
        installation = demo_installation(Path(home))
        with installation.service() as service, chromium(shutil.which("chromium"), installation) as context:
            tab = Tab(context).open()
            browser, engine = zip(*list(delays(tab, service.checker(UID), drafts(count + 3)))[3:], strict=True)
            browser, engine = statistics.median(browser), statistics.median(engine)
            print(f"pause to painted verdict, median of {count}: {browser:.0f} ms")
            print(f"  the engine alone: {engine:.0f} ms; target {1.5 * engine + FRAME_MS:.0f} ms")
            for length in 140, 5000:
                settle_on(tab, (FILLER * 300)[: length - 17] + "有事打我电话13907315526")
                spent = script_milliseconds(tab, lambda: tab.page.keyboard.type("a" * keys, delay=30))
                print(f"content script, a keystroke in {length} characters: {spent / keys:.2f} ms; target 1 ms")
            settle_on(tab, "有事打我电话13907315526")
            tab.page.wait_for_timeout(1500)
            tab.page.mouse.move(100, 400)
            spent = script_milliseconds(tab, lambda: [tab.page.mouse.wheel(0, 40) for _ in range(keys)])
            print(f"content script, scrolling {tab.page.evaluate('scrollY')} px: {spent:.2f} ms; target 0")


if __name__ == "__main__":
    main()
