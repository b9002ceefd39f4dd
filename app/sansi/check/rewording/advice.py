"""What helps besides other words."""

from sansi.account import Audience
from sansi.check.verdict import WARN_GRADE, Advice, Verdict

_BETTER_AFTERWARDS = {"trip", "journey", "now"}
# People post these in order to tell them.
_TOLD_ON_PURPOSE = {"diagnosis", "treatment", "pregnancy", "bereavement", "conflict", "intimate", "secret", "complaint"}


def advise(verdict: Verdict, audience: Audience) -> tuple[Advice, ...]:
    kinds = {finding.kind for finding in verdict.findings}
    if any(finding.kind == "self_harm" and finding.about == "self" for finding in verdict.findings):
        return ("helpline",)
    if verdict.grade < WARN_GRADE:
        return ()
    advice: list[Advice] = []
    if kinds & _BETTER_AFTERWARDS or any(exposure.kind == "live_location" for exposure in verdict.exposures):
        advice.append("post_later")
    if kinds & _TOLD_ON_PURPOSE and audience not in ("friends", "self"):
        advice.append("narrow_audience")
    return tuple(advice)
