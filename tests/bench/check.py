"""The speed of the screen and of the full verdict, beside argus-redact and openai/privacy-filter."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from models.training.corpus import Corpus
from sansi import Checker
from sansi.bundled import RESOURCES
from sansi.sources.account_file import read_account
from tests.bench import peers


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--quick", action="store_true", help="fewer posts, and no privacy-filter")
    options = parser.parse_args()
    texts = list(dict.fromkeys(row["text"] for row in Corpus(options.corpus).dev_rows if row["sample"] != "keyword"))
    checker = Checker(read_account(RESOURCES / "demo_account.json"))
    checker.check("热身")
    _screen(checker, texts)
    flagged = [text for text in texts[:: 60 if options.quick else 8] if checker.screen(text).flagged]
    _verdict(checker, flagged, with_peer=not options.quick)
    _typing(checker, texts)
    _cold_start()


def seconds(function, inputs):
    taken = []
    for each in inputs:
        start = time.perf_counter()
        function(each)
        taken.append(time.perf_counter() - start)
    return np.array(taken)


def _screen(checker, texts):
    argus = peers.argus_redact()
    ours, theirs = [], []
    for start in range(0, len(texts), 200):  # In turns, so that both meet the same machine. The first is a warm-up.
        ours += [seconds(checker.screen, texts[start : start + 200])] * bool(start)
        theirs += [seconds(argus, texts[start : start + 200])] * bool(start)
    ours, theirs = np.median(np.concatenate(ours)), np.median(np.concatenate(theirs))
    print(f"screen, median: {ours * 1e6:.0f} µs; argus-redact {theirs * 1e6:.0f} µs; {theirs / ours:.1f} times faster")
    chance = np.random.default_rng(0)
    for name, characters in ("digits", "0123456789"), ("spaces", " "), ("prose", "".join(texts[:400]).replace("@", "")):
        small, large = seconds(
            checker.screen, ["".join(chance.choice(list(characters), size)) for size in (5000, 50_000)]
        )
        print(f"screen, {name}: {small * 1e3:.1f} ms for 5,000 characters, {large * 1e3:.1f} ms for 50,000")


def _verdict(checker, texts, with_peer):
    ours = seconds(checker.check, texts)
    median, slow = np.percentile(ours, [50, 95]) * 1e3
    print(f"full verdict with an account, {len(texts)} flagged posts: median {median:.1f} ms, 95% within {slow:.1f} ms")
    if with_peer:
        peer = peers.privacy_filter()
        peer("warm up")
        theirs = np.median(seconds(peer, texts[::4]))
        print(f"privacy-filter on every fourth: {theirs * 1e3:.0f} ms, {theirs / np.median(ours[::4]):.1f} times ours")


def _typing(checker, texts):
    prose = "。".join(text for text in texts[::-1] if "//@" not in text)
    for name, function in ("screen", checker.screen), ("full verdict", checker.check):
        costs = []
        for length in 140, 5000:
            taken = []
            for start in range(0, 12 * 6000, 6000):
                function(prose[start : start + length])
                taken += [*seconds(function, [prose[start : start + length + more] for more in range(1, 4)])]
            costs.append(np.median(taken) * 1e3)
        print(f"one more character, {name}: {costs[0]:.2f} ms at 140, {costs[1]:.2f} ms at 5,000")


def _cold_start():
    with tempfile.TemporaryDirectory() as home:

        def run(text):
            command = [sys.executable, "-m", "sansi", "check", text]
            subprocess.run(command, env=os.environ | {"SANSI_HOME": home}, stdout=subprocess.DEVNULL, check=True)

        print(f"sansi check TEXT, from a cold start: {np.median(seconds(run, ['明天去云南玩'] * 5)):.2f} s")


if __name__ == "__main__":
    main()
