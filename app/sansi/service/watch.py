"""Checks the posts that reach Weibo without passing Sansi, such as those sent from a phone."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import TYPE_CHECKING

from sansi.account import Post
from sansi.check.history import timestamp
from sansi.check.verdict import Verdict
from sansi.service import encoding
from sansi.sources.weibo import clock
from sansi.store.account import StoredAccount
from sansi.store.record import Record

if TYPE_CHECKING:
    from sansi.service.service import Service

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


def settle(account: StoredAccount, keys: Iterable[int]) -> None:
    """The user knows what these posts give away."""
    account.values.update(_SETTLED, lambda old: [*dict.fromkeys([*old, *keys])][-_REMEMBERED:], [])


def watched_accounts(service: "Service") -> list[StoredAccount]:
    """Those whose sign-in has expired too: that they cannot be watched must be told."""
    return [account for account in service.accounts() if service.sign_in.state(account.id) != "signed_out"]


def look(service: "Service", account: StoredAccount, checkpoint: clock.Checkpoint = lambda: None) -> list[Alert]:
    """Ask Weibo for the newest posts, and give all that would have been held and are not settled, the gravest first."""
    service.sync.newest(account.id, checkpoint)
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
                alerts.append(Alert(account.id, record.key, post, verdict))
    return sorted(alerts, key=lambda alert: -alert.verdict.grade)


def _new(account: StoredAccount) -> list[Record]:
    since = clock.now() - _NEW_SECONDS
    return list(takewhile(lambda record: timestamp(record.post) >= since, account.posts))
