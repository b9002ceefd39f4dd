from dataclasses import replace

import cv2
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from sansi.pictures.page import Page
from sansi.pictures.recognition import with_spaces
from tests.pictures.samples import WIDTH, line

LINES = [line("姓名", 20, 0), line("林晓悦", 600, 0), line("电话", 20, 45), line("13957104826", 500, 45)]


def turned(lines, degrees):
    turn = cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2].astype(np.float32)
    return [replace(each, quad=each.quad @ turn.T) for each in lines]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(-180, 180), st.permutations(LINES), st.data())
def test_at_any_tilt_rows_are_kept_and_an_outline_holds_its_characters(degrees, lines, data):
    page = Page(turned(lines, degrees), WIDTH)
    assert page.text == "姓名 林晓悦\n电话 13957104826"
    start = data.draw(st.integers(0, len(page.text) - 1))
    end = data.draw(st.integers(start + 1, len(page.text)))
    outlines = [np.float32(outline) for outline in page.outlines(start, end)]
    for cell in page.cells:
        quad = cell.line.quad
        for at, share in enumerate(cell.line.centres, cell.start):
            centre = ((quad[0] + quad[3]) / 2 + (quad[1] - quad[0]) * share).tolist()
            assert any(cv2.pointPolygonTest(each, centre, False) > 0 for each in outlines) == (start <= at < end)


def test_a_dropped_space_comes_back():
    read = list(zip("G137207车", [1, 4, 6, 8, 10, 15, 17, 20], strict=True))
    assert "".join(letter for letter, _ in with_spaces(read)) == "G1372 07车"
