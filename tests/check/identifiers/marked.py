"""Examples are one line each, with the expected spans between « and »."""

import re

from sansi.check.identifiers import find_identifiers
from sansi.text.normalise import normalise


def examples(lines):
    return [line.strip() for line in lines.strip().splitlines()]


def by_rule(**groups):
    return [(rule, line) for rule, lines in groups.items() for line in examples(lines)]


def read(marked):
    """What is found and what is harmless, each with its phrase as typed."""
    text = re.sub("[«»]", "", marked)
    normalised = normalise(text)
    result = find_identifiers(normalised)
    found = [(each, text[slice(*normalised.span(each.start, each.end))]) for each in result.found]
    return found, [text[slice(*normalised.span(*span))] for span in result.harmless]


def phrases(marked):
    return re.findall("«(.*?)»", marked)
