"""Publishing, changing and deleting. What a write did is read back, never taken from its reply alone."""

import hashlib
import json
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from sansi.account import Audience
from sansi.errors import InputError
from sansi.i18n import tr
from sansi.sources.loose import text_at
from sansi.sources.weibo import clock
from sansi.sources.weibo.connection import Connection
from sansi.sources.weibo.faults import Gone, NoReply, Refused, SignedOut, TooFast, Uncertain, WeiboError
from sansi.sources.weibo.reading import PICTURE_SECONDS, LivePost, fetch_post, picture_type
from sansi.sources.weibo.transport import HOME, Request

# as_asked: read back and right. hidden: it was wrong, and now only the author sees it.
# exposed: it was wrong, and could not be hidden. unconfirmed: it could not be read back.
Outcome = Literal["as_asked", "hidden", "exposed", "unconfirmed"]

MAX_PICTURES = 18
MAX_UPLOAD = 20 << 20
_PUBLISH_CODES: dict[Audience, str] = {"public": "0", "self": "1", "friends": "6", "followers": "10"}
_CHANGE_CODES: dict[Audience, str] = _PUBLISH_CODES | {"friends": "2"}
_UPLOAD = "https://picupload.weibo.com/interface/upload.php"
_WEB_APP = "339644097"
_LAG_SECONDS = 3  # For a write to show in what is read.


@dataclass(frozen=True, slots=True)
class ReadBack:
    outcome: Outcome
    asked: Audience
    found: Audience  # What Weibo made of the write, before any hiding.

    @property
    def audience(self) -> Audience:
        """Who can see the post now."""
        return "self" if self.outcome == "hidden" else self.found

    def __str__(self) -> str:
        return tr(f"weibo.{self.outcome}", asked=tr(f"weibo.for_{self.asked}"), found=tr(f"weibo.for_{self.found}"))


def refuse_unsendable(audience: Audience, pictures: Sequence[bytes] = ()) -> None:
    if audience not in _PUBLISH_CODES:
        raise InputError("weibo.no_audience")
    if len(pictures) > MAX_PICTURES:
        raise InputError("weibo.too_many_pictures", limit=MAX_PICTURES)
    for number, picture in enumerate(pictures, 1):
        if len(picture) > MAX_UPLOAD or not picture_type(picture):
            raise InputError("weibo.bad_picture", number=number, limit=MAX_UPLOAD >> 20)


def upload_picture(connection: Connection, picture: bytes) -> dict[str, str]:
    """The bytes go as they are. Gives what `publish` takes for one picture."""
    query = {
        "file_source": 1,
        "cs": zlib.crc32(picture),
        "ent": "miniblog",
        "appid": _WEB_APP,
        "uid": connection.uid,
        "raw_md5": hashlib.md5(picture, usedforsecurity=False).hexdigest(),
        "ori": 1,
        "pri": 0,
        "request_id": int(clock.now() * 1000),
        "file_size": len(picture),
    }
    headers = {"Content-Type": "application/octet-stream", "Referer": HOME}
    reply = connection.send(Request(_UPLOAD, query, headers, picture, seconds=PICTURE_SECONDS))
    if picture_id := text_at(reply.json, "pic", "pid"):
        return {"type": picture_type(picture), "pid": picture_id}
    code = text_at(reply.json, "errno")[:8]
    raise SignedOut("weibo.expired") if code in ("1", "-1") else Refused("weibo.not_uploaded", code=code or "?")


def publish(connection: Connection, text: str, audience: Audience, uploads: Sequence[dict[str, str]] = ()) -> LivePost:
    """One request, never repeated. After `Uncertain` the post may exist. Follow it with `read_back`."""
    pictures = {"pic_id": json.dumps(uploads)} if uploads else {}
    reply = connection.post_form("statuses/update", content=text, visible=_PUBLISH_CODES[audience], **pictures)
    return LivePost.read(reply.get("data"))


def set_audience(connection: Connection, post_id: str, audience: Audience) -> ReadBack:
    """Some posts can never be changed: that is `Refused`, and the post stays as it was."""
    refuse_unsendable(audience)
    with suppress(Uncertain):
        _change(connection, post_id, audience)
    return read_back(_unstoppable(connection), post_id, audience)


def read_back(connection: Connection, post_id: str, asked: Audience, replied: Audience = "unknown") -> ReadBack:
    """Hide the post if its audience is not the one asked for. `replied` is what the write's own reply showed."""
    connection = connection.for_purpose("confirm")
    found = _audience(connection, post_id)
    if found is None and replied in (asked, "unknown"):
        return ReadBack("unconfirmed", asked, replied)
    found = found or replied
    if found == asked:
        return ReadBack("as_asked", asked, found)
    if found == "self":
        return ReadBack("hidden", asked, found)
    with suppress(WeiboError):
        _change(connection, post_id, "self")
    if _audience(connection, post_id) != "self":
        clock.wait(_LAG_SECONDS, connection.checkpoint)
        if _audience(connection, post_id) != "self":
            return ReadBack("exposed", asked, found)
    return ReadBack("as_asked", asked, "self") if asked == "self" else ReadBack("hidden", asked, found)


def delete(connection: Connection, post_id: str) -> None:
    """It cannot be undone. Returns only once Weibo says that the post does not exist."""
    with suppress(Uncertain, Gone):
        connection.post_json("statuses/destroy", id=post_id)
    connection = _unstoppable(connection)
    for _ in range(2):
        try:
            fetch_post(connection.for_purpose("confirm"), post_id)
        except Gone:
            return
        except (Refused, Uncertain):
            pass
        clock.wait(_LAG_SECONDS, connection.checkpoint)
    raise Uncertain("weibo.not_deleted")


def _unstoppable(connection: Connection) -> Connection:
    """Once a write has left, a pause or a stop waits until it is known what the write did."""
    return replace(connection, checkpoint=lambda: None)


def _change(connection: Connection, post_id: str, audience: Audience) -> None:
    form = {"ids": post_id, "visible": _CHANGE_CODES[audience]}
    try:
        connection.post_form("statuses/modifyVisible", **form)
    except TooFast:
        connection.post_form("statuses/modifyVisible", **form)
    except NoReply:
        with suppress(WeiboError):  # The first may have worked, so the audience must be read whatever happens here.
            connection.post_form("statuses/modifyVisible", **form)


def _audience(connection: Connection, post_id: str) -> Audience | None:
    """None if it cannot be read."""
    with suppress(WeiboError):
        try:
            return fetch_post(connection, post_id).record.post.audience
        except Gone:
            clock.wait(_LAG_SECONDS, connection.checkpoint)
            return fetch_post(connection, post_id).record.post.audience
    return None
