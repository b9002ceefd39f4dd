"""How likely each person is to pass a given post on: by their interests, their habit, and the post's quality.

What is not known of someone is filled in with more than is usual, so that silence never passes for discretion.
"""

from copy import copy
from dataclasses import dataclass
from heapq import nlargest
from typing import Self

import numpy as np

from sansi.account import Account, Post
from sansi.check.history import timestamp
from sansi.reach.cascade import Chances
from sansi.reach.topics import likeness, main_topics, topics_of
from sansi.text.markup import chain

RETELLS = 0.1  # The chance for someone of middling interest and habit, and a post of plain quality.
_MOST_PASSING = 0.5
_ASSUMED_MATCH, _ASSUMED_HABIT = 0.4, 0.4
_ASSUMED_WEIGHT = 4  # In posts.
_ASSUMED_REPOSTS = 1.0
_ALIKE = 0.5
_FRIENDS_POSTS, _OWN_POSTS = 50, 2000  # The latest.
_READ_LENGTH = 500


@dataclass(frozen=True, eq=False)
class Appeal:
    topics: tuple[str, ...]
    like_posts: int
    expected_reposts: float
    quality: float  # From 1 to 2.
    retells: Chances  # For each person.
    reposts: Chances  # If the post is public.


class Habits:
    def __init__(self, account: Account) -> None:
        timelines = [(), *(nlargest(_FRIENDS_POSTS, friend.posts, timestamp) for friend in account.friends)]
        vectors = [topics_of([_all_words(post) for post in timeline]) for timeline in timelines]
        self._interests = np.array([each.sum(axis=0) for each in vectors])
        self._habit = _drawn_to(
            _ASSUMED_HABIT,
            np.array([sum(map(_is_repost, timeline)) for timeline in timelines], float),
            np.array([len(timeline) for timeline in timelines], float),
        )
        # Only these could be reposted, and only for what the user wrote.
        comparable = (post for post in account.posts if post.audience in ("public", "unknown") and not _is_repost(post))
        own = nlargest(_OWN_POSTS, comparable, timestamp)
        self._own_topics = topics_of([_all_words(post) for post in own])
        self._own_reception = np.log1p(np.array([post.reposts for post in own], float))

    def with_strangers(self, count: int) -> Self:
        """With so many more people, of whom nothing is known."""
        habits = copy(self)
        habits._interests = np.pad(self._interests, ((0, count), (0, 0)))
        habits._habit = np.pad(self._habit, (0, count), constant_values=_ASSUMED_HABIT)
        return habits

    def appeal(self, text: str) -> Appeal:
        (topics,) = topics_of([text])
        evidence = self._interests.sum(axis=1) * topics.any()
        match = _drawn_to(_ASSUMED_MATCH, likeness(self._interests, topics) * evidence, evidence)
        # In logarithms, or one post that went round the country would speak for all.
        usual = _drawn_to(np.log1p(_ASSUMED_REPOSTS), self._own_reception.sum(), len(self._own_reception))
        alike = likeness(self._own_topics, topics)
        reception = float(_drawn_to(usual, alike @ self._own_reception, alike.sum()))
        quality = min(1 + reception / 4, 2)
        keenness = self._habit * (0.2 + match)
        return Appeal(
            topics=main_topics(topics),
            like_posts=int(np.count_nonzero(alike >= _ALIKE)),
            expected_reposts=float(np.expm1(reception)),
            quality=quality,
            retells=np.minimum(RETELLS * (0.6 + match) * (0.6 + self._habit) * quality, _MOST_PASSING),
            reposts=np.minimum(np.expm1(reception) * keenness / keenness[1:].sum(), _MOST_PASSING * self._habit),
        )


def _drawn_to(assumed: Chances | float, total: Chances | float, count: Chances | float) -> Chances:
    """The mean, as if a few more posts had shown the assumed value."""
    return np.asarray((total + assumed * _ASSUMED_WEIGHT) / (count + _ASSUMED_WEIGHT))


def _is_repost(post: Post) -> bool:
    return bool(post.original or post.original_author or chain(post.text))


def _all_words(post: Post) -> str:
    """What someone reposts shows their interests as well as what they write."""
    return f"{post.text[:_READ_LENGTH]} {post.original[:_READ_LENGTH]}"
