"""A post with what is known about where it came from, and its form as a row."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, Self

from sansi.account import BEIJING, Post
from sansi.check.history import timestamp
from sansi.store.database import storable

COLUMNS = (
    *("id", "text", "time", "place", "region", "audience", "reposts", "original", "original_author"),
    *("earlier_audience", "gone", "disregarded", "cut", "mid", "rounded_id", "synced"),
)
SELECTED = ", ".join(f"posts.{column}" for column in (*COLUMNS, "key"))
MAX_COUNT = 2**63 - 1

_EPOCH = datetime.fromtimestamp(0, UTC).astimezone(BEIJING)


@dataclass(frozen=True, slots=True)
class Record:
    post: Post
    cut: bool = False  # The text is only the start of a long post.
    mid: str = ""  # The number behind the base-62 id, where that is not `post.id` (posts of about 2010).
    rounded_id: bool = False  # A spreadsheet may have turned the id's last digits into zeros.
    synced: bool = False  # Weibo itself told us. The store sets this and `key`.
    key: int = 0  # Names the post in the store, even if it has no id.

    def to_row(self) -> tuple[object, ...]:
        post = self.post
        return (
            storable(post.id),
            storable(post.text),
            timestamp(post),
            storable(post.place),
            storable(post.region),
            post.audience,
            min(post.reposts, MAX_COUNT),
            storable(post.original),
            storable(post.original_author),
            post.earlier_audience,
            post.gone,
            post.disregarded,
            self.cut,
            self.mid,
            self.rounded_id,
            self.synced,
        )

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> Self:
        """From the `SELECTED` columns; further ones are ignored."""
        time = _EPOCH + timedelta(seconds=row[2]) if row[2] > -math.inf else None
        post = Post(
            row[0], row[1], time, row[3], row[4], row[5], row[6], row[7], row[8], row[9], *map(bool, row[10:12])
        )
        return cls(post, bool(row[12]), row[13], bool(row[14]), bool(row[15]), row[16])
