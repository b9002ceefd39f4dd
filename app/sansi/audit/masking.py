"""Covers identifiers in all that goes into a report. A covered text keeps its length, so findings keep their places."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from sansi.account import Post
from sansi.audit.exposed import Exposed, Source
from sansi.audit.friends import Circle
from sansi.audit.graded import GradedPost
from sansi.audit.timeline import Audit
from sansi.check.identifiers import find_identifiers
from sansi.check.verdict import Evidence, Finding
from sansi.text.normalise import normalise

COVER = "•"

_LONG_NUMBER = re.compile(r"\d(?:[ -]?\d){6,}[Xx]?")
_IDENTIFYING_FACTS = ("contact", "birth_date")


class Masker:
    """Covers what the rules find (in others' words too), any long number, and the known phrases wherever they are."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._by_start = defaultdict(set)
        for phrase in phrases:
            if len(phrase) > 1:
                self._by_start[phrase[:2]].add(phrase)

    def text(self, text: str) -> str:
        normalised = normalise(text)
        spans = [normalised.span(hit.start, hit.end) for hit in find_identifiers(normalised).found]
        spans += [normalised.span(*number.span()) for number in _LONG_NUMBER.finditer(normalised.text)]
        spans += [
            (start, start + len(phrase))
            for start in range(len(text) - 1)
            for phrase in self._by_start.get(text[start : start + 2], ())
            if text.startswith(phrase, start)
        ]
        for start, end in spans:
            text = text[:start] + COVER * (end - start) + text[end:]
        return text

    def post(self, post: Post) -> Post:
        return replace(post, text=self.text(post.text), place=self.text(post.place), original=self.text(post.original))

    def evidence(self, evidence: Evidence) -> Evidence:
        text, start = self.text(evidence.text), evidence.text.find(evidence.phrase)
        return replace(evidence, text=text, phrase=text[start : start + len(evidence.phrase)] if start >= 0 else "")

    def graded(self, each: GradedPost) -> GradedPost:
        post = self.post(each.post)
        exposures = tuple(replace(one, evidence=tuple(map(self.evidence, one.evidence))) for one in each.exposures)
        return replace(each, post=post, findings=_cut_from(post, each.findings), marks=(), exposures=exposures)

    def exposed(self, exposed: Exposed) -> Exposed:
        def covered(sources: tuple[Source, ...]) -> tuple[Source, ...]:
            return tuple(replace(source, evidence=self.evidence(source.evidence)) for source in sources)

        sources = covered(exposed.sources)
        # A value is covered as it is in its post, where the words around it told the rules what it is.
        phrases = {old.evidence.phrase: new.evidence.phrase for old, new in zip(exposed.sources, sources, strict=True)}
        values = tuple(phrases.get(value) or self.text(value) for value in exposed.values)
        return replace(exposed, sources=sources, to_hide=covered(exposed.to_hide), values=values)


def masked_audit(audit: Audit, posts: Iterable[GradedPost]) -> Audit:
    """With only those posts."""
    phrases = _identifiers(mark for each in audit.posts for mark in (*each.marks, *each.findings))
    for fact in audit.facts:
        if fact.kind in _IDENTIFYING_FACTS:
            phrases += [*fact.values, *(source.evidence.phrase for source in fact.sources if not source.key)]
    masker = Masker(phrases)
    return replace(
        audit,
        posts=[masker.graded(each) for each in posts],
        exposures=[masker.exposed(exposed) for exposed in audit.exposures],
        to_do=[masker.exposed(step) for step in audit.to_do],
    )


def masked_circle(circle: Circle) -> Circle:
    masker = Masker(_identifiers(finding for mention in circle.mentions for finding in mention.findings))
    posts = [masker.post(mention.post) for mention in circle.mentions]
    mentions = [
        mention._replace(post=post, findings=_cut_from(post, mention.findings))
        for mention, post in zip(circle.mentions, posts, strict=True)
    ]
    return replace(circle, mentions=mentions)


def _identifiers(marks: Iterable[Finding]) -> list[str]:
    return [mark.text for mark in marks if mark.rule or mark.category == "identifier"]


def _cut_from(post: Post, findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(
        replace(finding, text=(post.place if finding.in_place else post.text)[finding.start : finding.end])
        for finding in findings
    )
