"""Sends a checked draft. An attempt is noted before it leaves, so that no time-out or crash makes it go twice."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING

from sansi.account import Post
from sansi.check.history import timestamp
from sansi.check.verdict import Verdict
from sansi.errors import InputError, SansiError
from sansi.i18n import tr
from sansi.pictures.limits import PictureError, refuse_too_many
from sansi.service.drafts import Draft
from sansi.service.kept_lease import KeptLease
from sansi.service.sync_timeline import first_page
from sansi.sources.ids import to_base62
from sansi.sources.weibo import clock, reading, writing
from sansi.sources.weibo.connection import Connection
from sansi.sources.weibo.faults import Uncertain, WeiboError
from sansi.sources.weibo.transport import HOME
from sansi.store.account import StoredAccount
from sansi.store.database import storable
from sansi.store.likeness import same_words
from sansi.store.record import Record

if TYPE_CHECKING:
    from sansi.service.service import Service

_ATTEMPT = "publishing/attempt"
_ONLY_PICTURES = "分享图片"  # What Weibo itself writes then.
_FIRST_LOOK_SECONDS = 5
_ARRIVAL_SECONDS = 120  # A post that does not show by then is taken not to have arrived.
_CLOCK_ERROR = 600
_PAGES_LOOKED_AT = 5


class Held(SansiError):
    """The draft was not sent. Show `verdict`; only the user's "send anyway" gets past it."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__("pictures.held" if verdict.level == "unchecked" else "publishing.held", grade=verdict.grade)
        self.verdict = verdict


class Unsettled(WeiboError):
    """It is not known whether the last draft was posted. Nothing more is sent until `settle` or `give_up` ends that."""


@dataclass(frozen=True, slots=True)
class Sent:
    """The post exists. Unless the outcome is `as_asked`, the user must see `message`."""

    draft: Draft
    post: Post
    url: str
    read_back: writing.ReadBack

    @property
    def outcome(self) -> writing.Outcome:
        return self.read_back.outcome

    @property
    def message(self) -> str:
        parts = [tr("publishing.sent"), str(self.read_back), tr("publishing.no_place") if self.draft.place else ""]
        return " ".join(filter(None, parts))


@dataclass(frozen=True, slots=True)
class _Attempt:
    draft: list[str]
    time: float
    newest_id: int  # Of the account's posts just before; 0 if none was seen.

    @property
    def text(self) -> str:
        return storable(self.draft[0]).strip() or _ONLY_PICTURES


