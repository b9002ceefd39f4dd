"""Whether two records are the same post, though different tools wrote its id, time and text differently."""

import re
import zlib
from datetime import datetime, time, timedelta

from sansi.account import BEIJING, Post
from sansi.store.record import Record
from sansi.text.markup import EMOTICON, LINK, PICTURE

DAY = 86_400
KEPT_DIGITS = 15  # Of a number, by a spreadsheet.
# Tools round to the minute, and work out "5分钟前" or the time of sending from the computer's own clock.
_CLOCK_ERROR = timedelta(minutes=5)
_ONE_ID_SINCE = datetime(2012, 1, 1, tzinfo=BEIJING)  # An earlier post has two ids, and a tool may know either.
_ZONE = BEIJING.utcoffset(None)
_TELLING = 5  # Letters with which two posts of one minute are unlikely to begin by chance.
_NOT_WORDS = re.compile(rf"{PICTURE.pattern}|{EMOTICON.pattern}|{LINK.pattern}|\W")


def words_of(text: str) -> str:
    """What every tool keeps of a text: no emoticons, links, spaces or punctuation."""
    return _NOT_WORDS.sub("", text)


def fingerprint(post: Post, day: int | None = None) -> int:
    """The day and the words, in one number. The day leads, so that a timeline fills its index in order."""
    return (_day(post.time) if day is None else day) << 32 | zlib.crc32(words_of(post.text).encode())


def days_near(post: Post) -> set[int]:
    """The Beijing days, counted from 1970, under which the same post may be stored."""
    if not post.time or _day_only(post.time):
        return {_day(post.time)}
    return {_day(post.time, -_CLOCK_ERROR), _day(post.time, _CLOCK_ERROR)}


def start_of(day: int) -> float:
    return day * DAY - _ZONE.total_seconds()


def minute_of(post: Post) -> float | None:
    """When its minute began, if its time says that much."""
    return post.time.timestamp() // 60 * 60 if post.time and not _day_only(post.time) else None


def has_weibo_id(record: Record) -> bool:
    """Other ids are made up by whoever wrote the file, and another file may use them for other posts."""
    return len(record.post.id) > 9 and record.post.id.isdigit() and not record.rounded_id


def may_have_another_id(post: Post) -> bool:
    return not post.id or bool(post.time and post.time < _ONE_ID_SINCE and len(post.id) > 9)


def same_words(one: Record, other: Record) -> bool:
    """Also if one is the other cut short."""
    if one.post.text == other.post.text:
        return True
    first, second = words_of(one.post.text), words_of(other.post.text)
    # The cut may have gone through an emoticon or a link.
    return first == second or (one.cut and _opens(first, second)) or (other.cut and _opens(second, first))


def best_match(new: Record, candidates: list[Record], claimed: dict[int, Record]) -> Record | None:
    """The stored post that `new` is. `claimed` holds, by key, the rows of the same file that matched before."""
    matches = [old for old in candidates if _same_post(old, new, _is_rival(claimed.get(old.key), new))]
    return min(
        matches,
        key=lambda old: (not same_words(old, new), not _share_id(old, new), _apart(old, new), old.key in claimed),
        default=None,
    )


def more_exact(one: datetime | None, other: datetime | None) -> datetime | None:
    """The first, unless the other says more."""
    return max(one, other, key=lambda moment: 0 if not moment else 1 if _day_only(moment) else 2 + bool(moment.second))


def _is_rival(earlier: Record | None, new: Record) -> bool:
    """Rows of one file with the same sort of id were written alike, so any difference makes them two posts."""
    if not earlier or (bool(earlier.post.id), earlier.rounded_id) != (bool(new.post.id), new.rounded_id):
        return False
    return earlier.post.time != new.post.time or not same_words(earlier, new)


def _same_post(old: Record, new: Record, taken: bool) -> bool:
    if _share_id(old, new):
        if _sure_id(old) and _sure_id(new):
            return True
        return same_words(old, new) or (not taken and _same_time(old.post.time, new.post.time))
    if taken:
        return False
    if bool(old.post.id) != bool(new.post.id) and _same_start_and_minute(old.post, new.post):
        return True
    originals = words_of(old.post.original)[:10], words_of(new.post.original)[:10]
    return (
        _ids_may_agree(old, new)
        and _same_time(old.post.time, new.post.time)
        and same_words(old, new)
        and (not all(originals) or originals[0] == originals[1])
    )


def _same_start_and_minute(one: Post, other: Post) -> bool:
    """Some tools append the title of a link, or the place, to the text."""
    if not (minute := minute_of(one)) or minute != minute_of(other):
        return False
    shorter, longer = sorted((words_of(one.text), words_of(other.text)), key=len)
    return len(shorter) >= _TELLING and longer.startswith(shorter)


def _share_id(old: Record, new: Record) -> bool:
    return bool(new.post.id and old.post.id) and (new.post.id in (old.post.id, old.mid) or new.mid == old.post.id)


def _sure_id(record: Record) -> bool:
    return record.synced or has_weibo_id(record)


def _ids_may_agree(old: Record, new: Record) -> bool:
    first, second = old.post.id, new.post.id
    if not first or not second:
        return True
    if len(first) != len(second):
        return may_have_another_id(new.post) and not (old.synced and new.synced)
    return (old.rounded_id or new.rounded_id) and first[:KEPT_DIGITS] == second[:KEPT_DIGITS]


def _same_time(one: datetime | None, other: datetime | None) -> bool:
    if not one or not other:
        return one == other
    if _day_only(one) or _day_only(other):
        return one.astimezone(BEIJING).date() == other.astimezone(BEIJING).date()
    return abs(one - other) <= _CLOCK_ERROR


def _apart(old: Record, new: Record) -> timedelta:
    return abs(old.post.time - new.post.time) if old.post.time and new.post.time else timedelta()


def _day(moment: datetime | None, shift: timedelta = timedelta()) -> int:
    return int((moment.timestamp() + (_ZONE + shift).total_seconds()) // DAY) if moment else 0


def _day_only(moment: datetime) -> bool:
    return moment.astimezone(BEIJING).time() == time()


def _opens(start: str, whole: str) -> bool:
    return whole.startswith(start[: max(len(start) - 12, len(start) // 2)])
