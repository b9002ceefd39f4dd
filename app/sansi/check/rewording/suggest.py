"""Tries ever larger changes, and offers the first that is checked to be below a warning."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from sansi.account import Post
from sansi.check.rewording.clauses import clause_edits
from sansi.check.rewording.general_terms import Edit, general_edits
from sansi.check.verdict import WARN_GRADE, Finding, Suggestion, Verdict
from sansi.text.markup import EMOTICON, own_text

_ROUNDS = 4
_TYPED_TAG = re.compile(r"\s*(?<!\S)[^\s·]{2,8}·\S+")
_LEAST_WORDS = 4


def suggest(draft: Post, verdict: Verdict, check: Callable[[Post], Verdict]) -> Suggestion | None:
    """None where nothing would be left to post, and for self-harm: that is not a matter of wording."""
    has_identifier = any(finding.rule and finding.kind != "home" for finding in verdict.findings)
    if "helpline" in verdict.advice and not has_identifier:
        return None
    original = draft
    gravest = _gravest(verdict.findings)
    for attempt in range(_ROUNDS):
        # After two tries, what is left of the story counts too.
        harmful = _gravest(verdict.findings) if attempt < 2 else verdict.findings
        draft = _reworded(draft, _with_repeats(draft.text, harmful), generalise=attempt == 0)
        if not _worth_posting(draft, original):
            break
        verdict = check(draft)
        # A model can be got past by luck, so every phrase that was found to do the harm must be gone as well.
        if verdict.grade < WARN_GRADE and not any(_remains(finding, draft) for finding in gravest):
            return Suggestion(draft.text, draft.place, verdict.grade)
    if has_identifier:
        draft = replace(original, text="有事请私信我", place="")
        if (grade := check(draft).grade) < WARN_GRADE:
            return Suggestion(draft.text, draft.place, grade)
    return None


def _gravest(findings: Sequence[Finding]) -> list[Finding]:
    bar = min(WARN_GRADE, max((finding.grade for finding in findings), default=0))
    return [finding for finding in findings if finding.grade >= bar]


def _with_repeats(text: str, findings: Sequence[Finding]) -> list[Finding]:
    """The model often marks a phrase only the first time."""
    phrases = {finding.text: finding for finding in findings if len(finding.text) > 2 and not finding.in_place}
    repeats = [
        replace(finding, start=match.start(), end=match.end())
        for phrase, finding in phrases.items()
        for match in re.finditer(re.escape(phrase), text)
    ]
    return [*findings, *repeats]


def _reworded(draft: Post, findings: Sequence[Finding], *, generalise: bool) -> Post:
    text = draft.text
    tags = [tag.span() for tag in _TYPED_TAG.finditer(text)]
    edits: list[Edit] = []
    by_clause = []
    for finding in findings:
        if finding.in_place:
            continue
        found = [
            (start, end, "") for start, end in tags if start <= finding.start < end and finding.category != "identifier"
        ]
        found = found or (general_edits(text, finding) if generalise or finding.rule else [])
        edits += found
        if not found:
            by_clause.append(finding)
    place = "" if any(finding.in_place for finding in findings) else draft.place
    return replace(draft, text=_applied(text, edits + clause_edits(text, by_clause)), place=place)


def _applied(text: str, edits: Sequence[Edit]) -> str:
    """An edit inside a larger one is dropped; one that reaches past it still removes the rest."""
    parts: list[str] = []
    done = 0
    for start, end, new in sorted(edits, key=lambda edit: (edit[0], -edit[1])):
        if start >= done:
            parts += text[done:start], new
        done = max(done, end)
    return ("".join(parts) + text[done:]).strip("，,；; ") if edits else text


def _remains(finding: Finding, draft: Post) -> bool:
    return len(finding.text) > 2 and finding.text in (draft.place if finding.in_place else own_text(draft.text))


def _worth_posting(draft: Post, original: Post) -> bool:
    def length(post: Post) -> int:
        return sum(map(str.isalnum, EMOTICON.sub("", own_text(post.text))))

    # A short post that only loses its place tag is whole.
    return draft.text == original.text or length(draft) >= min(_LEAST_WORDS, max(1, length(original) // 4))
