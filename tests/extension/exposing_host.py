"""The real host, but the trip gets the hand-built verdict."""

import runpy
from pathlib import Path

from sansi.bridge import host
from sansi.check.checker import Checker

if __name__ == "__main__":
    built = runpy.run_path(str(Path(__file__).parents[1] / "bridge/verdicts.py"))
    check = Checker.check
    Checker.check = lambda self, text, **rest: (
        built["EMPTY_HOME"] if text == built["TRIP"] else check(self, text, **rest)
    )
    host.run()
