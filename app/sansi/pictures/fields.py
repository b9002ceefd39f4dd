"""Which documents a page is, and the values of their fields."""

import re
from collections.abc import Iterator

from sansi.pictures.documents import DOCUMENTS, Document, Field
from sansi.pictures.genre import is_sentence
from sansi.pictures.marks import Span, own_rule
from sansi.pictures.page import Page

# Between a label and its value: a colon, a unit, or the label again in English.
_LINK = re.compile(
    r"(?:[ :：/.|]|[(（][^\n()（）]{1,6}[)）]|(?i:name|no|of|passenger|address|seat|date|birth)(?![A-Z]))*+"
)
_WORD_START = re.compile(r"(?<![^\s/])")
_LABELLED = re.compile(r"[:：]|号码|\d{7}|^[收寄] |\*")
_DOOR_WORDS = re.compile(r"[号栋幢座室楼层组村路街区园苑]|单元|^[\dA-Z-]+$|\d-\d+$")


def documents_on(page: Page) -> list[Document]:
    """The likeliest first. An article about tickets has their words too, but in sentences."""
    text = "\n".join(cell.line.text for cell in page.cells if not is_sentence(cell))
    counts = {
        document: len({cue[0].replace(" ", "").lower() for cue in document.cues.finditer(text)})
        for document in DOCUMENTS
        if document.titles.search(text)
    }
    return sorted((each for each in counts if counts[each] >= each.least), key=lambda each: -counts[each])


def read_fields(page: Page, document: Document) -> Iterator[Span]:
    for field in document.fields:
        for match in _values(page, field):
            start, end = match.span("value" if "value" in field.value.groupindex else 0)
            yield Span(own_rule(document.name), field.kind, field.grade, start, end)
            if field.runs_on:
                for rest in _rest_of_address(page, start, end):
                    yield Span(own_rule(document.name), field.kind, field.grade, *rest)


def _values(page: Page, field: Field) -> Iterator[re.Match[str]]:
    if not field.label:
        for row in page.rows:
            yield from field.value.finditer(page.text, row[0].start, row[-1].end)
        return
    for label in field.label.finditer(page.text):
        link = _LINK.match(page.text, label.end())
        beside = link.end() if link else label.end()
        places = [(beside, page.cell_at(beside).end)]
        ends_a_word = beside > label.end() or page.text[beside : beside + 1] in "\n"
        if ends_a_word and _WORD_START.match(page.text, label.start()):
            places += page.under(label.start(), max(label.end(), min(beside, page.cell_at(label.start()).end)))
        if value := next(filter(None, (field.value.match(page.text, *place) for place in places)), None):
            yield value


def _rest_of_address(page: Page, start: int, end: int) -> Iterator[tuple[int, int]]:
    for _ in range(2):
        below = next(page.under(start, end), None)
        if not below or not page.cell_at(start).is_just_above(page.cell_at(below[0])):
            return
        start, end = below
        rest = page.text[start:end]
        if _LABELLED.search(rest) or not _DOOR_WORDS.search(rest):
            return
        yield below
