"""The built-in safety cases, which a circle's grader has to pass."""

import tomllib

from sansi.account import Post
from sansi.bundled import RESOURCES
from sansi.check.grader import Grader
from sansi.check.reader import Reader
from sansi.check.verdict import level_of


def failed_cases(grader: Grader, reader: Reader) -> list[str]:
    """Those that the shipped grader gets right, and this one by itself does not."""
    levels = tomllib.loads((RESOURCES / "safety_cases.toml").read_text(encoding="utf-8"))
    cases = {text: level for level, texts in levels.items() for text in texts}
    readings = reader.read_posts([Post(text=text) for text in cases])
    return [
        text
        for (text, level), reading in zip(cases.items(), readings, strict=True)
        if level_of(Grader.shipped().grade_alone(reading)) == level != level_of(grader.grade_alone(reading))
    ]
