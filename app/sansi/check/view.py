"""A post as the encoder sees it, in training as in use."""

import re
from typing import NamedTuple

from sansi.check.identifiers import Identifier, find_identifiers
from sansi.check.verdict import Finding
from sansi.text.markup import LINK, MENTION, own_words
from sansi.text.normalise import Normalised, normalise

# Without a space after it, what looks like a name may run on into the author's own words, so that is left to read.
_WHOLE_MENTION = re.compile(rf"{MENTION.pattern}(?=[\s:：@])")


class View(NamedTuple):
    """Offsets point into the text, a space and the place tag, joined."""

    shown: Normalised
    identifiers: tuple[Finding, ...]


def view_of(text: str, place: str = "") -> View:
    own = own_words(normalise(text))
    if place.strip():
        own = _with_place(own, place, len(text) + 1)
    found, harmless = find_identifiers(own)
    edits = [(start, end, "") for start, end in harmless]
    edits += [(*match.span(), "网页链接") for match in LINK.finditer(own.text)]
    edits += [(*match.span(), "@用户") for match in _WHOLE_MENTION.finditer(own.text)]
    return View(own.replace(edits), tuple(as_finding(hit, own, f"{text} {place}") for hit in found))


def as_finding(hit: Identifier, normalised: Normalised, original: str) -> Finding:
    start, end = normalised.span(hit.start, hit.end)
    return Finding(hit.category, hit.about, hit.kind, start, end, original[start:end], hit.grade, rule=hit.rule)


def _with_place(own: Normalised, place: str, offset: int) -> Normalised:
    """Append the tag as Weibo shows it, `city·name`: the dot is what tells the encoder that it is a tag."""
    tag = normalise(place)
    lead = " " if "·" in tag.text else " ·"
    return Normalised(
        own.text + lead + tag.text,
        [*own.starts, *[offset] * len(lead), *(offset + start for start in tag.starts)],
        [*own.ends, *[offset] * len(lead), *(offset + end for end in tag.ends)],
    )
