"""The keystroke path: identifier rules and fastText. It only spares work, and never has the last word."""

import locale
import sys
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from sansi.check import model_files
from sansi.check.identifiers import find_identifiers
from sansi.check.verdict import Finding
from sansi.check.view import as_finding
from sansi.text.markup import own_words
from sansi.text.normalise import normalise
from sansi.text.segment import passages, sentences, words

FLAG = "__label__flag"


class Screening(NamedTuple):
    flagged: bool
    findings: tuple[Finding, ...] = ()  # Identifiers, which can be underlined at once.


def line_of(sentence: str) -> str:
    """A normalised sentence as fastText reads it."""
    return " ".join(words(sentence)) + "\n"


class Screen:
    def __init__(self) -> None:
        import fasttext

        if sys.platform == "win32":
            locale.setlocale(locale.LC_CTYPE, ".UTF-8")  # fastText hands a path in UTF-8 to the C library.
        self._predict = fasttext.load_model(str(model_files.SCREEN)).f.predict
        self._threshold: float = model_files.manifest()["screen_threshold"]
        # While typing, all but one passage, and all but one sentence of it, are as they were.
        self._passage = lru_cache(maxsize=512)(self._read_passage)
        self._flags = lru_cache(maxsize=512)(self._flags_sentence)

    @staticmethod
    @cache
    def shipped() -> "Screen":
        return Screen()

    def __call__(self, text: str) -> Screening:
        flagged = False
        findings: list[Finding] = []
        offset = 0
        for passage in passages(text):
            passage_flagged, found, chain_starts = self._passage(passage)
            flagged = flagged or passage_flagged
            if found:
                findings += (replace(each, start=each.start + offset, end=each.end + offset) for each in found)
            if chain_starts:
                break
            offset += len(passage)
        return Screening(flagged, tuple(findings))

    def _read_passage(self, passage: str) -> tuple[bool, list[Finding], bool]:
        whole = normalise(passage)
        own = own_words(whole)
        found = [as_finding(hit, own, passage) for hit in find_identifiers(own).found]
        return bool(found) or any(map(self._flags, sentences(own.text))), found, own is not whole

    def _flags_sentence(self, sentence: str) -> bool:
        return any(label == FLAG for _, label in self._predict(line_of(sentence), 2, self._threshold, "strict"))
