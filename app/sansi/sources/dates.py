"""Times as Weibo, the backup tools and spreadsheets write them. With no zone they are Beijing time."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime, timedelta

from sansi.account import BEIJING

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_CLOCK = (
    r"(?P<half>[上下]午)? ?(?P<hour>\d\d?)[:时点](?P<minute>\d\d?)分?(?::?(?P<second>\d\d?)秒?(?:[.,]\d+)?)?"
    r" ?(?P<meridiem>[ap]m)? ?(?P<zone>z|utc|[+-]\d\d:?\d\d)?"
)
_THEN_CLOCK = rf"(?:,?[ t]?{_CLOCK})?"
_EITHER_ORDER = re.compile(rf"(?P<first>\d\d?)[-/.](?P<other>\d\d?)[-/.](?P<year>\d{{4}}|\d\d(?!\d)){_THEN_CLOCK}")
_FORMS = [
    re.compile(form)
    for form in (
        rf"(?P<year>\d{{4}})[-/.年] ?(?P<month>\d\d?)[-/.月] ?(?P<day>\d\d?)日?{_THEN_CLOCK}",
        rf"[a-z]{{3}} {_MONTH} (?P<day>\d\d?) {_CLOCK} (?P<year>\d{{4}})",
        rf"(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d){_THEN_CLOCK}",
        rf"(?:[a-z]{{3}}, )?(?P<day>\d\d?)[- ]{_MONTH}[- ](?P<year>\d{{4}}|\d\d(?!\d)){_THEN_CLOCK}",
        rf"{_MONTH} (?P<day>\d\d?),? (?P<year>\d{{4}}){_THEN_CLOCK}",
    )
]
_THIS_YEAR = re.compile(rf"(?P<month>\d\d?)[-月](?P<day>\d\d?)日?{_THEN_CLOCK}")
_NAMED_DAY = re.compile(rf"(?P<name>[今昨前])天{_THEN_CLOCK}")
_AGO = re.compile(r"刚刚|(\d{1,4}) ?(秒|分钟|小时|天)前")
_SECONDS = {"秒": 1, "分钟": 60, "小时": 3600, "天": 86_400}
_SPREADSHEET_DAYS = re.compile(r"[4-6]\d{4}(?:[.,]\d+)?")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=BEIJING)


class AmbiguousDate(ValueError):
    """Such as 03/04/2024, where the day may come first or second."""


def read_date(value: object, *, now: datetime | None = None, day_first: bool | None = None) -> datetime | None:
    """None if it is empty, ValueError if it is no date. `now` is when it was read: forms such as 昨天 need that."""
    if not (text := _tidy(value)):
        return None
    for form in _FORMS:
        if match := form.fullmatch(text):
            return _built(match)
    if match := _EITHER_ORDER.fullmatch(text):
        first, other = int(match["first"]), int(match["other"])
        if first > 12 or other > 12 or first == other:
            day_first = first > 12
        if day_first is None:
            raise AmbiguousDate
        return _built(match, day=first, month=other) if day_first else _built(match, day=other, month=first)
    if _SPREADSHEET_DAYS.fullmatch(text):
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
    if re.fullmatch(r"[12]\d{9}(?:\d{3})?", text):
        return datetime.fromtimestamp(int(text[:10]), BEIJING)
    if now and (time := _relative(text, now.astimezone(BEIJING))):
        return time
    raise ValueError("not a date")


def day_comes_first(values: Iterable[str]) -> bool | None:
    """What the dates of one file show about their order; None if they show nothing, or both orders."""
    matches = (match for value in values if len(value) < 40 and (match := _EITHER_ORDER.fullmatch(_tidy(value))))
    orders = {int(match["first"]) > 12 for match in matches if max(int(match["first"]), int(match["other"])) > 12}
    return orders.pop() if len(orders) == 1 else None


def _tidy(value: object) -> str:
    return "" if value is None else " ".join(unicodedata.normalize("NFKC", str(value)[:100]).lower().split())


def _relative(text: str, now: datetime) -> datetime | None:
    if match := _AGO.fullmatch(text):
        return now - timedelta(seconds=int(match[1]) * _SECONDS[match[2]] if match[1] else 0)
    if match := _NAMED_DAY.fullmatch(text):
        day = now - timedelta(days="今昨前".index(match["name"]))
        return _built(match, year=day.year, month=day.month, day=day.day)
    if match := _THIS_YEAR.fullmatch(text):
        still_to_come = (int(match["month"]), int(match["day"])) > (now.month, now.day)
        return _built(match, year=now.year - still_to_come)
    return None


def _built(match: re.Match[str], **known: int) -> datetime:
    parts = match.groupdict("") | {name: str(value) for name, value in known.items()}
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    if not 1970 < year < 3000:
        raise ValueError("not a date")
    month = _MONTHS.index(parts["month"]) + 1 if parts["month"] in _MONTHS else int(parts["month"])
    hour, minute, second = (int(parts[name] or 0) for name in ("hour", "minute", "second"))
    if half := parts["half"] or parts["meridiem"]:
        hour = hour % 12 + (12 if half in ("下午", "pm") else 0)
    zone = parts["zone"] and datetime.strptime(parts["zone"].replace("utc", "z").upper(), "%z").tzinfo
    return datetime(year, month, int(parts["day"]), hour, minute, second, tzinfo=zone or BEIJING).astimezone(BEIJING)
