"""Checks the posts that reach Weibo without passing Sansi, such as those sent from a phone."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from sansi.account import Post
from sansi.check.history import timestamp
from sansi.check.rewording.advice import advise
from sansi.check.verdict import Verdict
from sansi.service import encoding
from sansi.service.jobs import Job
from sansi.sources.weibo import clock
from sansi.sources.weibo.faults import SignedOut, WeiboError
from sansi.store.account import StoredAccount
from sansi.store.record import Record

if TYPE_CHECKING:
    from sansi.service.service import Service

JOB = "watch"
EVERY_SECONDS = 300

_SETTLED = "watch/settled"  # The keys of the posts that need no notice, or no longer do.
_NEW_SECONDS = 3 * 86_400  # Older ones are left to the audit.
_REMEMBERED = 1000


@dataclass(frozen=True, slots=True)
class Alert:
    account_id: str
    key: int
    post: Post
    verdict: Verdict


class Sight(NamedTuple):
    alerts: list[Alert]  # The new posts that would have been held, and are not settled. The gravest first.
    problem: WeiboError | None  # Why there may be more.


def settle(account: StoredAccount, keys: Iterable[int]) -> None:
    """The user knows what these posts give away."""
    account.values.update(_SETTLED, lambda old: [*dict.fromkeys([*old, *keys])][-_REMEMBERED:], [])


def start(service: "Service") -> Job:
    """One `look`, in the background."""
    return service.jobs.start(JOB, lambda job: look(service, job.checkpoint))


def look(service: "Service", checkpoint: clock.Checkpoint = lambda: None) -> Sight:
    """Ask Weibo for the newest posts of each account that is signed in."""
    alerts: list[Alert] = []
    problem = None
    for account in service.accounts():
        if (state := service.sign_in.state(account.id)) == "signed_out":
            continue
        try:
            if state == "expired":  # Asking again every few minutes would only draw attention.
                raise SignedOut("weibo.expired")
            service.sync.newest(account.id, checkpoint)
        except WeiboError as error:
            problem = error
        alerts += _alerts(service, account)
    return Sight(sorted(alerts, key=lambda alert: -alert.verdict.grade), problem)


def _alerts(service: "Service", account: StoredAccount) -> list[Alert]:
    new = _new(account)
    account.index.encode(new, encoding.read_posts)  # One new post may add to another.
    settled = set(account.values.get(_SETTLED, ()))
    checker = service.checker(account.id)
    alerts, readings = [], account.index.readings(record.key for record in new)
    for record in new:
        post = record.post
        if record.key not in settled and not post.gone:
            verdict = checker.judge(post, readings.get(record.key) or checker.reader.read(post.text, post.place))
            if verdict.holds:
                verdict = replace(verdict, advice=advise(verdict, post.audience))
                alerts.append(Alert(account.id, record.key, post, verdict))
    return alerts


def _new(account: StoredAccount) -> list[Record]:
    since = clock.now() - _NEW_SECONDS
    return list(takewhile(lambda record: timestamp(record.post) >= since, account.posts))
