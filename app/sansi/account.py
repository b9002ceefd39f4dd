"""An account as plain data, and its JSON form."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import datetime, timedelta, timezone
from typing import Any, Literal, Self, get_args

from sansi.errors import InputError

Audience = Literal["public", "followers", "friends", "self", "unknown"]
AUDIENCES: tuple[Audience, ...] = get_args(Audience)
BEIJING = timezone(timedelta(hours=8))


def parse_time(value: object, field: str = "time") -> datetime | None:
    """An ISO 8601 date or time. With no zone it is Beijing time."""
    if value is None or value == "":
        return None
    try:
        time = value if isinstance(value, datetime) else datetime.fromisoformat(str(value).strip())
        time = time if time.tzinfo else time.replace(tzinfo=BEIJING)
        time.astimezone(BEIJING)  # Overflows at the very ends of the calendar.
    except (ValueError, OverflowError):
        raise InputError("input.not_time", field=field) from None
    return time


def parse_audience(value: object, field: str = "audience") -> Audience:
    name = str(value or "public").strip().lower()
    for audience in AUDIENCES:
        if name == audience:
            return audience
    raise InputError("input.not_audience", field=field, choices=", ".join(AUDIENCES))


class Fields:
    """Typed reading of one JSON object. Null counts as absent, and an error names the field by its path."""

    def __init__(self, data: object, path: str = "") -> None:
        if data is not None and not isinstance(data, Mapping):
            raise InputError("input.not_object", field=path or "JSON")
        self._data: Mapping[str, Any] = data or {}
        self._path = path

    def path(self, key: str) -> str:
        return f"{self._path}.{key}" if self._path else key

    def _typed(self, key: str, expected: type | tuple[type, ...], error: str) -> Any:
        value = self._data.get(key)
        if value is not None and not isinstance(value, expected):
            raise InputError(error, field=self.path(key))
        return value

    def text(self, key: str) -> str:
        return self._typed(key, str, "input.not_text") or ""

    def id(self, key: str) -> str:
        return str(self._typed(key, (str, int), "input.not_text") or "")

    def count(self, key: str) -> int:
        return max(0, int(self._typed(key, int, "input.not_count") or 0))

    def flag(self, key: str) -> bool:
        return bool(self._typed(key, bool, "input.not_flag"))

    def time(self, key: str) -> datetime | None:
        return parse_time(self._data.get(key), self.path(key))

    def audience(self, key: str) -> Audience:
        return parse_audience(self._data.get(key), self.path(key))

    def texts(self, key: str) -> tuple[str, ...]:
        values = self._typed(key, (list, tuple), "input.not_list") or ()
        for index, value in enumerate(values):
            if not isinstance(value, str):
                raise InputError("input.not_text", field=f"{self.path(key)}[{index}]")
        return tuple(values)

    def child(self, key: str) -> "Fields":
        return Fields(self._data.get(key), self.path(key))

    def children(self, key: str) -> list["Fields"]:
        values = self._typed(key, (list, tuple), "input.not_list") or ()
        return [Fields(value, f"{self.path(key)}[{index}]") for index, value in enumerate(values)]


@dataclass(frozen=True, slots=True)
class Profile:
    gender: str = ""
    location: str = ""
    education: str = ""
    occupation: str = ""
    tags: tuple[str, ...] = ()
    bio: str = ""
    birthday: str = ""

    @classmethod
    def read(cls, data: Fields) -> Self:
        texts = {field.name: data.text(field.name) for field in fields(cls) if field.name != "tags"}
        return cls(tags=data.texts("tags"), **texts)


@dataclass(frozen=True, slots=True)
class Post:
    id: str = ""
    text: str = ""
    time: datetime | None = None
    place: str = ""
    region: str = ""
    audience: Audience = "public"
    reposts: int = 0
    original: str = ""  # The reposted text: someone else's words, so never evidence.
    original_author: str = ""
    earlier_audience: Audience = "self"  # Who could read it before it was narrowed.
    gone: bool = False  # No longer on Weibo.
    disregarded: bool = False  # The user says that nobody is going to remember it.

    @property
    def is_evidence(self) -> bool:
        """Whether someone else may have read it. A post hidden or deleted later still counts."""
        return not self.disregarded and (self.audience != "self" or self.earlier_audience != "self")

    @classmethod
    def read(cls, data: Fields) -> Self:
        return cls(
            id=data.id("id"),
            text=data.text("text"),
            time=data.time("time"),
            place=data.text("place"),
            region=data.text("region"),
            audience=data.audience("audience"),
            reposts=data.count("reposts"),
            original=data.text("original"),
            original_author=data.text("original_author"),
            earlier_audience=data.audience("earlier_audience") if data.text("earlier_audience") else "self",
            gone=data.flag("gone"),
            disregarded=data.flag("disregarded"),
        )


@dataclass(frozen=True, slots=True)
class Friend:
    """A mutual follow."""

    id: str = ""
    name: str = ""
    profile: Profile = Profile()
    posts: tuple[Post, ...] = ()
    follows: tuple[str, ...] = ()
    followers: int = 0

    @classmethod
    def read(cls, data: Fields) -> Self:
        return cls(
            id=data.id("id"),
            name=data.text("name"),
            profile=Profile.read(data.child("profile")),
            posts=tuple(map(Post.read, data.children("posts"))),
            follows=data.texts("follows"),
            followers=data.count("followers"),
        )


@dataclass(frozen=True, slots=True)
class Account:
    id: str = ""
    name: str = ""
    profile: Profile = Profile()
    posts: tuple[Post, ...] = ()
    friends: tuple[Friend, ...] = ()

    @classmethod
    def read(cls, data: Fields) -> Self:
        return cls(
            id=data.id("id"),
            name=data.text("name"),
            profile=Profile.read(data.child("profile")),
            posts=tuple(map(Post.read, data.children("posts"))),
            friends=tuple(map(Friend.read, data.children("friends"))),
        )

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        return cls.read(Fields(data))

    def to_dict(self) -> dict[str, Any]:
        return as_json(self)


_ONLY_WHEN_SET = {"original", "original_author", "earlier_audience", "gone", "disregarded", "follows", "followers"}


def as_json(record: Account | Friend | Post | Profile) -> dict[str, Any]:
    return {
        field.name: _json_value(getattr(record, field.name))
        for field in fields(record)
        if field.name not in _ONLY_WHEN_SET or getattr(record, field.name) != field.default
    }


def _json_value(value: object) -> object:
    if isinstance(value, tuple):
        return [_json_value(item) for item in value]
    if isinstance(value, Friend | Post | Profile):
        return as_json(value)
    return value.isoformat() if isinstance(value, datetime) else value
