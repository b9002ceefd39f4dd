"""The endpoints that only read."""

import re
from contextlib import suppress
from dataclasses import dataclass

from sansi.account import Friend
from sansi.sources.ids import to_base62
from sansi.sources.loose import at, count_of, list_at, text_at
from sansi.sources.post_object import author_id, is_pinned, read_post, read_user, with_long_text
from sansi.sources.weibo.connection import CONFIG, Connection
from sansi.sources.weibo.faults import BadReply, Gone, Refused, SignedOut
from sansi.sources.weibo.transport import HOME, Request
from sansi.store.record import Record

INFO = "profile/info"
DETAIL = "profile/detail"
TIMELINE = "statuses/mymblog"
LONG_TEXT = "statuses/longtext"
SHOW = "statuses/show"
FOLLOWS = "profile/followContent"

MAX_PICTURE = 30 << 20
PICTURE_SECONDS = 120
_NO_CONTENT = "还没有内容"


@dataclass(frozen=True, slots=True)
class Person:
    friend: Friend
    mutual: bool
    post_count: int


@dataclass(frozen=True, slots=True)
class LivePost:
    """A post as Weibo has it now."""

    record: Record
    author: str  # A uid.
    pinned: bool
    pictures: tuple[str, ...]  # Addresses, for `download_picture`.
    has_other_media: bool  # A video, or pictures that are not among `pictures`.

    @classmethod
    def read(cls, data: object) -> "LivePost":
        try:
            record = read_post(data)
        except ValueError:
            raise BadReply("weibo.unexpected") from None
        infos = at(data, "pic_infos")
        media = list(infos.values()) if isinstance(infos, dict) else []
        media += [at(item, "data") for item in list_at(data, "mix_media_info", "items")]
        pictures = tuple(dict.fromkeys(filter(None, (text_at(item, "largest", "url") for item in media))))
        video = text_at(data, "page_info", "object_type") == "video" and not at(data, "retweeted_status")
        more = video or len(pictures) < max(
            count_of(at(data, "pic_num")), len(list_at(data, "mix_media_info", "items"))
        )
        return cls(record, author_id(data), is_pinned(data), pictures, more)


@dataclass(frozen=True, slots=True)
class Page:
    posts: tuple[LivePost, ...] = ()  # Only those that the timeline's owner wrote.
    others: int = 0  # Quick reposts, liked posts, adverts and notices.
    since_id: str = ""
    total: int = 0

    @property
    def empty(self) -> bool:
        return not self.posts and not self.others

    @property
    def records(self) -> list[Record]:
        return [post.record for post in self.posts]

    @property
    def last(self) -> Record | None:
        """How far back it reaches. Not its oldest post: that may be a pinned one, and not all of those are marked."""
        return next((post.record for post in reversed(self.posts) if not post.pinned), None)


def person(connection: Connection, uid: str) -> Person:
    user = at(connection.get(INFO, uid=uid), "data", "user")
    if not text_at(user, "screen_name"):
        if uid == connection.uid:
            raise SignedOut("weibo.expired")
        connection.get(CONFIG)
        raise BadReply("weibo.unexpected")
    return _person(user)


def details(connection: Connection, uid: str) -> Friend:
    """School, employer and birthday, to be laid over what `person` gives."""
    if not isinstance(detail := connection.get(DETAIL, uid=uid).get("data"), dict):
        raise BadReply("weibo.unexpected")
    return read_user({"idstr": uid}, detail)


def timeline_page(connection: Connection, uid: str, page: int = 1, since_id: str = "") -> Page:
    """An empty page proves nothing: Weibo also gives those when it limits a reader."""
    try:
        data = connection.get(TIMELINE, uid=uid, page=page, feature=0, since_id=since_id or None).get("data")
    except Refused as error:
        if _NO_CONTENT in str(error.values.get("reason")):
            return Page()
        raise
    items = at(data, "list")
    if not isinstance(items, list) or (items and not any(map(author_id, items))):
        raise BadReply("weibo.unexpected")
    posts = tuple(LivePost.read(item) for item in items if author_id(item) == uid)
    if posts and not any(post.record.post.time for post in posts):
        raise BadReply("weibo.unexpected")
    return Page(posts, len(items) - len(posts), text_at(data, "since_id"), count_of(at(data, "total")))


def follows_page(connection: Connection, page: int) -> tuple[list[Person], bool]:
    """Whom the signed-in account follows, and whether there is a further page."""
    data = connection.get(FOLLOWS, sortType="all", page=page).get("data")
    follows = at(data, "follows")
    if not isinstance(users := at(follows, "users"), list):
        raise BadReply("weibo.unexpected")
    if page == 1 and not users and count_of(at(data, "total_number")):
        raise BadReply("weibo.empty_list")
    if users and all(at(user, "follow_me") is None for user in users):
        raise BadReply("weibo.unexpected")  # Or every friend would seem to have left.
    people = [found for found in map(_person, users) if found.friend.id]
    return people, bool(people) and text_at(follows, "next_cursor") != "0"


def fetch_post(connection: Connection, post_id: str) -> LivePost:
    """Raises `Gone` only if Weibo says that it does not exist. A long post may still be cut: see `in_full`."""
    found = LivePost.read(connection.get(SHOW, id=post_id, isGetLongText="true"))
    if post_id not in (found.record.post.id, found.record.mid):
        raise BadReply("weibo.unexpected")
    return found


def in_full(connection: Connection, record: Record) -> Record:
    """With its whole text. It is still `cut` if Weibo would not give that."""
    if record.cut:
        with suppress(Refused):  # Whether it is gone, the request below says.
            reply = connection.get(LONG_TEXT, id=to_base62(record.mid or record.post.id))
            record = with_long_text(record, text_at(reply, "data", "longTextContent"))
    if record.cut:
        try:
            return fetch_post(connection, record.post.id).record
        except Gone:
            raise
        except Refused:
            pass
    return record


def download_picture(connection: Connection, url: str) -> bytes:
    secure = re.sub("^(http:)?//", "https://", url)
    reply = connection.send(
        Request(
            secure, headers={"Referer": HOME}, follow_redirects=True, seconds=PICTURE_SECONDS, max_reply=MAX_PICTURE
        )
    )
    if reply.status != 200 or not picture_type(reply.body):
        raise BadReply("weibo.no_picture")
    return reply.body


def picture_type(data: bytes) -> str:
    """The media type of a picture that Weibo takes, or ""."""
    starts = {"jpeg": rb"\xff\xd8\xff", "png": rb"\x89PNG", "gif": rb"GIF8", "webp": rb"RIFF....WEBP"}
    return next((f"image/{name}" for name, start in starts.items() if re.match(start, data, re.DOTALL)), "")


def _person(user: object) -> Person:
    mutual = bool(at(user, "following") and at(user, "follow_me"))
    return Person(read_user(user), mutual, count_of(at(user, "statuses_count")))
