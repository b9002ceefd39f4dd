"""Verdicts made by hand, for what must not depend on a model's judgement."""

from datetime import datetime

from sansi.account import BEIJING
from sansi.check.screen import Screening
from sansi.check.verdict import Evidence, Exposure, Finding, Suggestion, Verdict

CLEAR = Verdict(1, 1, 0.01, coverage="complete")
TRIP = "机票订好啦 ✈️ 明天一早飞大理，要玩到下周日才回来！年糕已经送去朋友家了。"


def finding(text, phrase, category="location", kind="trip", grade=4, **more):
    start = text.index(phrase)
    return Finding(category, "self", kind, start, start + len(phrase), phrase, grade, **more)


def alone(grade, *findings, **more):
    channels = {"draft": 1.0, "history": 0.0, "profile": 0.0, "friends": 0.0}
    return Verdict(grade, grade, 0.99, findings, channels=channels, coverage="complete", holds=grade >= 5, **more)


def empty_home(evidence="终于搬进云栖澜苑小区啦！"):
    moved_in = Evidence("history", evidence, time=datetime(2026, 3, 17, 12, tzinfo=BEIJING))
    return Verdict(
        6,
        4,
        0.97,
        (finding(TRIP, "明天一早飞大理，要玩到下周日才回来"),),
        (Exposure("empty_home", 6, (moved_in,)),),
        {"draft": 0.6, "history": 0.4, "profile": 0.0, "friends": 0.0},
        "complete",
        holds=True,
        suggestion=Suggestion("机票订好啦 ✈️ 年糕已经送去朋友家了。", "", 2),
        advice=("post_later", "narrow_audience"),
    )


class ScriptedChecker:
    """Gives `answers[text]`: a verdict, an error to raise or a function to call. Any other text is clear."""

    def __init__(self):
        self.answers = {}
        self.checked = []

    def screen(self, text):
        return Screening(text in self.answers)

    def check(self, text, time=None, place=None, audience="public"):
        self.checked.append((text, place, audience))
        answer = self.answers.get(text, CLEAR)
        if isinstance(answer, Exception):
            raise answer
        return answer() if callable(answer) else answer
