"""The post and user objects of weibo.com and m.weibo.cn, as our data."""

import re
from dataclasses import replace
from datetime import datetime

from sansi.account import Audience, Friend, Post, Profile
from sansi.sources.dates import read_date
from sansi.sources.html_text import PostText, read_html, tidy
from sansi.sources.ids import from_base62
from sansi.sources.loose import at, count_of, first_text, list_at, text_at
from sansi.store.record import Record

# The codes for reading. Those for changing a post's audience differ.
_AUDIENCES: dict[str, Audience] = {"0": "public", "1": "self", "6": "friends", "10": "followers"}
_GENDERS = {"m": "m", "男": "m", "f": "f", "女": "f"}
_REGION_LABEL = re.compile(r"^(?:发布于|来自|IP属地[:：]?)\s*")


def read_post(data: object, *, now: datetime | None = None) -> Record:
    """ValueError if it is no post. Whose it is, `author_id` says: a timeline also holds other people's posts."""
    post_id, mid = post_ids(first_text(data, "idstr", "id", "mid"), first_text(data, "mblogid", "bid"))
    if not post_id or not any(isinstance(at(data, key), str) for key in ("text_raw", "text")):
        raise ValueError("not a post")
    text, original = _text(data), at(data, "retweeted_status")
    post = Post(
        id=post_id,
        text=text.text,
        time=read_date(at(data, "created_timestamp_at") or at(data, "created_at"), now=now),
        place=place_of(data) or text.place,
        region=region_of(text_at(data, "region_name")),
        audience=audience_of(data),
        reposts=count_of(at(data, "reposts_count")),
        original=_text(original).text,
        original_author=text_at(original, "user", "screen_name"),
    )
    return Record(post, text.cut, mid)


def with_long_text(record: Record, text: str) -> Record:
    """`text` is plain, as in weibo.com's `longTextContent`. If it is empty the record stays cut."""
    return replace(record, post=replace(record.post, text=tidy(text)), cut=False) if tidy(text) else record


def post_ids(number: str, base62: str) -> tuple[str, str]:
    """A record's id and its `mid`, from whichever of the two a source has."""
    mid = from_base62(base62)
    return (number, "" if mid == number else mid) if number else (mid, "")


def author_id(data: object) -> str:
    return first_text(at(data, "user"), "idstr", "id")


def is_pinned(data: object) -> bool:
    return text_at(data, "isTop") == "1" or at(data, "isTop") is True or text_at(data, "mblogtype") == "2"


def audience_of(data: object) -> Audience:
    return _AUDIENCES.get(text_at(data, "visible", "type"), "unknown")


def place_of(data: object) -> str:
    """The place that the author tagged; its coordinates if it has no name."""
    annotations = [
        note for entry in list_at(data, "annotations") for note in (entry if isinstance(entry, list) else [entry])
    ]
    # A repost's links are also those of its original, whose place is not the author's.
    links = [] if at(data, "retweeted_status") else list_at(data, "url_struct")
    coordinates = [number for number in list_at(data, "geo", "coordinates") if isinstance(number, float)]
    names = [
        *(text_at(tag, "tag_name") for tag in list_at(data, "tag_struct") if at(tag, "otype") == "place"),
        text_at(data, "geo", "detail", "title"),
        *(text_at(link, "url_title") for link in links if at(link, "object_type") == "place"),
        *(text_at(note, "place", "title") for note in annotations),
        ", ".join(map(str, coordinates)) if any(coordinates) else "",
    ]
    return next(filter(None, names), "")


def region_of(label: str) -> str:
    return _REGION_LABEL.sub("", label)


def read_user(user: object, detail: object = None) -> Friend:
    """A user object, with the reply of `profile/detail` if there is one. The user's own account is read so too."""
    profile = Profile(
        gender=gender_of(text_at(user, "gender") or text_at(detail, "gender")),
        location=location_of(text_at(user, "location") or text_at(detail, "location")),
        education=text_at(detail, "education", "school"),
        occupation=text_at(detail, "company") or text_at(detail, "career", "company"),
        bio=text_at(user, "description") or text_at(detail, "description"),
        birthday=birthday_of(text_at(detail, "birthday")),
    )
    followers = count_of(at(user, "followers_count"))
    return Friend(first_text(user, "idstr", "id"), text_at(user, "screen_name"), profile, followers=followers)


def gender_of(gender: str) -> str:
    return _GENDERS.get(gender.lower(), "")


def location_of(location: str) -> str:
    return "" if location in ("其他", "其它") else location


def birthday_of(birthday: str) -> str:
    """Without the star sign, unless that is all. Weibo shows a hidden birthday as the year 1."""
    date = re.sub(r"\s*..座$", "", birthday)
    return "" if date.startswith(("0001-00", "0000-00")) else date or birthday


def _text(data: object) -> PostText:
    if long_text := text_at(data, "longText", "longTextContent"):
        return PostText(long_text)
    html = text_at(data, "text")
    if plain := text_at(data, "text_raw"):  # It is cut with no mark.
        return PostText(plain, cut=bool(at(data, "isLongText")) or 'class="expand"' in html)
    return read_html(html)
