"""Which harms a draft completes: the table proposes, and the fusion votes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from sansi.check.harms import HARMS, Harm
from sansi.check.item import Item
from sansi.check.kinds import KIND_NAMES
from sansi.check.reading import Reading
from sansi.check.verdict import Evidence, Exposure, Finding

_FAINT = 0.05  # From this chance of a kind in the draft, the account is searched for what would add to it.
_SHOWN_EVIDENCE = 3


@dataclass(frozen=True, slots=True)
class Link:
    """An item that makes a harm with the draft."""

    harm: Harm
    item: Item
    score: float
    draft_mark: Finding | None = None
    item_mark: Finding | None = None

    @property
    def by_rules(self) -> bool:
        """Rules found both pieces, so there is nothing for the fusion to doubt."""
        return all(mark and mark.rule for mark in (self.draft_mark, self.item_mark))


@dataclass(frozen=True, slots=True)
class Vote:
    """A link holds where the fusion's logit, plus `table` times the table's confidence, passes `bar`."""

    table: float
    bar: float


def wanted_kinds(draft: Reading) -> list[str]:
    """The kinds of fact that could add to this draft, the likeliest first."""
    chances = {KIND_NAMES[index]: float(draft.kinds[index]) for index in np.flatnonzero(draft.kinds >= _FAINT)}
    chances |= {mark.kind: max(mark.confidence, chances.get(mark.kind, 0)) for mark in draft.marks}
    ordered = sorted(chances, key=lambda kind: -chances[kind])
    return list(dict.fromkeys(partner for kind in ordered for partner in _partners(kind)))


@cache
def _partners(kind: str) -> list[str]:
    return [name for harm in HARMS for given, needed in harm.pairs if kind in given.names for name in needed.names]


def propose(draft: Reading, item: Item) -> dict[str, Link]:
    """The table's links by harm, each scored by the less sure of its two marks."""
    links: dict[str, Link] = {}
    for draft_mark in draft.marks:
        for item_mark in item.marks:
            if draft_mark.text == item_mark.text:
                continue  # The same piece again adds nothing.
            score = min(draft_mark.confidence, item_mark.confidence)
            for harm in _harms_between(draft_mark, item_mark):
                if harm.name not in links or score > links[harm.name].score:
                    links[harm.name] = Link(harm, item, score, draft_mark, item_mark)
    return links


def _harms_between(draft_mark: Finding, item_mark: Finding) -> list[Harm]:
    if item_mark.kind not in _partners(draft_mark.kind):
        return []
    return [
        harm
        for harm in HARMS
        if any(given.matches(draft_mark) and needed.matches(item_mark) for given, needed in harm.pairs)
    ]


def find_links(draft: Reading, items: Sequence[Item], logits: Sequence[Mapping[str, float]], vote: Vote) -> list[Link]:
    """`logits` has the fusion's word on each item, for the harms that it was trained on."""
    undecided = vote.bar - vote.table / 2  # With this logit, the table decides.
    links = []
    passed_over: list[Link] = []
    for item, item_logits in zip(items, logits, strict=True):
        proposed = propose(draft, item)
        candidates = []
        for harm in HARMS:
            link = proposed.get(harm.name)
            logit = undecided if link and link.by_rules else item_logits.get(harm.name, undecided)
            if (score := logit + vote.table * (link.score if link else 0) - vote.bar) > 0:
                candidates.append(replace(link, score=score) if link else Link(harm, item, score))
        if candidates:
            links.append(max(candidates, key=lambda link: link.score))
        else:
            passed_over += proposed.values()
    # The fusion judges pairs. Where a harm takes all its pieces, one that it is sure of brings in the others.
    begun = {link.harm for link in links if link.harm.completed_by}
    links += (replace(link, score=0) for link in passed_over if link.harm in begun)
    return sorted(links, key=lambda link: -link.score)


def exposures_of(links: Sequence[Link], draft_text: str, grade_alone: int) -> list[Exposure]:
    """The harms that these links complete, the gravest first and then the surest."""
    exposures = []
    for harm in dict.fromkeys(link.harm for link in links):
        own = [link for link in links if link.harm is harm and not _ruled_out(link, draft_text)]
        if not own:
            continue
        if harm.completed_by and not harm.completed_by([draft_text, *(link.item.evidence.text for link in own)]):
            continue
        if (grade := harm.grade(grade_alone)) >= grade_alone:
            evidence = dict.fromkeys(each for link in own[:_SHOWN_EVIDENCE] for each in _evidence_of(link))
            exposures.append(Exposure(harm.name, grade, tuple(evidence)))
    return sorted(exposures, key=lambda exposure: -exposure.grade)


def _ruled_out(link: Link, draft_text: str) -> bool:
    evidence, words = link.item.evidence, link.harm.unless
    return bool(words and (words.search(draft_text) or (not evidence.author and words.search(evidence.text))))


def _evidence_of(link: Link) -> list[Evidence]:
    item = link.item
    mark = link.item_mark or max(item.marks, key=lambda mark: mark.confidence, default=None)
    phrase = mark.text if mark and mark.text in item.evidence.text else ""
    return [replace(item.evidence, phrase=phrase), *([item.via] if item.via else [])]
