"""For each post, a number that changes when anything changes that its verdict in context rests on."""

import zlib
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from sansi.account import Post
from sansi.audit.graded import GradedPost
from sansi.check.context import OWN_POSTS
from sansi.check.history import TIE, Entry, tied_friends, timestamp
from sansi.check.verdict import Finding


class _Dated(NamedTuple):
    post: Post
    marks: Sequence[Finding]
    own: GradedPost | None


def stamps_of(posts: Sequence[GradedPost], by_friends: Iterable[Entry], standing: int, today: date) -> dict[int, int]:
    """By key, for the posts that context could raise. `standing` sums up the models, the profile and the friends'.

    Each kind of fact has a checksum that runs down the timeline, so a new post changes no earlier stamp, and
    a change to an old one only those of the later posts that could build on it.
    """
    timeline = [_Dated(each.post, each.marks, each) for each in posts if each.post.is_evidence]
    timeline += [_Dated(entry.post, entry.reading.marks, None) for entry in by_friends]
    timeline.sort(key=lambda dated: timestamp(dated.post))
    so_far: defaultdict[str, int] = defaultdict(int)
    latest: deque[int] = deque(maxlen=OWN_POSTS)

    def stamp(each: GradedPost, day: int = 0) -> int:
        # Python's hash of whole numbers is the same in every process.
        sums = (so_far[kind] for kind in ("moved", TIE, *each.wanted))
        return hash((standing, day, _checksum(each.post), *latest, *sums))

    stamps: dict[int, int] = {}
    for _, at_once in groupby(timeline, key=lambda dated: timestamp(dated.post)):
        group = list(at_once)
        own = [dated.own for dated in group if dated.own]
        for dated in group:
            for kind in {mark.kind for mark in dated.marks} | ({TIE} if tied_friends(dated.post) else set()):
                so_far[kind] += _checksum(dated.post)
        if own:
            latest.append(sum(_checksum(each.post) for each in own))
        stamps |= {each.key: stamp(each) for each in own if each.wanted}
    # An undated post is judged as if it were written today.
    undated = (each for each in posts if each.key in stamps and not each.post.time)
    return stamps | {each.key: stamp(each, today.toordinal()) for each in undated}


def _checksum(post: Post) -> int:
    return zlib.crc32(f"{timestamp(post)} {post.text}\n{post.place}".encode(errors="replace"))
