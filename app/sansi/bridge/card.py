"""A verdict as the extension shows it: finished sentences for the card, and ranges for the underlines."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sansi.check import explain
from sansi.check.verdict import PRIVATE_GRADE, Finding, Suggestion, Verdict, level_of
from sansi.i18n import tr
from sansi.service.drafts import Draft

_MOST_EVIDENCE = 4
_LABELS = (
    "held",
    "edit",
    "send",
    "send_anyway",
    "safer",
    "use_safer",
    "undo",
    "close",
    "grade",
    "mode_guard",
    "mode_badge",
    "mode_paused",
)


def card_of(verdict: Verdict, draft: Draft, *, why_alone: str = "") -> dict[str, Any]:
    # Someone in distress gets a kind word, and no grade or chart.
    graded = "helpline" not in verdict.advice
    evidence = dict.fromkeys(each for exposure in verdict.exposures for each in exposure.evidence)
    tone = "muted" if verdict.quieted and not verdict.private else verdict.level
    return {
        "tone": tone if graded else "care",
        "grade": verdict.grade if graded else 0,
        "title": explain.describe_level(verdict) if graded else tr("bridge.care"),
        "headline": explain.headline(verdict),
        "reason": explain.reason(replace(verdict, exposures=())) if graded else "",  # The evidence has its own place.
        "channels": [
            {"name": name, "label": tr(f"verdict.channel_{name}"), "share": share}
            for name, share in verdict.channels.items()
            if share and graded
        ],
        "evidence": [{"channel": each.channel, "text": explain.describe_evidence(each)} for each in evidence][
            :_MOST_EVIDENCE
        ],
        "advice": explain.advice_texts(verdict),
        "notices": list(filter(None, [why_alone or explain.describe_coverage(verdict)])),
        "safer": _safer(verdict.suggestion, draft) if verdict.suggestion else None,
        "labels": {name: tr(f"bridge.{name}") for name in _LABELS},
    }


def underlines_of(text: str, findings: Iterable[Finding]) -> list[dict[str, Any]]:
    """In order, not overlapping, and counted in UTF-16 units as JavaScript does. They tell no category."""
    underlines = []
    position = units = 0
    for finding in sorted(findings, key=lambda each: (each.start, -each.grade)):
        if finding.in_place or finding.grade < PRIVATE_GRADE or finding.end <= position:
            continue
        start = max(position, finding.start)
        first = units + _units(text[position:start])
        position, units = finding.end, first + _units(text[start : finding.end])
        underlines.append({"start": first, "end": units, "level": level_of(finding.grade)})
    return underlines


def _safer(suggestion: Suggestion, draft: Draft) -> dict[str, Any]:
    """The extension can change the text, but only the user can change the place tag."""
    place_key = "bridge.change_place" if suggestion.place else "bridge.remove_place"
    return {
        "text": suggestion.text if suggestion.text != draft.text else None,
        "note": tr(place_key, place=suggestion.place) if suggestion.place != draft.place else "",
    }


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
