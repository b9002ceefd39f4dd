"""A verdict with an exposure, built by hand so that no test hangs on what a model makes of a history."""

from sansi.account import parse_time
from sansi.check.verdict import Evidence, Exposure, Finding, Suggestion, Verdict

TRIP = "明天全家出发去云南，初八才回来"
HOME = "终于搬进<img src=x onerror=alert(1)>阳光海岸"
EMPTY_HOME = Verdict(
    grade=6,
    grade_alone=4,
    probability=0.97,
    findings=(Finding("location", "self", "trip", 0, 9, TRIP[:9], 6),),
    exposures=(Exposure("empty_home", 6, (Evidence("history", HOME, "阳光海岸", parse_time("2026-12-17")),)),),
    channels={"draft": 0.6, "history": 0.4, "profile": 0, "friends": 0},
    coverage="complete",
    holds=True,
    suggestion=Suggestion("想去云南\n想很久了", "", 2),
    advice=("post_later",),
)
