"""Tries each endpoint that only reads, and names the expected fields that it lacks. No value is ever reported."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sansi.sources.loose import at, list_at, text_at
from sansi.sources.post_object import author_id
from sansi.sources.weibo import reading
from sansi.sources.weibo.connection import CONFIG, Connection, Json
from sansi.sources.weibo.faults import BadReply, NoReply, Refused, WeiboError
from sansi.sources.weibo.sign_in import QrCode

SIGN_IN = "sso/v2/qrcode"

_POST = "idstr mblogid created_at text_raw text isLongText visible.type user.idstr reposts_count"
_USER = "idstr screen_name gender location description followers_count following follow_me"


def _under(prefix: str, fields: str) -> list[str]:
    return [f"{prefix}.{field}" for field in fields.split()]


# `*` is a list: one of its items must have the field. What an account can leave blank is not expected.
_EXPECTED = {
    CONFIG: ["data.uid"],
    reading.INFO: _under("data.user", f"{_USER} statuses_count"),
    reading.DETAIL: _under("data", "birthday created_at"),
    reading.TIMELINE: ["data.list", "data.since_id", "data.total", *_under("data.list.*", _POST)],
    reading.SHOW: _POST.split(),
    reading.LONG_TEXT: ["data.longTextContent"],
    reading.FOLLOWS: ["data.follows.users", "data.follows.next_cursor", *_under("data.follows.users.*", _USER)],
}


@dataclass(frozen=True, slots=True)
class Probe:
    endpoint: str
    missing: tuple[str, ...] = ()
    error: WeiboError | None = None
    tried: bool = True  # False if the account has no post to try it on.


def probe_sign_in(connection: Connection) -> Probe:
    """Asks for a QR code, which is shown to nobody, and polls it once."""
    try:
        QrCode.request(connection).poll()
    except WeiboError as error:
        return Probe(SIGN_IN, error=error)
    return Probe(SIGN_IN)


def probe_endpoints(connection: Connection) -> Iterator[Probe]:
    """A fault that would meet every endpoint, such as an expired sign-in, is raised."""
    replies: dict[str, Json] = {}

    def probe(endpoint: str, **query: object) -> Probe:
        try:
            reply = replies[endpoint] = connection.get(endpoint, **query)
        except (Refused, BadReply, NoReply) as error:
            return Probe(endpoint, error=error)
        return Probe(endpoint, tuple(field for field in _EXPECTED[endpoint] if not _has(reply, field.split("."))))

    def own_post(key: str, fits: Callable[[object], bool]) -> str:
        posts = list_at(replies.get(reading.TIMELINE), "data", "list")
        return next((text_at(post, key) for post in posts if author_id(post) == connection.uid and fits(post)), "")

    yield probe(CONFIG)
    yield probe(reading.INFO, uid=connection.uid)
    yield probe(reading.DETAIL, uid=connection.uid)
    yield probe(reading.TIMELINE, uid=connection.uid, page=1, feature=0)
    post_id = own_post("idstr", bool)
    yield probe(reading.SHOW, id=post_id, isGetLongText="true") if post_id else Probe(reading.SHOW, tried=False)
    long_id = own_post("mblogid", lambda post: 'class="expand"' in text_at(post, "text"))
    yield probe(reading.LONG_TEXT, id=long_id) if long_id else Probe(reading.LONG_TEXT, tried=False)
    yield probe(reading.FOLLOWS, sortType="all", page=1)


def _has(data: object, path: list[str]) -> bool:
    if not path:
        return data is not None
    if path[0] == "*":
        return not isinstance(data, list) or not data or any(_has(item, path[1:]) for item in data)
    if "*" in path and at(data, path[0]) is None:
        return True  # The list itself is reported.
    return _has(at(data, path[0]), path[1:])
