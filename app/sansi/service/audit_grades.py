"""Grades stored posts from their stored readings, each post once."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sansi.audit.graded import GradedPost
from sansi.check.checker import Checker
from sansi.sources.ids import to_base62
from sansi.store.account import StoredAccount
from sansi.store.likeness import has_weibo_id
from sansi.store.record import Record

CHUNK = 500  # Of readings in memory at once.


def attitude_of(checker: Checker) -> object:
    """What the user has taught it and told it."""
    return checker.grader, checker.preferences


class Grades:
    def __init__(self, account: StoredAccount) -> None:
        self._account = account
        self._made_for: object = None
        self._known: dict[int, GradedPost] = {}

    def of(
        self, records: Sequence[Record], author_id: str, checker: Checker, checkpoint: Callable[[], None]
    ) -> list[GradedPost]:
        """Each judged alone, in the order given. Those that are not encoded yet are left out."""
        if (attitude := attitude_of(checker)) != self._made_for:
            self._made_for, self._known = attitude, {}
        alone = Checker(grader=checker.grader, preferences=checker.preferences)  # It asks nothing of the store.
        new = [record for record in records if not self._refresh(record)]
        for start in range(0, len(new), CHUNK):
            checkpoint()
            chunk = new[start : start + CHUNK]
            readings = self._account.index.readings(record.key for record in chunk)
            for record in chunk:
                if reading := readings.get(record.key):
                    url = _address(author_id, record)
                    self._known[record.key] = GradedPost.alone(
                        record.key, record.post, reading, alone, url=url, cut=record.cut
                    )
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
