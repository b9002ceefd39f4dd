"""Changes one of the user's posts on Weibo, once Weibo has shown that it is the post meant. Each call takes seconds."""

from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import Literal, NamedTuple

from sansi.account import Audience
from sansi.audit.report import save_privately
from sansi.errors import SansiError
from sansi.service.service import Service
from sansi.sources.ids import is_number
from sansi.sources.weibo import reading, writing
from sansi.sources.weibo.connection import Connection
from sansi.sources.weibo.faults import Gone, Refused, Uncertain
from sansi.sources.weibo.reading import LivePost
from sansi.store.likeness import same_words
from sansi.store.record import Record

Action = Literal["hide", "restore", "delete"]

_HIDDEN = "fixing/hidden/"
_SAME_TIME = timedelta(days=2)  # Backups may give only the day, or another time zone's.


class NotDone(SansiError):
    """This post was left as it was, and trying again will not help."""


class Hidden(NamedTuple):
    before: Audience
    by_hand: bool  # The user says to have done it on Weibo.


class Fixing:
    """Any call may be repeated after a failure or a crash."""

    def __init__(self, service: Service, account_id: str | None = None) -> None:
        self.account = service.require_account(account_id)
        self._service = service

    def fix(self, action: Action, key: int) -> None:
        with self._service.sign_in.connection(self.account.id) as connection:
            self.fix_through(connection, action, key)

    def fix_through(self, connection: Connection, action: Action, key: int) -> None:
        if not (stored := self.account.posts.get(key)):
            raise NotDone("fixing.not_stored")
        try:
            if live := self._fetch(connection, stored):
                {"hide": self._hide, "restore": self._restore, "delete": self._delete}[action](connection, key, live)
            elif action == "restore":
                raise NotDone("weibo.gone")
        except Refused as refusal:
            raise NotDone(refusal.key, **refusal.values) from None
        finally:
            self._service.encoding.wake()

    def hidden(self, key: int) -> Hidden | None:
        """How Sansi knows of its hiding, and what undoing that would restore."""
        saved = self.account.values.get(f"{_HIDDEN}{key}")
        return Hidden(*saved) if saved else None

    def note_hidden(self, keys: list[int]) -> None:
        """The user has hidden them on Weibo. A sync that sees otherwise puts that right."""
        with self._service.store.database.write():
            for record in filter(None, map(self.account.posts.get, keys)):
                if record.post.audience != "self":
                    self.account.values.set(f"{_HIDDEN}{record.key}", Hidden(record.post.audience, by_hand=True))
                    self.account.posts.set_audience(record.key, "self")

    def take_note_back(self, key: int) -> None:
        with self._service.store.database.write():
            if (hidden := self.hidden(key)) and hidden.by_hand:
                self._set_visible(key, hidden.before)
                self.account.values.delete(f"{_HIDDEN}{key}")

    def save_pictures(self, key: int, folder: Path) -> int:
        """Those that were kept when the post was deleted. Gives their number."""
        record, pictures = self.account.posts.get(key), self.account.kept_pictures.of(key)
        for number, picture in enumerate(pictures, 1):
            ending = reading.picture_type(picture).removeprefix("image/")
            save_privately(folder / f"weibo-{record.post.id if record else key}-{number}.{ending}", picture)
        return len(pictures)

    def _fetch(self, connection: Connection, stored: Record) -> LivePost | None:
        """None if it is gone already."""
        if not is_number(stored.post.id):
            raise NotDone("fixing.no_id")
        try:
            live = reading.fetch_post(connection, stored.post.id)
        except Gone:
            if not stored.synced:  # The id may be wrong, and the post still up under its right one.
                raise NotDone("fixing.not_found") from None
            self.account.posts.mark_gone(stored.key)
            return None
        if live.author != connection.uid:
            raise NotDone("fixing.other_author")
        self._match(stored, live.record)
        return live

    def _match(self, stored: Record, live: Record) -> None:
        times = stored.post.time, live.post.time
        # Many posts have the same words, or none: "转发微博", or a picture with an emoticon.
        same = same_words(stored, live) and not (times[0] and times[1] and abs(times[0] - times[1]) > _SAME_TIME)
        if same or stored.synced:
            self.account.posts.merge([live], synced=True)
        if not same:
            raise NotDone("fixing.edited" if stored.synced else "fixing.other_text")

    def _hide(self, connection: Connection, key: int, live: LivePost) -> None:
        post = live.record.post
        if post.audience == "self":
            return
        self.account.values.set(f"{_HIDDEN}{key}", Hidden(post.audience, by_hand=False))
        try:
            if _set_audience(connection, post.id, "self").audience != "self":
                raise NotDone("fixing.not_hidden")
        except (Refused, NotDone):
            self.account.values.delete(f"{_HIDDEN}{key}")
            raise
        self.account.posts.set_audience(key, "self")

    def _restore(self, connection: Connection, key: int, live: LivePost) -> None:
        if live.record.post.audience != "self":
            return
        if not (hidden := self.hidden(key)) or hidden.before == "unknown":
            raise NotDone("fixing.no_way_back")
        self._set_visible(key, hidden.before)  # First, so that a post that may be visible is never shown as hidden.
        try:
            result = _set_audience(connection, live.record.post.id, hidden.before)
        except Refused:
            self.account.posts.set_audience(key, "self")
            raise
        self.account.posts.set_audience(key, result.audience)
        if result.outcome != "as_asked":
            raise NotDone("fixing.wrong_audience", result=str(result))
        self.account.values.delete(f"{_HIDDEN}{key}")

    def _set_visible(self, key: int, audience: Audience) -> None:
        self.account.posts.set_audience(key, audience)
        self.account.posts.set_disregarded(key, False)

    def _delete(self, connection: Connection, key: int, live: LivePost) -> None:
        if live.has_other_media:
            raise NotDone("fixing.other_media")
        whole = reading.in_full(connection, live.record)
        if whole.cut:
            raise NotDone("fixing.not_in_full")
        if stored := self.account.posts.get(key):
            self._match(replace(stored, synced=True), whole)
        self.account.kept_pictures.keep(key, [reading.download_picture(connection, url) for url in live.pictures])
        writing.delete(connection, whole.post.id)
        self.account.posts.mark_gone(key)


def _set_audience(connection: Connection, post_id: str, audience: Audience) -> writing.ReadBack:
    if (result := writing.set_audience(connection, post_id, audience)).outcome == "unconfirmed":
        raise Uncertain("fixing.unconfirmed")
    return result
