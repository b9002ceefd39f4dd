"""Reads a text whole: the identifier rules, then the encoder on each passage that it has not seen lately."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Condition, Lock

import numpy as np
from cachetools import LRUCache, cached

from sansi.account import Post
from sansi.check.encoder import Encoded, Encoder
from sansi.check.plain_words import named_by_words
from sansi.check.reading import Reading
from sansi.check.verdict import Finding
from sansi.check.view import View, view_of
from sansi.text.segment import passages

_KEPT_PASSAGES = 10_000


class Reader:
    def __init__(self, encoder: Encoder | None = None) -> None:
        self._encoder = encoder or Encoder()
        self._recent: LRUCache[str, Encoded] = LRUCache(_KEPT_PASSAGES)
        self._lock = Lock()

    def read(self, text: str, place: str = "") -> Reading:
        return self.read_posts([Post(text=text, place=place)])[0]

    def read_posts(self, posts: Sequence[Post]) -> list[Reading]:
        views = [view_of(post.text, post.place) for post in posts]
        parts = [passages(view.shown.text) or [""] for view in views]
        encoded = self._encode({passage for part in parts for passage in part})
        return [
            _join(post, view, [(passage, encoded[passage]) for passage in part])
            for post, view, part in zip(posts, views, parts, strict=True)
        ]

    def _encode(self, wanted: set[str]) -> dict[str, Encoded]:
        with self._lock:
            known = {passage: self._recent[passage] for passage in wanted if passage in self._recent}
        new = self._encoder.encode(sorted(wanted - known.keys()))
        with self._lock:
            self._recent.update(new)
        return known | new


@cached({}, condition=Condition())
def shared_reader() -> Reader:
    """The one reader of this process: the model takes a while to load, and much memory."""
    return Reader()


def _join(post: Post, view: View, parts: list[tuple[str, Encoded]]) -> Reading:
    whole = f"{post.text} {post.place}"
    marks = list(view.identifiers)
    offset = 0
    for passage, encoded in parts:
        for span in encoded.spans:
            start, end = view.shown.span(offset + span.start, offset + span.end)
            mark = Finding(
                span.category, span.about, span.kind, start, end, whole[start:end], span.grade, span.confidence
            )
            if start < end and not any(_repeats(mark, identifier) for identifier in view.identifiers):
                marks.append(named_by_words(mark, passage, span.start, span.end))
        offset += len(passage)
    marks.sort(key=lambda mark: (mark.start, mark.end))
    return Reading(
        np.max([encoded.vector for _, encoded in parts], 0),
        np.max([encoded.logits for _, encoded in parts], 0),
        np.max([encoded.kinds for _, encoded in parts], 0),
        tuple(_in_its_field(mark, post) for mark in marks),
    )


def _repeats(mark: Finding, identifier: Finding) -> bool:
    return mark.category == identifier.category and mark.start < identifier.end and identifier.start < mark.end


def _in_its_field(mark: Finding, post: Post) -> Finding:
    place_start = len(post.text) + 1
    if mark.end <= len(post.text):
        return mark
    if mark.end <= place_start:
        return replace(mark, end=len(post.text), text=post.text[mark.start :])
    start, end = max(0, mark.start - place_start), mark.end - place_start
    return replace(mark, start=start, end=end, text=post.place[start:end], in_place=True)
