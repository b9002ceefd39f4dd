"""Getting Weibo's cookies: by a QR code, or from what the user pasted."""

import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import parse_qs, urlencode

from sansi.errors import InputError
from sansi.sources.loose import text_at
from sansi.sources.weibo import clock
from sansi.sources.weibo.connection import CONFIG, Connection, Json
from sansi.sources.weibo.faults import BadReply, NoReply, Refused, TooFast, WeiboError
from sansi.sources.weibo.transport import HOME, Request

Scan = Literal["waiting", "scanned", "confirmed", "expired"]

MAX_COOKIE = 16_000
CODE_SECONDS = 240
_POLL_SECONDS = 2
_PASSPORT = "https://passport.weibo.com/sso"
_ENTRY = {"entry": "miniblog", "source": "miniblog", "url": HOME}
_SIGN_IN_PAGE = f"{_PASSPORT}/signin?{urlencode(_ENTRY)}"
_SCANS: dict[str, Scan] = {
    "50114001": "waiting",
    "50114002": "scanned",
    "20000000": "confirmed",
    "50114003": "expired",
    "50114004": "expired",
}
_HEADER_START = re.compile(r"""cookie\s*[:：]|^\s*cookie\s|\s(?:-b|--cookie)\s+['"]""", re.IGNORECASE)
# A line ends a value only where a cookie or another header starts; otherwise the paste was wrapped.
_NEW_ITEM = re.compile(r"[\r\n]\s*(?=(?:SUBP?|ALF|SCF|XSRF-TOKEN|WBPSESS)=|[\w-]+:)")
_PAIR = re.compile(r"""\s*['"]?([\w.-]+)=([!#-&(-~]*)(?:['"\s].*)?""", re.ASCII)


def parse_cookie(pasted: str) -> dict[str, str]:
    """The `Cookie` header of a request to weibo.com, bare or among the other headers."""
    if len(pasted) > MAX_COOKIE:
        raise InputError("weibo.cookie_too_long", limit=MAX_COOKIE)
    header = _HEADER_START.split(pasted, maxsplit=1)[-1]
    pairs = re.sub(r"[\r\n]", "", _NEW_ITEM.sub(";", header)).split(";")
    cookies = {pair[1]: pair[2] for pair in map(_PAIR.fullmatch, pairs) if pair}
    if not (cookies.get("SUB") and cookies.get("SUBP")):
        raise InputError("weibo.not_a_cookie")
    return cookies


def own_uid(connection: Connection) -> str:
    """It also proves the sign-in, which the cookies cannot: visitors get them too."""
    if uid := _digits(text_at(connection.get(CONFIG), "data", "uid")):
        return uid
    try:
        address = text_at(connection.get("profile/detail"), "data", "verified_url")
    except (Refused, BadReply):
        address = ""
    if uid := _digits(_parameter(address, "uid")) or _digits(connection.send(Request(HOME)).headers.get("x-log-uid")):
        return uid
    raise BadReply("weibo.no_uid")


@dataclass(frozen=True, repr=False)
class QrCode:
    """One code. Once it is confirmed, the connection is signed in."""

    text: str  # To be drawn.
    _id: str
    _expires: float
    _connection: Connection

    @classmethod
    def request(cls, connection: Connection) -> "QrCode":
        connection.send(Request(_SIGN_IN_PAGE, follow_redirects=True))
        reply = _ask(connection, "image", entry="miniblog", size="180")
        if not (code_id := text_at(reply, "data", "qrid")):
            raise _failed(reply)
        text = _parameter(text_at(reply, "data", "image"), "data")
        fallback = f"https://passport.weibo.cn/signin/qrcode/scan?qr={code_id}"
        return cls(text or fallback, code_id, clock.now() + CODE_SECONDS, connection)

    def poll(self) -> Scan:
        """Wait a moment, and ask."""
        clock.wait(_POLL_SECONDS, self._connection.checkpoint)
        if clock.now() > self._expires:
            return "expired"
        try:
            reply = _ask(self._connection, "check", **_ENTRY, qrid=self._id, rid="norid", ver="20250520")
        except (NoReply, TooFast):
            return "waiting"
        if (scan := _SCANS.get(str(reply.get("retcode")))) is None:
            raise _failed(reply)
        if scan == "confirmed":
            for url in (text_at(reply, "data", "url"), HOME):
                self._connection.send(Request(url, follow_redirects=True))
        return scan


def _ask(connection: Connection, step: str, **query: str) -> Json:
    headers = {
        "x-csrf-token": connection.transport.cookie("X-CSRF-TOKEN"),
        "x-requested-with": "XMLHttpRequest",
        "Referer": _SIGN_IN_PAGE,
    }
    return connection.send(Request(f"{_PASSPORT}/v2/qrcode/{step}", query, headers)).json or {}


def _failed(reply: Json) -> WeiboError:
    return WeiboError("weibo.qr_failed", code=_digits(reply.get("retcode")) or "?")


def _parameter(url: str, name: str) -> str:
    return parse_qs(url.partition("?")[2]).get(name, [""])[0]


def _digits(value: object) -> str:
    return str(value) if re.fullmatch("[1-9][0-9]{0,19}", str(value)) else ""
