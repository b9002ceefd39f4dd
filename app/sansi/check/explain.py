"""A verdict in the user's words."""

from sansi.account import BEIJING
from sansi.check.verdict import Evidence, Finding, Verdict
from sansi.i18n import tr

_QUOTE_LENGTH = 40
# The kinds that are told gently, each with the sentence that does so.
_GENTLE_SENTENCES = {
    "bereavement": "verdict.gentle_bereavement",
    "diagnosis": "verdict.gentle_diagnosis",
    "treatment": "verdict.gentle_diagnosis",
    "self_harm": "verdict.gentle_self_harm",
}
_GENTLE_HARMS = {"illness_continues", "story_continues"}


def headline(verdict: Verdict) -> str:
    """One plain sentence on what a stranger learns."""
    if "helpline" in verdict.advice:
        return tr("verdict.gentle_self_harm")
    if verdict.level == "unchecked":
        return tr("pictures.some_not_checked")
    if verdict.exposures:
        return tr(f"harms.{verdict.exposures[0].kind}")
    if finding := main_finding(verdict):
        if finding.kind in _GENTLE_SENTENCES and finding.about == "self":
            return tr(_GENTLE_SENTENCES[finding.kind])
        return tr(
            "verdict.learns_other" if finding.about == "other" else "verdict.learns", what=tr(f"kinds.{finding.kind}")
        )
    if verdict.private:
        return tr("verdict.something")
    return tr("learning.quieted" if verdict.quieted else "verdict.clear")


def is_told_gently(verdict: Verdict) -> bool:
    """Someone who writes of grief or illness is not to be alarmed, unless it adds up to a danger of another kind."""
    finding = main_finding(verdict)
    is_tender = finding is not None and finding.kind in _GENTLE_SENTENCES
    return is_tender and all(each.kind in _GENTLE_HARMS for each in verdict.exposures)


def reason(verdict: Verdict) -> str:
    """Why we think so. Empty for a clear draft."""
    sentences = []
    if finding := main_finding(verdict):
        sentences.append(_where_it_is_said(finding))
        if finding.rule:
            sentences.append(describe_rule(finding))
    if verdict.exposures:
        sentences.append(describe_evidence(verdict.exposures[0].evidence[0]))
    if verdict.quieted and verdict.private:
        sentences.append(tr("learning.lowered"))
    return tr("verdict.between_sentences").join(sentences + unchecked_texts(verdict))


def unchecked_texts(verdict: Verdict) -> list[str]:
    return [tr("pictures.why_not_checked", number=each.picture + 1, reason=each.reason) for each in verdict.unchecked]


def describe_sight(finding: Finding) -> str:
    """What a finding quotes, or else what it is in its picture."""
    return _quote(finding.text) or tr("pictures.a_code" if finding.box else "pictures.whole")


def describe_rule(finding: Finding) -> str:
    return tr(f"{'pictures' if finding.rule.startswith('picture_') else 'identifiers'}.{finding.rule}")


def main_finding(verdict: Verdict) -> Finding | None:
    return max(verdict.findings, key=lambda finding: (finding.grade, finding.confidence), default=None)


def describe_finding(finding: Finding) -> str:
    category = tr(f"verdict.category_{finding.category}")
    return tr(f"verdict.finding_{finding.about}", category=category, what=tr(f"kinds.{finding.kind}"))


def describe_evidence(evidence: Evidence) -> str:
    quote = _quote(evidence.text, evidence.phrase)
    if evidence.item:
        item = tr(f"verdict.item_{evidence.item}")
        key = "verdict.profile_says" if evidence.channel == "profile" else "verdict.friends_share"
        return tr(key, item=item, quote=quote, count=evidence.count, confidence=evidence.confidence)
    when = tr("verdict.on_day", day=evidence.time.astimezone(BEIJING)) if evidence.time else tr("verdict.earlier")
    return tr(
        "verdict.friend_posted" if evidence.author else "verdict.you_posted",
        when=when,
        author=evidence.author,
        quote=quote,
    )


def describe_channels(verdict: Verdict) -> str:
    return " · ".join(
        f"{tr(f'verdict.channel_{name}')} {share:.0%}" for name, share in verdict.channels.items() if share
    )


def describe_level(verdict: Verdict) -> str:
    if verdict.level == "unchecked":
        return tr("pictures.not_checked")
    return tr("verdict.level_and_grade", level=tr(f"verdict.level_{verdict.level}"), grade=verdict.grade)


def describe_coverage(verdict: Verdict) -> str:
    """What the check could not look at. Empty if it saw the whole account."""
    return "" if verdict.coverage == "complete" else tr(f"verdict.coverage_{verdict.coverage}")


def advice_texts(verdict: Verdict) -> list[str]:
    return [tr(f"verdict.advice_{advice}") for advice in verdict.advice]


def _where_it_is_said(finding: Finding) -> str:
    if finding.picture is None:
        return tr("verdict.tag_says" if finding.in_place else "verdict.draft_says", quote=_quote(finding.text))
    key = "pictures.shows" if finding.text and finding.box else "pictures.found_in"
    return tr(key, number=finding.picture + 1, quote=_quote(finding.text))


def _quote(text: str, phrase: str = "") -> str:
    """A short stretch of the text on one line, around the phrase."""
    start = max(0, min(text.find(phrase) - (_QUOTE_LENGTH - len(phrase)) // 2, len(text) - _QUOTE_LENGTH))
    end = start + _QUOTE_LENGTH
    stretch = " ".join(text[start:end].split()).removesuffix("。")  # The sentence around it has its own full stop.
    return "…" * (start > 0) + stretch + "…" * (end < len(text))
