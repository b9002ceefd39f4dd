"""The slow half of a picture's check, which depends on the file alone."""

import math
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image

from sansi.pictures import limits
from sansi.pictures.codes import find_bars, read_codes
from sansi.pictures.decoding import Picture, opaque
from sansi.pictures.detection import find_lines
from sansi.pictures.limits import PictureError
from sansi.pictures.marks import Mark, own_rule
from sansi.pictures.page import Page
from sansi.pictures.position import position_of
from sansi.pictures.recognition import read_lines
from sansi.pictures.survey import Survey
from sansi.text.normalise import Normalised


@dataclass(frozen=True, slots=True, eq=False)
class Scan:
    size: tuple[int, int] = (0, 0)  # Upright.
    marks: tuple[Mark, ...] = ()
    pages: tuple[Page, ...] = ()  # One for each frame that was read.
    speeches: tuple[Normalised, ...] = ()  # For each page, what people say there in their own words.
    problem: PictureError | None = None  # Why it was not read, or not all of it.


def scan(data: bytes) -> Scan:
    """It raises nothing for a bad file: see `problem`."""
    marks: list[Mark] = []
    speeches: list[Normalised] = []
    pages: list[Page] = []
    size, problem = (0, 0), None
    try:
        picture = Picture(data)
        for frame in _frames_to_read(picture):
            if not pages and (position := position_of(frame)):
                marks.append(Mark(own_rule("position"), "venue", 6, position))
            size, pixels = frame.size, np.asarray(opaque(frame))
            quads = find_lines(pixels)
            pages.append(page := Page(read_lines(pixels, quads[: limits.MAX_LINES]), frame.width))
            if len(quads) > limits.MAX_LINES:
                problem = PictureError("pictures.too_much_text")
            survey = Survey(page, read_codes(pixels))
            marks += survey.marks + survey.code_marks(list(find_bars(pixels)) if survey.has_private_codes else [])
            speeches.append(survey.speech)
    except PictureError as error:
        problem = error.with_traceback(None)
    return Scan(size, _joined(marks), tuple(pages), tuple(speeches), problem)


def _frames_to_read(picture: Picture) -> Iterator[Image.Image]:
    """Each different frame. Of too many it gives an even sample, and then raises."""
    if picture.frame_count == 1:
        yield from picture.frames()
        return
    different = list({zlib.crc32(frame.tobytes()): index for index, frame in enumerate(picture.frames())}.values())
    most = max(2, min(limits.READ_FRAMES, int(limits.READ_ANIMATION_MEGAPIXELS / picture.megapixels)))
    chosen = set(different[:: math.ceil(len(different) / most)])
    yield from (frame for index, frame in enumerate(picture.frames()) if index in chosen)
    if len(chosen) < len(different):
        raise PictureError("pictures.read_in_part", read=len(chosen), frames=len(different))


def _joined(marks: list[Mark]) -> tuple[Mark, ...]:
    """One mark for a phrase, wherever and in however many frames it stands."""
    first: dict[tuple[str, str], Mark] = {}
    for mark in marks:
        known = first.get(key := (mark.rule, mark.text), mark)
        first[key] = known._replace(outlines=tuple(dict.fromkeys(known.outlines + mark.outlines)))
    return tuple(first.values())
