"""A post with its findings marked. All of its text is escaped."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from sansi.account import Post
from sansi.audit.wording import stretches
from sansi.check.verdict import Finding
from sansi.ui.theme import theme


def marked_html(post: Post, findings: Sequence[Finding], length: int | None = None) -> str:
    """With a length, about that many characters on one line, around the gravest finding."""
    text, place = post.text, post.place
    if length is not None:
        place = place[: length // 3]
        text, findings = _excerpt(text, findings, length - len(place))
    tag = f' <span style="color:{theme.colours.muted}">◎ {_spans(place, findings, True)}</span>' if place else ""
    spaces = "pre-wrap" if length is None else "normal"
    return f'<span style="white-space:{spaces}">{_spans(text, findings, False)}{tag}</span>'


def _excerpt(text: str, findings: Sequence[Finding], length: int) -> tuple[str, list[Finding]]:
    gravest = max((each for each in findings if not each.in_place), key=lambda each: each.grade, default=None)
    start = min(gravest.start - length // 4, len(text) - length) if gravest and gravest.end > length else 0
    start, lead = max(0, start), "…" * (start > 0)
    shift = len(lead) - start
    moved = [
        each if each.in_place else replace(each, start=each.start + shift, end=each.end + shift) for each in findings
    ]
    return lead + text[start : start + length] + "…" * (start + length < len(text)), moved


def _spans(text: str, findings: Sequence[Finding], in_place: bool) -> str:
    html = ""
    for part, finding in stretches(text, findings, in_place=in_place):
        if finding:
            colour = QColor(theme.colours.category[finding.category])
            wash = f"rgba({colour.red()},{colour.green()},{colour.blue()},0.2)"
            html += f'<u style="text-decoration-color:{colour.name()};background-color:{wash}">{escape(part)}</u>'
        else:
            html += escape(part)
    return html


class MarkedText(QLabel):
    def __init__(self, post: Post, findings: Sequence[Finding]) -> None:
        super().__init__()
        self._post, self._findings = post, findings
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self._fill()
        theme.changed.connect(self._fill)

    def _fill(self) -> None:
        self.setText(marked_html(self._post, self._findings))