class Publishing:
    """The calls that ask Weibo block for seconds."""

    def __init__(self, service: "Service") -> None:
        self._service = service

    def send(
        self, draft: Draft, pictures: Sequence[bytes] = (), *, send_anyway: bool = False, account_id: str | None = None
    ) -> Sent:
        """Whatever is raised, the draft stays autosaved, and calling again is safe. Pictures lose their metadata."""
        if not draft.text.strip() and not pictures:
            raise InputError("publishing.empty")
        refuse_too_many(len(pictures))
        stripped = [self._stripped(picture, number) for number, picture in enumerate(pictures, 1)]
        writing.refuse_unsendable(draft.audience, stripped)
        self._service.drafts.autosave(draft, account_id)
        with self._turn(account_id) as (connection, account):
            if earlier := self._settle(connection, account):
                if earlier.draft != draft:
                    raise SansiError("publishing.earlier_arrived", result=earlier.read_back)
                return earlier
            checker = self._service.checker(account.id)
            verdict = checker.check(draft.text, place=draft.place, audience=draft.audience)
            verdict = self._service.pictures.check_post(verdict, pictures, checker, draft.audience)
            if verdict.holds and not send_anyway:
                raise Held(verdict)
            return self._publish(connection, account, draft, stripped)

    def unsettled(self, account_id: str | None = None) -> Draft | None:
        """The draft whose fate is unknown, after a time-out or a crash. It sends nothing."""
        account = self._service.account(account_id)
        saved = account.values.get(_ATTEMPT) if account else None
        return Draft.from_json(saved["draft"]) if saved else None

    def settle(self, account_id: str | None = None) -> Sent | None:
        """Look for that draft on Weibo: its post, None if it did not arrive, or `Unsettled`. It never publishes."""
        with self._turn(account_id) as (connection, account):
            return self._settle(connection, account)

    def give_up(self, account_id: str | None = None) -> None:
        """The user has looked at Weibo, and takes over the question."""
        self._service.require_account(account_id).values.delete(_ATTEMPT)

    def _stripped(self, picture: bytes, number: int) -> bytes:
        try:
            return self._service.pictures.without_metadata(picture)
        except PictureError as error:
            raise InputError("pictures.cannot_send", number=number, reason=error) from None

    @contextmanager
    def _turn(self, account_id: str | None) -> Iterator[tuple[Connection, StoredAccount]]:
        with self._service.sign_in.connection(account_id) as connection:
            account = self._service.require_account(connection.uid)
            with KeptLease(self._service.store, f"publishing/{account.key}") as lease:

                def checkpoint() -> None:
                    if not lease.hold():
                        raise SansiError("publishing.busy")

                checkpoint()
                yield replace(connection, checkpoint=checkpoint), account

    def _publish(self, connection: Connection, account: StoredAccount, draft: Draft, pictures: Sequence[bytes]) -> Sent:
        uploads = [writing.upload_picture(connection, picture) for picture in pictures]
        # So that yesterday's "good morning" cannot be taken for this one.
        newest_id = max(map(_number, reading.timeline_page(connection, account.id).records), default=0)
        attempt = _Attempt(draft.to_json(), clock.now(), newest_id)
        account.values.set(_ATTEMPT, asdict(attempt))
        try:
            record = writing.publish(connection, attempt.text, draft.audience, uploads).record
        except Uncertain:
            account.values.set(_ATTEMPT, asdict(replace(attempt, time=clock.now())))
            clock.wait(_FIRST_LOOK_SECONDS, connection.checkpoint)
            if sent := self._settle(connection, account):
                return sent
            raise WeiboError("publishing.not_arrived") from None
        except WeiboError:
            account.values.delete(_ATTEMPT)
            raise
        return self._finish(connection, account, attempt, record)

    def _settle(self, connection: Connection, account: StoredAccount) -> Sent | None:
        if not (saved := account.values.get(_ATTEMPT)):
            return None
        attempt = _Attempt(**saved)
        too_soon = abs(clock.now() - attempt.time) < _ARRIVAL_SECONDS
        try:
            later, all_seen = _posts_since(connection.for_purpose("confirm"), attempt)
        except WeiboError as error:
            raise Unsettled("publishing.cannot_look", cause=error) from None
        if record := next(
            (record for record in reversed(later) if same_words(record, Record(Post(text=attempt.text)))), None
        ):
            return self._finish(connection, account, attempt, record)
        if too_soon:
            raise Unsettled("publishing.not_yet")
        # A post of about that time may be this one, reworded by Weibo.
        if not all_seen or any(abs(timestamp(record.post) - attempt.time) < _CLOCK_ERROR for record in later):
            raise Unsettled("publishing.cannot_tell")
        account.values.delete(_ATTEMPT)
        return None

    def _finish(self, connection: Connection, account: StoredAccount, attempt: _Attempt, record: Record) -> Sent:
        draft, post = Draft.from_json(attempt.draft), record.post
        read_back = writing.read_back(connection, post.id, draft.audience, post.audience)
        post = replace(
            post,
            text=attempt.text if record.cut else post.text,
            audience=read_back.audience,
            earlier_audience=read_back.found if read_back.outcome == "hidden" else "self",
        )
        self._service.record_sent(post, account.id, synced=True)
        with self._service.store.database.write():
            account.values.delete(_ATTEMPT)
            if self._service.drafts.autosaved(account.id) == draft:
                self._service.drafts.autosave(Draft(), account.id)
        return Sent(draft, post, f"{HOME}{account.id}/{to_base62(record.mid or post.id)}", read_back)


def _posts_since(connection: Connection, attempt: _Attempt) -> tuple[list[Record], bool]:
    """The account's posts that came after the attempt began, newest first, and whether those are surely all."""

    def is_later(record: Record) -> bool:
        if attempt.newest_id:
            return _number(record) > attempt.newest_id
        return timestamp(record.post) > attempt.time - _CLOCK_ERROR

    later: list[Record] = []
    page = first_page(connection)
    for number in range(2, _PAGES_LOOKED_AT + 2):
        later += filter(is_later, page.records)
        if page.last and not is_later(page.last):
            return later, True
        if page.empty:
            return later, reading.person(connection, connection.uid).post_count <= len(later)
        page = reading.timeline_page(connection, connection.uid, number, page.since_id)
    return later, False


def _number(record: Record) -> int:
    return int(record.post.id) if record.post.id.isdecimal() else 0
