"""Fetches the mutual follows: the list once a day, and each one's details and latest posts every two weeks."""

import random
from collections import Counter
from contextlib import suppress
from itertools import count

from sansi.account import Friend
from sansi.sources.weibo import clock, reading
from sansi.sources.weibo.connection import Connection
from sansi.sources.weibo.faults import BadReply, NoReply, Refused, TooFast
from sansi.store.account import StoredAccount
from sansi.store.database import Database
from sansi.text.markup import mentions

_LIST = "sync/follows"
_DUE = "sync/friends_due"
_DAY = 24 * 3600
_REVISIT_DAYS = 14
_RETRY_DAYS = 2
_ASKED_IF_LEFT = 10  # In a day.


def waiting_friends(account: StoredAccount) -> list[Friend]:
    """Those to be visited, the longest overdue first. Only ever people whom Weibo itself listed as mutual follows."""
    due = account.values.get(_DUE, {})
    friends = [stored.friend for stored in account.friends if stored.synced]
    return sorted(
        (friend for friend in friends if due.get(friend.id, 0) <= clock.now()), key=lambda friend: due.get(friend.id, 0)
    )


class FriendsSync:
    def __init__(self, connection: Connection, database: Database, account: StoredAccount) -> None:
        self._connection = connection
        self._database = database
        self._account = account

    def start_over(self) -> None:
        self._account.values.delete(_LIST)

    def read_list(self) -> None:
        state = self._account.values.get(_LIST, {})
        if state.get("day") == clock.today():
            return
        seen = set(state.get("seen", ()))
        for number in count(state.get("page", 1)):
            people, more = reading.follows_page(self._connection, number)
            if not people:  # It may be a silent limit.
                people, more = reading.follows_page(self._connection, number)
            new = [person for person in people if person.friend.id not in seen]
            seen |= {person.friend.id for person in new}
            with self._database.write():
                self._update(new)
                if not (more and new):
                    break
                self._account.values.set(_LIST, {"page": number + 1, "seen": sorted(seen)})
        self._ask_about_unlisted(seen)
        self._account.values.set(_LIST, {"day": clock.today()})

    def queue(self) -> list[Friend]:
        """Those whom the user mentions go first: a check is likeliest to need their posts."""
        if not (friends := waiting_friends(self._account)):
            return []
        mentioned = Counter(name for record in self._account.posts for name in mentions(record.post.text))
        return sorted(friends, key=lambda friend: -mentioned[friend.name])

    def visit(self, friend: Friend) -> None:
        connection = self._connection.for_purpose("friends")
        try:
            with suppress(Refused):
                self._account.friends.merge([reading.details(connection, friend.id)], synced=True)
            page = reading.timeline_page(connection, friend.id)
        except Refused:
            self._put_off(friend.id, _REVISIT_DAYS)
            return
        except (BadReply, NoReply, TooFast):
            self._put_off(friend.id, _RETRY_DAYS)  # Or one page that always fails would hold up all the others.
            raise
        with self._database.write():
            if stored := self._account.friends.with_id(friend.id):
                stored.posts.merge(page.records, synced=True)
            self._put_off(friend.id, _RETRY_DAYS if page.empty else _REVISIT_DAYS)

    def _put_off(self, uid: str, days: int) -> None:
        self._account.values.update(_DUE, lambda due: due | {uid: clock.now() + days * _DAY}, {})

    def _update(self, people: list[reading.Person]) -> None:
        self._account.friends.merge([person.friend for person in people if person.mutual], synced=True)
        for person in people:
            if not person.mutual and (stored := self._account.friends.with_id(person.friend.id)) and stored.synced:
                self._account.friends.remove(stored.key)
                self._put_off(person.friend.id, 0)

    def _ask_about_unlisted(self, seen: set[str]) -> None:
        """Weibo's list leaves some follows out, so being absent from it does not end a friendship."""
        unlisted = [
            stored.friend.id for stored in self._account.friends if stored.synced and stored.friend.id not in seen
        ]
        for uid in random.sample(unlisted, min(len(unlisted), _ASKED_IF_LEFT)):
            with suppress(Refused, BadReply):
                self._update([reading.person(self._connection, uid)])
        for uid in unlisted:
            self._put_off(uid, 1)  # Until it is listed again, it may be a stranger's.
