"""How a verdict is put. Someone who writes of grief or illness is not to be alarmed, nor lectured."""

from typing import NamedTuple

from sansi.check import explain
from sansi.check.verdict import Finding, Verdict
from sansi.i18n import tr
from sansi.ui.tokens import Tone


class Manner(NamedTuple):
    tone: Tone
    icon: str
    title: str
    headline: str
    reason: str
    graded: bool = True  # Whether to show the grade and how it came about.


def findings_to_show(verdict: Verdict) -> list[Finding]:
    """A cry for help is not marked up. An identifier beside it still is."""
    return [each for each in verdict.findings if each.rule or "helpline" not in verdict.advice]


def manner_of(verdict: Verdict) -> Manner:
    headline = explain.headline(verdict)
    if "helpline" in verdict.advice:
        return Manner("info", "heart", tr("ui_verdict.care"), headline, tr("verdict.advice_helpline"), graded=False)
    if (level := verdict.level) == "unchecked":
        return Manner("warn", "warn", tr("ui_verdict.failed"), headline, explain.reason(verdict), graded=False)
    if explain.is_told_gently(verdict):
        return Manner("info", "heart", tr("ui_verdict.gently"), headline, explain.reason(verdict))
    return Manner(level, level, tr(f"verdict.level_{level}"), headline, explain.reason(verdict))
