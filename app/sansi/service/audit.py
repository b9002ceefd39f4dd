"""Audits a stored timeline. Keep the Auditor: each further audit only does what is new."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from sansi.account import BEIJING, Post
from sansi.audit import clues
from sansi.audit.exposed import Today
from sansi.audit.graded import GradedPost
from sansi.audit.timeline import Audit, Gaps
from sansi.check import devices
from sansi.service import encoding
from sansi.service.audit_context import InContext, friends_entries
from sansi.service.audit_grades import own_grades
from sansi.service.audit_pace import Interim, Report
from sansi.service.jobs import Job
from sansi.service.service import Service
from sansi.store.account import StoredAccount
from sansi.store.record import Record

_FINE = "audit/fine"
_KEYWORDS = "audit/keywords"


class Auditor:
    """One audit runs at a time."""

    def __init__(self, service: Service, account_id: str | None = None) -> None:
        self.account = service.require_account(account_id)
        self._service = service
        self._grades = own_grades(service.store, self.account)
        self._context = InContext(self.account)

    def start(self) -> Job:
        """In the background. The job's `result` is the audit so far; if one is running, it runs once more."""

        def work(job: Job) -> Audit:
            return self.run(job.report, lambda audit: setattr(job, "result", audit))

        return self._service.jobs.start(f"audit/{self.account.key}", work, again=True)

    def run(self, report: Report = lambda *_: None, show: Callable[[Audit], None] | None = None) -> Audit:
        """`show` gets an unfinished audit now and then."""
        interim = Interim(report, show)
        reading = interim.stage("reading", self._look)
        self._service.encoding.wait(self.account.id, progress=reading)
        records = list(self.account.posts)
        grading = interim.stage("grading", lambda _: self._audit(self._grades.so_far(records), len(records)))
        posts = self._graded(records, grading)
        if len(posts) < len(records):
            # The posts that no check needs, without waiting for all of the friends' as well.
            encoded = {each.key for each in posts}
            rest = [record for record in records if record.key not in encoded]
            size = devices.current().posts_at_once
            for start in range(0, len(rest), size):
                reading(start, len(rest))
                self.account.index.encode(rest[start : start + size], encoding.read_posts)
            posts = self._graded(records, grading)
        judging = interim.stage("judging", lambda _: self._audit(posts, len(records)))
        checker, confidence = self._service.checker(self.account.id), self._service.settings.friend_confidence
        self._context.judge(posts, checker, confidence, judging)
        return self._audit(posts, len(records), judged=True)

    def _look(self, progress: encoding.OnProgress) -> Audit:
        records = list(self.account.posts)
        return self._audit(self._graded(records, progress), len(records))

    def _graded(self, records: Sequence[Record], progress: encoding.OnProgress) -> list[GradedPost]:
        return self._grades.of(records, self.account.id, self._service.checker(self.account.id), progress)

    def _audit(self, graded: Sequence[GradedPost], count: int, *, judged: bool = False) -> Audit:
        account = self.account
        checker, identity = self._service.checker(account.id), account.identity()
        fine = account.values.get(_FINE, {})
        posts = [
            replace(each, fine=True) if str(each.key) in fine and fine[str(each.key)] == _sum(each.post) else each
            for each in map(self._context.apply, graded)
        ]
        now = datetime.now(BEIJING)
        today = Today(now, checker.context.ended(now) if checker.context else {})
        found = [
            *clues.in_profile(identity.profile, checker.reader),
            *clues.in_posts(posts, today),
            *clues.in_friends_profiles(identity, self._service.settings.friend_confidence),
            *clues.in_friends_posts(friends_entries(account, posts), posts, identity.name, today),
        ]
        gaps = Gaps(count - len(posts), not judged, account.partial, sum(each.cut and each.readable for each in posts))
        return Audit.of(identity.name, posts, clues.minded(found, checker.preferences), today, gaps)


def set_fine(account: StoredAccount, keys: Iterable[int], fine: bool) -> None:
    """It leaves the to-do list, until it is edited. It still counts in the score, and as evidence in checks."""
    sums = {str(key): _sum(record.post) for key in keys if (record := account.posts.get(key))}
    account.values.update(
        _FINE, lambda old: old | sums if fine else {key: old[key] for key in old.keys() - sums.keys()}, {}
    )


def set_disregarded(service: Service, account: StoredAccount, keys: Iterable[int], disregarded: bool) -> None:
    """Only a post that others can no longer read can be taken as forgotten."""
    with service.store.database.write():
        for record in filter(None, map(account.posts.get, keys)):
            if not disregarded or record.post.gone or record.post.audience == "self":
                account.posts.set_disregarded(record.key, disregarded)
    service.encoding.wake()


def keywords(account: StoredAccount) -> tuple[str, ...]:
    return tuple(account.values.get(_KEYWORDS, ()))


def set_keywords(account: StoredAccount, words: Iterable[str]) -> None:
    account.values.set(_KEYWORDS, list(words))


def _sum(post: Post) -> int:
    return zlib.crc32(f"{post.text}\n{post.place}".encode())
