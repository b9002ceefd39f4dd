"""Fetches the user's own timeline. Each page is stored together with the place from which to go on."""

import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Self

from sansi.check.history import timestamp
from sansi.sources.weibo import reading
from sansi.sources.weibo.connection import Connection
from sansi.sources.weibo.faults import Gone, Refused, Uncertain
from sansi.sources.weibo.reading import Page
from sansi.store.account import StoredAccount
from sansi.store.database import Database
from sansi.store.record import Record

_STATE = "sync/timeline"
_EMPTY_TRIES = 3
_LOOK_AHEAD = 2
_SYNCS_FOR_A_HOLE = 3
_FAILURES_IN_FULL = 3  # Then the long posts wait for the next sync, and the timeline goes on.
_ASKED_IF_GONE = 5  # In one sync.


@dataclass(eq=False)
class Gap:
    """A stretch that is still to be read: from this page back to the time `floor`, or with 0 to the first post."""

    page: int
    since_id: str
    floor: float
    last_id: str = ""  # The oldest post read so far, and its time.
    ceiling: float = sys.float_info.max
    hole: bool = False  # Pages that were empty, between two that were not.
    empty_syncs: int = 0


@dataclass
class TimelineState:
    newest: float = 0  # The time of the newest post seen. All before it is stored, or lies in a gap.
    gaps: list[Gap] = field(default_factory=list)  # Newest first.
    top_read: bool = False  # Whether the latest sync got the first page.
    listed: int = 0
    total: int = 0  # Weibo's own count, which also holds posts that it shows to nobody.

    @classmethod
    def load(cls, account: StoredAccount) -> Self:
        saved = account.values.get(_STATE, {})
        return cls(**saved | {"gaps": [Gap(**gap) for gap in saved.get("gaps", [])]})

    @property
    def far_short(self) -> bool:
        return self.total - self.listed > (max(3, self.total // 20) if self.listed else 0)


def first_page(connection: Connection) -> Page:
    for _ in range(_EMPTY_TRIES):
        if not (page := reading.timeline_page(connection, connection.uid)).empty:
            break
    return page


def still_cut(account: StoredAccount) -> list[Record]:
    """Imported posts are left out: their ids may be wrong."""
    return [record for record in account.posts.cut_short() if record.synced]


class TimelineSync:
    def __init__(
        self, connection: Connection, database: Database, account: StoredAccount, stored: Callable[[], None]
    ) -> None:
        self.state = TimelineState.load(account)
        self._connection = connection
        self._database = database
        self._account = account
        self._stored = stored
        self._stuck: list[Gap] = []  # Left for the next sync.
        self._ends: set[tuple[Gap, str]] = set()
        self._failed_in_full = 0
        self._asked_in_full: set[int] = set()

    def start_over(self) -> None:
        self.state = TimelineState()
        self._save()

    def read_top(self, post_count: int) -> Page:
        state = self.state
        state.total = post_count or state.total
        page = first_page(self._connection)
        state.top_read = not page.empty or not post_count
        if not page.empty:
            state.gaps.insert(0, gap := Gap(1, "", state.newest))
            self._advance(gap, page)
            state.newest = max([state.newest, *(timestamp(record.post) for record in page.records)])
        self._save(page)
        return page

    def read_back(self) -> bool:
        """One more page of the newest gap. False if there is none to read in this sync."""
        if not (gap := next((gap for gap in self.state.gaps if gap not in self._stuck), None)):
            return False
        page = self._next_page(gap)
        if not page.empty:
            self._advance(gap, page)
        else:
            gap.empty_syncs += 1
            if self.state.far_short or (gap.floor and gap.last_id and gap.empty_syncs < _SYNCS_FOR_A_HOLE):
                self._stuck.append(gap)
            else:
                self.state.gaps.remove(gap)
        self._save(page)
        return True

    def complete_long_posts(self) -> None:
        for record in still_cut(self._account):
            if record.key not in self._asked_in_full and self._failed_in_full < _FAILURES_IN_FULL:
                self._asked_in_full.add(record.key)
                try:
                    store_in_full(self._connection, self._account, record)
                except Uncertain:
                    self._failed_in_full += 1
                self._save()

    def ask_about_missing(self, top: Page) -> None:
        """A recent post that the first page lacks may be deleted, or only left out. Weibo is asked about each."""
        if not top.last:
            return
        listed = {record.post.id for record in top.records}
        asked = 0
        for record in self._account.posts:
            if timestamp(record.post) <= timestamp(top.last.post) or asked == _ASKED_IF_GONE:
                break
            if record.synced and not record.post.gone and record.post.id not in listed:
                asked += 1
                try:
                    self._account.posts.merge(
                        [reading.fetch_post(self._connection, record.post.id).record], synced=True
                    )
                except Gone:
                    self._account.posts.mark_gone(record.key)
                except Refused:
                    continue
                except Uncertain:
                    return

    def _next_page(self, gap: Gap) -> Page:
        """Weibo gives empty pages before the end too: ask again, and then look past the page."""
        all_listed = not gap.floor and self.state.listed >= self.state.total > 0
        for _ in range(1 if all_listed else _EMPTY_TRIES):
            if not (page := self._page(gap, gap.page, gap.since_id)).empty:
                return page
        for ahead in range(1, 1 if all_listed or gap.hole else _LOOK_AHEAD + 1):
            if not (page := self._page(gap, gap.page + ahead, "")).empty:
                below = max((timestamp(record.post) for record in page.records), default=0)
                hole = replace(gap, floor=max(below, gap.floor, 1), hole=True, empty_syncs=1)
                self.state.gaps.insert(self.state.gaps.index(gap), hole)
                self._stuck.append(hole)
                gap.page += ahead
                return page
        return Page()

    def _page(self, gap: Gap, number: int, since_id: str) -> Page:
        """One that only repeats an earlier page counts as empty."""
        page = reading.timeline_page(self._connection, self._connection.uid, number, since_id)
        end = page.last.post.id if page.last else page.since_id
        if end and (end == gap.last_id or (gap, end) in self._ends):
            return Page()
        self._ends.add((gap, end))
        return page

    def _advance(self, gap: Gap, page: Page) -> None:
        state = self.state
        state.total = page.total or state.total
        state.listed += sum(gap.floor < timestamp(record.post) < gap.ceiling for record in page.records)
        state.listed += 0 if gap.floor else page.others
        if page.last and 0 < timestamp(page.last.post) <= gap.floor:
            state.gaps.remove(gap)
        else:
            gap.page, gap.since_id, gap.empty_syncs = gap.page + 1, page.since_id, 0
            if page.last and 0 < timestamp(page.last.post) <= gap.ceiling:
                gap.last_id, gap.ceiling = page.last.post.id, timestamp(page.last.post)

    def _save(self, page: Page | None = None) -> None:
        with self._database.write():
            self._account.posts.merge(page.records if page else [], synced=True)
            self._account.values.set(_STATE, asdict(self.state))
            self._account.set_partial(bool(self.state.gaps or not self.state.top_read or still_cut(self._account)))
        self._stored()


def store_in_full(connection: Connection, account: StoredAccount, record: Record) -> None:
    try:
        account.posts.merge([reading.in_full(connection, record)], synced=True)
    except Gone:
        account.posts.mark_gone(record.key)
