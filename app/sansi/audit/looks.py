"""The scores' colours and shapes, the same in the window and in the report. None is "too few posts"."""

from typing import Literal

Shape = Literal["circle", "square", "triangle", "ring"]

SCORES = (3, 2, 1, None)
COLOURS: dict[int | None, str] = {1: "#E8BE2C", 2: "#EA822B", 3: "#CE3B2E", None: "#9C978C"}
SHAPES: dict[int | None, Shape] = {1: "circle", 2: "square", 3: "triangle", None: "ring"}
