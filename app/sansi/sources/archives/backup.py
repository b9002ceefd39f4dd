"""What a reader makes of one file."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime

from sansi.account import Friend, Profile
from sansi.errors import InputError
from sansi.i18n import tr
from sansi.sources.dates import AmbiguousDate, read_date
from sansi.store.record import Record

MAX_POSTS = 1_000_000
MAX_ACCOUNTS = 20
MAX_TEXT = 50_000


class BadRow(InputError):
    """One row cannot be read. The others still are."""


@dataclass(frozen=True, slots=True)
class Unread:
    file: str
    where: int | str  # A line number, or a path into the JSON.
    cause: InputError

    def __str__(self) -> str:
        where = tr("archives.line", number=self.where) if isinstance(self.where, int) else self.where
        return tr("archives.unread", file=self.file, where=where, cause=self.cause)


@dataclass(slots=True)
class Part:
    """What a file holds about one account. `id` is empty if it does not say whose."""

    id: str
    name: str = ""
    profile: Profile = Profile()
    records: list[Record] = field(default_factory=list)
    friends: list[Friend] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.name or self.records or self.friends) and self.profile == Profile()


@dataclass(slots=True)
class Backup:
    file: str
    format: str = ""
    parts: dict[str, Part] = field(default_factory=dict)
    unread: list[Unread] = field(default_factory=list)

    def part(self, account_id: str) -> Part:
        if account_id not in self.parts:
            self.parts[account_id] = Part(account_id)
        return self.parts[account_id]

    def describe(self, owner: Friend) -> None:
        part = self.part(owner.id)
        part.name, part.profile = owner.name or part.name, owner.profile

    def add(self, account_id: str, record: Record) -> None:
        if len(record.post.text) + len(record.post.place) > MAX_TEXT:
            raise BadRow("archives.text_too_long", limit=MAX_TEXT)
        records = self.part(account_id).records
        records.append(record)
        if len(records) > MAX_POSTS:
            raise InputError("archives.too_many_posts", limit=MAX_POSTS)

    @contextmanager
    def row(self, where: int | str) -> Iterator[None]:
        try:
            yield
        except BadRow as error:
            self.unread.append(Unread(self.file, where, BadRow(error.key, **error.values)))  # Without its traceback.
            if len(self.unread) > MAX_POSTS:
                raise InputError("archives.too_many_posts", limit=MAX_POSTS) from None


def if_post(record: Record) -> Record:
    """For a row of a table: people add rows of totals and notes, which have neither text nor date."""
    if not (record.post.text or record.post.time):
        raise BadRow("archives.not_post")
    return record


def date_of(value: object, day_first: bool | None = None) -> datetime | None:
    try:
        return read_date(value, day_first=day_first)
    except AmbiguousDate:
        raise BadRow("archives.ambiguous_date", date=value) from None
    except ValueError:
        raise BadRow("archives.bad_date") from None
