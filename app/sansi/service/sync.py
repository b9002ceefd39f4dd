"""Brings an account up to date with Weibo, what helps a check most first. It goes on from wherever it was stopped."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sansi.check.history import timestamp
from sansi.i18n import tr
from sansi.service.jobs import Job
from sansi.service.kept_lease import KeptLease
from sansi.service.sync_friends import FriendsSync, waiting_friends
from sansi.service.sync_timeline import TimelineState, TimelineSync, first_page, still_cut, store_in_full
from sansi.settings import Settings
from sansi.sources.weibo import clock, reading
from sansi.sources.weibo.connection import Connection
from sansi.sources.weibo.faults import BadReply, Later, Refused, WeiboError
from sansi.store.account import StoredAccount
from sansi.store.profiles import overlaid
from sansi.store.record import Record

if TYPE_CHECKING:
    from sansi.service.service import Service

_LAST_RUN = "sync/last_run"
_EARLY_PAGES = 4  # After the first, and before the list of friends.
_DUE_SECONDS = 6 * 3600
_RETRY_SECONDS = 20 * 60

Report = Callable[[int, int, str], None]


@dataclass(frozen=True, slots=True)
class SyncStatus:
    posts: int
    total: int  # Weibo's count; 0 if not known.
    partial: bool
    cut: int  # Long posts of which only the start is stored.
    friends: int
    friends_waiting: int  # For their details and posts; 0 if those are turned off.
    stopped: WeiboError | None = None  # The rate limit or budget that ended the sync, or the part that Weibo refused.

    def lines(self) -> list[str]:
        """For the user."""
        history = "complete" if not self.partial else "partial_of" if self.total > self.posts else "partial"
        lines = [
            tr(f"sync.{history}", posts=self.posts, total=self.total),
            tr("sync.cut", count=self.cut) if self.cut else "",
            tr("sync.friends", count=self.friends),
            tr("sync.friends_waiting", count=self.friends_waiting) if self.friends_waiting else "",
            str(self.stopped or ""),
        ]
        return [line for line in lines if line]


class Sync:
    def __init__(self, service: "Service") -> None:
        self._service = service

    def start(self, account_id: str | None = None, *, full: bool = False) -> Job:
        """Its result is a `SyncStatus`. `full` reads all posts again, to learn of edits and changed audiences."""
        account = self._service.require_account(account_id)
        return self._service.jobs.start(_name(account), lambda job: self._run(account, full, job))

    def job(self, account_id: str | None = None) -> Job | None:
        """This process's latest sync of the account."""
        account = self._service.account(account_id)
        return self._service.jobs.get(_name(account)) if account else None

    def due(self, account_id: str | None = None) -> bool:
        """For a front end that stays open: ask now and then, and `start` if so."""
        sign_in = self._service.sign_in
        if sign_in.state(account_id) != "signed_in" or sign_in.halted():
            return False
        last = self._service.require_account(account_id).values.get(_LAST_RUN)
        return not last or abs(clock.now() - last["time"]) >= (_DUE_SECONDS if last["finished"] else _RETRY_SECONDS)

    def status(self, account_id: str | None = None) -> SyncStatus:
        """It sends nothing."""
        return self._status(self._service.require_account(account_id))

    def expect(self, account: StoredAccount) -> None:
        """After a sign-in: a sync is due, and until the first the history is not known to be whole."""
        account.values.delete(_LAST_RUN)
        if not TimelineState.load(account).top_read:
            account.set_partial(True)

    def newest(self, account_id: str | None = None, checkpoint: clock.Checkpoint = lambda: None) -> list[Record]:
        """Store the timeline's first page and give its posts, newest first. One request, more for new long posts."""
        with self._service.sign_in.connection(account_id, "background", checkpoint) as connection:
            account = self._service.require_account(connection.uid)
            page = first_page(connection)
            if page.empty and reading.person(connection, connection.uid).post_count:
                raise BadReply("sync.empty_timeline")
            keys = account.posts.merge(page.records, synced=True).keys
            for key in keys:
                if (record := account.posts.get(key)) and record.cut:
                    store_in_full(connection, account, record)
        self._service.encoding.wake()
        return sorted(filter(None, map(account.posts.get, keys)), key=lambda record: -timestamp(record.post))

    def _run(self, account: StoredAccount, full: bool, job: Job) -> SyncStatus:
        with KeptLease(self._service.store, _name(account)) as lease:

            def checkpoint() -> None:
                job.checkpoint()
                while not lease.hold():
                    job.report(0, 0, tr("sync.elsewhere"))
                    job.sleep(1)

            checkpoint()
            account.values.set(_LAST_RUN, {"time": clock.now(), "finished": False})
            try:
                with self._service.sign_in.connection(account.id, "background", checkpoint) as connection:
                    stopped = self._fetch(connection, account, full, job.report)
            except Later as error:
                return self._status(account, error)
            account.values.set(_LAST_RUN, {"time": clock.now(), "finished": True})
        return self._status(account, stopped)

    def _fetch(self, connection: Connection, account: StoredAccount, full: bool, report: Report) -> WeiboError | None:
        def stored() -> None:
            self._service.encoding.wake()
            report(timeline.state.listed, max(timeline.state.total, timeline.state.listed), tr("sync.reading_posts"))

        timeline = TimelineSync(connection, self._service.store.database, account, stored)
        friends = FriendsSync(connection, self._service.store.database, account)
        report(0, 0, tr("sync.reading_profile"))
        me = reading.person(connection, account.id)
        self._service.sign_in.note_working(account)
        skipped = _or_skip("profile", lambda: _read_profile(connection, account, me))
        if full:
            timeline.start_over()
            friends.start_over()
        top = timeline.read_top(me.post_count)
        for _ in range(_EARLY_PAGES):
            timeline.read_back()
        report(0, 0, tr("sync.reading_follows"))
        skipped = _or_skip("follows", friends.read_list) or skipped
        timeline.ask_about_missing(top)
        timeline.complete_long_posts()
        while timeline.read_back():
            timeline.complete_long_posts()
        self._visit(friends, report)
        if not timeline.state.top_read or timeline.state.gaps:
            return BadReply("sync.empty_pages" if timeline.state.top_read else "sync.empty_timeline")
        return skipped

    def _visit(self, friends: FriendsSync, report: Report) -> None:
        queue = friends.queue()
        for done, friend in enumerate(queue):
            if not Settings.load().sync_friends:  # Another process may have turned it off.
                return
            report(done, len(queue), tr("sync.reading_friends"))
            friends.visit(friend)
            self._service.encoding.wake()

    def _status(self, account: StoredAccount, stopped: WeiboError | None = None) -> SyncStatus:
        return SyncStatus(
            posts=len(account.posts),
            total=TimelineState.load(account).total,
            partial=account.partial,
            cut=len(still_cut(account)),
            friends=len(account.friends),
            friends_waiting=len(waiting_friends(account)) if Settings.load().sync_friends else 0,
            stopped=stopped,
        )


def _read_profile(connection: Connection, account: StoredAccount, me: reading.Person) -> None:
    try:
        details = reading.details(connection, account.id)
    except (Refused, BadReply):
        account.import_profile(me.friend.name, me.friend.profile)  # It erases no school or employer that is known.
        raise
    account.sync_profile(me.friend.name, overlaid(details.profile, me.friend.profile))


def _or_skip(part: str, read: Callable[[], None]) -> WeiboError | None:
    """One endpoint that Weibo has changed must not keep the timeline from being read."""
    try:
        read()
    except (Refused, BadReply) as error:
        return WeiboError(f"sync.no_{part}", cause=error)
    return None


def _name(account: StoredAccount) -> str:
    return f"sync/{account.key}"
