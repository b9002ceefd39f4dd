"""The quick half of a picture's check: what was scanned goes through the engine, with the account."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import accumulate

import numpy as np

from sansi.account import Audience, Post
from sansi.check.checker import Checker
from sansi.check.kinds import KIND_NAMES, KINDS
from sansi.check.reading import VECTOR_SIZE, Reading
from sansi.check.verdict import TOP_GRADE, Finding, Unchecked, Verdict
from sansi.pictures.scan import Scan
from sansi.pictures.shapes import Outline, box_of

_SURE = 8.0


@dataclass(frozen=True, slots=True)
class Checked:
    """One picture, as picture 0 of a post with no text."""

    verdict: Verdict
    size: tuple[int, int]  # (0, 0) if it could not be opened.
    outlines: tuple[Outline, ...]  # Of all findings. They follow the tilt of the text, where a `box` is upright.


def judge(scan: Scan, checker: Checker, audience: Audience = "public", time: datetime | None = None) -> Checked:
    # After "//@" the engine would stop reading.
    texts = [page.text.replace("//", "  ") for page in scan.pages]
    starts = list(accumulate((len(text) + 1 for text in texts), initial=0))
    # The whole text is given so that the user's watch-list applies to it; the models see only what counts.
    post = Post(text="\n".join(texts), time=time, audience=audience)
    reading = _reading(scan, starts, checker)
    verdict = checker.judge(post, reading) if reading.marks else checker.judge_alone(post, reading)
    of_marks = {(mark.rule, mark.text): mark.outlines for mark in scan.marks}
    outlines: dict[Finding, tuple[Outline, ...]] = {}
    for finding in verdict.findings:
        if (found := of_marks.get((finding.rule, finding.text))) is None:
            index = int(np.searchsorted(starts, finding.start, "right")) - 1
            found = scan.pages[index].outlines(finding.start - starts[index], finding.end - starts[index])
        placed = replace(finding, start=0, end=0, picture=0)
        outlines[placed] = outlines.get(placed, ()) + found
    verdict = replace(
        verdict,
        findings=tuple(replace(finding, box=box_of(found, scan.size)) for finding, found in outlines.items()),
        unchecked=(Unchecked(0, str(scan.problem)),) if scan.problem else (),
        holds=verdict.holds or bool(scan.problem),
    )
    return Checked(verdict, scan.size, tuple(dict.fromkeys(each for found in outlines.values() for each in found)))


def _reading(scan: Scan, starts: Sequence[int], checker: Checker) -> Reading:
    marks = [
        Finding(KINDS[mark.kind].category, mark.about, mark.kind, 0, 0, mark.text, mark.grade, rule=mark.rule)
        for mark in scan.marks
    ]
    grade = max((mark.grade for mark in marks), default=1)
    phrases = "，".join(mark.text for mark in marks if mark.text)[:200]
    readings = [
        Reading(
            checker.reader.read(phrases).vector if phrases else np.zeros(VECTOR_SIZE, np.float32),
            np.where(np.arange(1, TOP_GRADE) < grade, _SURE, -_SURE).astype(np.float32),
            np.isin(KIND_NAMES, [mark.kind for mark in marks]).astype(np.float32),
            (),
        )
    ]
    for speech, page_start in zip(scan.speeches, starts, strict=False):
        if speech.text:
            readings.append(reading := checker.reader.read(speech.text.replace("//", "  ")))
            for mark in reading.marks:
                start, end = speech.span(mark.start, mark.end)
                if not any(mark.text.strip() in known.text for known in scan.marks):
                    marks.append(replace(mark, start=page_start + start, end=page_start + end))
    return Reading(
        np.max([reading.vector for reading in readings], 0),
        np.max([reading.logits for reading in readings], 0),
        np.max([reading.kinds for reading in readings], 0),
        tuple(marks),
    )
