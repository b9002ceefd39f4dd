"""Grades stored posts from their stored readings, each post once."""

from collections.abc import Sequence
from dataclasses import replace
from threading import RLock
from weakref import WeakValueDictionary

from sansi.audit.graded import GradedPost
from sansi.check.checker import Checker
from sansi.service.encoding import OnProgress
from sansi.sources.ids import to_base62
from sansi.store.account import StoredAccount
from sansi.store.likeness import has_weibo_id
from sansi.store.record import Record
from sansi.store.store import Store

CHUNK = 500  # Of readings in memory at once.

_shared: "WeakValueDictionary[tuple[Store, int], Grades]" = WeakValueDictionary()


def attitude_of(checker: Checker) -> object:
    """What the user has taught it and told it."""
    return checker.grader, checker.preferences


def own_grades(store: Store, account: StoredAccount) -> "Grades":
    """The audit and the friends' scores share those of the user's own posts, for as long as either is kept."""
    return _shared.setdefault((store, account.key), Grades(account))


class Grades:
    def __init__(self, account: StoredAccount) -> None:
        self._account = account
        self._made_for: object = None
        self._known: dict[int, GradedPost] = {}
        self._lock = RLock()

    def of(self, records: Sequence[Record], author_id: str, checker: Checker, progress: OnProgress) -> list[GradedPost]:
        """Each judged alone, in the order given. Those that are not encoded yet are left out."""
        alone = Checker(grader=checker.grader, preferences=checker.preferences)  # It asks nothing of the store.
        with self._lock:
            if (attitude := attitude_of(checker)) != self._made_for:
                self._made_for, self._known = attitude, {}
            new = [record for record in records if not self._refresh(record)]
            for start in range(0, len(new), CHUNK):
                progress(start, len(new))
                chunk = new[start : start + CHUNK]
                readings = self._account.index.readings(record.key for record in chunk)
                for record in chunk:
                    if reading := readings.get(record.key):
                        self._known[record.key] = GradedPost.alone(
                            record.key, record.post, reading, alone, url=_address(author_id, record), cut=record.cut
                        )
            return self.so_far(records)

    def so_far(self, records: Sequence[Record]) -> list[GradedPost]:
        return [self._known[record.key] for record in records if record.key in self._known]

    def _refresh(self, record: Record) -> bool:
        """Whether its grade is known. A new audience leaves that as it is, and new words do not."""
        if not (known := self._known.get(record.key)):
            return False
        old, new = known.post, record.post
        if (old.text, old.place, old.id, known.cut) != (new.text, new.place, new.id, record.cut):
            del self._known[record.key]
            return False
        if old != new:
            self._known[record.key] = replace(known, post=new)
        return True


def _address(author_id: str, record: Record) -> str:
    """Empty if its id is none of Weibo's."""
    if not has_weibo_id(record) or not (letters := to_base62(record.mid or record.post.id)):
        return ""
    return (
        f"https://weibo.com/{author_id}/{letters}" if author_id.isdecimal() else f"https://m.weibo.cn/detail/{letters}"
    )
