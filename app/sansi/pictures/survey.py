"""What counts on a page: a document's fields, the identifiers that are a person's, and codes."""

import re
from collections.abc import Iterator, Sequence

from sansi.check.identifiers import Identifier, find_identifiers
from sansi.check.identifiers.draft import Draft
from sansi.check.identifiers.people import Owner, owner_of
from sansi.check.verdict import WARN_GRADE
from sansi.pictures.codes import Code
from sansi.pictures.fields import documents_on, read_fields
from sansi.pictures.genre import is_published, is_story, own_words
from sansi.pictures.marks import Mark, Span, own_rule
from sansi.pictures.page import Page
from sansi.pictures.shapes import outline_of
from sansi.pictures.values import CHINESE_NAME
from sansi.text.normalise import normalise

_NEVER_PUBLIC = {"id_card", "passport", "code", "payment_code", "secret_code", "boarding_code"}
_TOLD_IN_STORIES = {"address", "journey", "birth_date"}
_FLAT = re.compile(r"单元|(?:小区|花园|家园|公寓|[苑庭府]).{0,6}(?:[栋幢]|号楼|\d-\d)")
_ADDRESSED = re.compile(f"{CHINESE_NAME}(?=先生|女士|同学)")
_CODE_RULES = {
    **dict.fromkeys(("chat_code", "contact_code"), ("contact", 7)),
    **dict.fromkeys(("payment_code", "secret_code"), ("document", 8)),
    "collection_code": ("contact", 6),
    "wifi_code": ("document", 6),
    "boarding_code": ("journey", 6),
}
_CODE_CAPTIONS = {
    "chat_code": re.compile("加我为?[朋好]友|加我微信|添加我"),
    "payment_code": re.compile("向商家付[款钱]|付款码"),
}
# A plate stands on a line of its own, where O and I are misread digits and its dot may be anything.
_PLATE = re.compile(
    r"[京津沪渝冀豫云辽黑湘皖鲁苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼新] ?[A-Z0]\W{0,3}"
    r"(?=(?:[A-Z ]*\d){3})(?:[A-Z0-9] ?){5,6}"
    r"|\w?[A-Z] ?[·•] ?(?=(?:[A-Z]*\d){3})[A-Z0-9]{5,6}"
)
_SHORTEST_ECHO = 2


class Survey:
    """One page, with the codes on it."""

    def __init__(self, page: Page, codes: Sequence[Code]) -> None:
        self._page = page
        documents = documents_on(page)
        fields = [span for document in documents for span in read_fields(page, document)]
        # A blank form or a timetable has a document's words, and nothing that is anyone's.
        self._document = any(span.grade >= WARN_GRADE for span in fields)
        fields *= self._document
        self.speech = page.flowing([] if self._document else own_words(page))
        is_personal = self._document or self.speech.text
        self._public = not is_personal and is_published(page)
        self._story = not is_personal and is_story(page)
        spans = [*self._identifiers(), *self._flats(), *self._plates(), *fields]
        spans = self._with_echoes(_apart([*spans, *self._names()])) if spans else []
        self.marks = [self._mark(span) for span in spans] + self.code_marks(codes)
        self.marks += [Mark(own_rule(each.name), each.tells, WARN_GRADE - 1) for each in documents[:1] if each.tells]

    def code_marks(self, codes: Sequence[Code]) -> list[Mark]:
        return [mark._replace(outlines=(outline_of(code.quad),)) for code in codes if (mark := self._judge(code))]

    @property
    def has_private_codes(self) -> bool:
        return bool(self._document or _CODE_CAPTIONS["payment_code"].search(self._page.text))

    def _judge(self, code: Code) -> Mark | None:
        captioned = (rule for rule, caption in _CODE_CAPTIONS.items() if caption.search(self._page.text))
        if (rule := code.rule or next(captioned, "")) and self._counts(rule):
            return Mark(own_rule(rule), *_CODE_RULES[rule])
        if self._document:  # It usually repeats what is printed, and may hold more.
            return Mark(own_rule("document_code"), "document", WARN_GRADE)
        hits = (hit for hit in find_identifiers(normalise(code.content)).found if self._counts(hit.rule))
        return next((Mark(hit.rule, hit.kind, hit.grade) for hit in hits), None)

    def _counts(self, rule: str) -> bool:
        return not self._public or rule in _NEVER_PUBLIC

    def _identifiers(self) -> Iterator[Span]:
        # A document's lines are separate fields, and its addresses are followed as such.
        page = self._page
        for text in [normalise(page.text), *([] if self._document else [page.flowing(page.cells)])]:
            draft = Draft(text.text)
            for hit in find_identifiers(text).found:
                if self._is_someones(hit, draft):
                    yield Span(hit.rule, hit.kind, hit.grade, *text.span(hit.start, hit.end), hit.about)

    def _is_someones(self, hit: Identifier, draft: Draft) -> bool:
        if self._story and hit.kind in _TOLD_IN_STORIES:
            return False
        return self._counts(hit.rule) or owner_of(draft, hit.start, hit.end) is Owner.PERSON

    def _flats(self) -> Iterator[Span]:
        """A door on an estate is someone's, whatever shops are named around it."""
        for index, cell in enumerate(cells := self._page.cells):
            if _FLAT.search(cell.line.text) and not self._story:
                wrapped = [below for below in cells[index + 1 : index + 2] if cell.wraps_into(below)]
                alone, joined = self._page.flowing([cell]), self._page.flowing([cell, *wrapped])
                text = alone if find_identifiers(alone).found else joined
                for hit in find_identifiers(text).found:
                    if hit.kind == "address":
                        yield Span(hit.rule, hit.kind, hit.grade, *text.span(hit.start, hit.end))

    def _names(self) -> Iterator[Span]:
        """They count only beside something else that does."""
        return (
            Span(own_rule("name"), "name", WARN_GRADE, *each.span()) for each in _ADDRESSED.finditer(self._page.text)
        )

    def _plates(self) -> Iterator[Span]:
        """A car may well stand in front of a shop, so the signs around it do not excuse it."""
        for cell in self._page.cells:
            if _PLATE.fullmatch(cell.line.text.strip()):
                yield Span("plate", "plate", 7, cell.start, cell.end)

    def _with_echoes(self, spans: list[Span]) -> list[Span]:
        """A label prints its name and number twice, and only once beside their field names."""
        text = self._page.text
        phrases = {text[span.start : span.end]: span for span in spans if span.end - span.start >= _SHORTEST_ECHO}
        echoes = [
            span._replace(start=match.start(), end=match.end())
            for phrase, span in phrases.items()
            for match in re.finditer(rf"(?<!\d){re.escape(phrase)}(?!\d)", text)
        ]
        return _apart(spans + echoes)

    def _mark(self, span: Span) -> Mark:
        text = self._page.text[span.start : span.end].replace("\n", " ")
        return Mark(span.rule, span.kind, span.grade, text, self._page.outlines(span.start, span.end), span.about)


def _apart(spans: list[Span]) -> list[Span]:
    """In order of position. Spans that overlap, and the lines of an address, become one, named for the gravest."""
    merged: list[tuple[int, Span]] = []
    for rank, span in sorted(enumerate(spans), key=lambda each: each[1].start):
        last = merged[-1][1] if merged else None
        if last and span.start < last.end + 2 * (span.kind == last.kind == "address"):
            rank, gravest = min(merged.pop(), (rank, span), key=lambda each: (-each[1].grade, each[0]))
            span = gravest._replace(start=last.start, end=max(last.end, span.end))
        merged.append((rank, span))
    return [span for _, span in merged]
