"""The harms that posts complete, the serious posts that no fact covers, and what to do first."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from sansi.audit.exposed import STATES, Exposed, Group, Source, State, Today, distinct, post_keys
from sansi.audit.graded import GradedPost
from sansi.check.context import post_evidence
from sansi.check.explain import main_finding
from sansi.check.harms import HARMS, Harm
from sansi.check.kinds import About
from sansi.check.verdict import WARN_GRADE, Evidence

_HARMS = {harm.name: harm for harm in HARMS}
_STEPS = 5


def exposures_of(posts: Sequence[GradedPost], facts: Sequence[Exposed], today: Today) -> list[Exposed]:
    """The facts and all else that is exposed: what still is comes first, then the gravest, then the easiest to mend."""
    covered = {key for fact in facts if fact.grade >= WARN_GRADE for key in post_keys(fact.to_hide or fact.sources)}
    read = [each for each in posts if each.readable or each.post.is_evidence]
    found = [*facts, *_merged(_harms(read, today)), *_merged(_disclosures(read, covered, today))]
    return sorted(found, key=_urgency)


def _urgency(exposed: Exposed) -> tuple[int, ...]:
    up_to_friends = all(source.evidence.channel == "friends" for source in exposed.to_hide)
    return STATES.index(exposed.state), -exposed.grade, up_to_friends, exposed.group != "fact", len(exposed.to_hide)


def to_do(exposures: Sequence[Exposed], fine: Collection[int]) -> list[Exposed]:
    """The few steps that do the most, each with only what no earlier step hides and the user has not let pass."""
    steps = []
    settled: set[object] = set(fine)
    for exposed in exposures:
        left = tuple(source for source in exposed.to_hide if source.thing not in settled)
        if left and exposed.state == "open" and exposed.grade >= WARN_GRADE:
            steps.append(replace(exposed, sources=distinct([*left, *exposed.sources]), to_hide=left))
            settled.update(source.thing for source in left)
    return steps[:_STEPS]


def _harms(posts: Sequence[GradedPost], today: Today) -> Iterator[Exposed]:
    cited = {evidence.text for each in posts for exposure in each.exposures for evidence in exposure.evidence}
    by_evidence = {post_evidence(each.post): each for each in posts if _may_be_cited(each, cited)}

    def source_of(evidence: Evidence) -> tuple[Source, GradedPost | None]:
        earlier = by_evidence.get(replace(evidence, phrase=""))
        return (Source.of_post(earlier, evidence.phrase) if earlier else Source(evidence)), earlier

    for each in posts:
        for exposure in each.exposures:
            sources, earlier = zip(*map(source_of, exposure.evidence), strict=True)
            stands = _stands(_HARMS[exposure.kind], each, earlier[0], today)
            finding = main_finding(each.verdict)
            own = Source.of_post(each, finding.text if finding else "")
            yield _of_post("harm", exposure.kind, "self", min(exposure.grade, each.grade), stands, own, *sources)


def _may_be_cited(each: GradedPost, cited: set[str]) -> bool:
    return bool(each.post.place) or each.post.text in cited


def _stands(harm: Harm, each: GradedPost, earlier: GradedPost | None, today: Today) -> bool:
    """Not if a piece of it has lapsed, nor if every pair of kinds that makes it would have by now."""
    sides = [side for pair in harm.pairs for side in pair]
    pieces = [
        (mark, graded.post)
        for graded in (each, earlier)
        if graded
        for mark in graded.marks
        if any(side.matches(mark) for side in sides)
    ]
    return all(today.holds(mark.kind, post) for mark, post in pieces) and any(
        all(any(today.holds(kind, each.post) for kind in side.names) for side in pair) for pair in harm.pairs
    )


def _disclosures(posts: Sequence[GradedPost], covered: set[int], today: Today) -> Iterator[Exposed]:
    for each in posts:
        if each.grade_alone >= WARN_GRADE and each.key not in covered and (finding := main_finding(each.verdict)):
            # The user's own move says nothing of where someone else lives.
            ageing = today if finding.about == "self" else replace(today, ended={})
            stands = ageing.holds(finding.kind, each.post)
            source = Source.of_post(each, finding.text)
            yield _of_post("disclosure", finding.kind, finding.about, each.grade_alone, stands, source)


def _of_post(group: Group, kind: str, about: About, grade: int, stands: bool, *sources: Source) -> Exposed:
    state: State = "over" if not stands else "open" if sources[0].readable else "hidden"
    return Exposed(group, kind, state, grade, sources, sources[:1] if state == "open" else (), about=about)


def _merged(single: Iterable[Exposed]) -> Iterator[Exposed]:
    alike = defaultdict(list)
    for exposed in sorted(single, key=lambda exposed: -exposed.grade):
        alike[exposed.kind, exposed.about, exposed.state].append(exposed)
    for same in alike.values():
        to_hide = distinct(source for exposed in same for source in exposed.to_hide)
        sources = distinct([*to_hide, *(source for exposed in same for source in exposed.sources)])
        yield replace(same[0], sources=sources, to_hide=to_hide)
