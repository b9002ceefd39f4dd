"""What the mutual follows' profiles say about an item that the user has not published."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from sansi.bundled import words
from sansi.check.history import Identity
from sansi.check.verdict import Evidence
from sansi.text.normalise import fold

MIN_COUNT = 3
DEFAULT_CONFIDENCE = 0.3

_UNSAID = {"", "其他", "其它", "海外", "保密", "无", "暂无", "未知", "不限", "中国"}
_AREA_END = re.compile(r"(?:壮族|回族|维吾尔)?自治[区州]$|特别行政区$|(?<=..)(?:省|市|地区)$")
_SCHOOL = re.compile(r".{2,}?(?:大学|学院|中学|小学|学校)")
_FIRM_END = re.compile(r"[(（].*?[)）]|(?:股份|控股|集团|有限|责任|公司).*")


@dataclass(frozen=True, slots=True)
class Inference:
    item: str  # location, education or occupation
    value: str
    confidence: float
    count: int
    friends: tuple[int, ...] = ()  # Who shares it, by position among the account's friends.

    @property
    def evidence(self) -> Evidence:
        return Evidence("friends", self.value, item=self.item, count=self.count, confidence=self.confidence)


def infer(identity: Identity, min_confidence: float = DEFAULT_CONFIDENCE) -> list[Inference]:
    """For each unpublished item the commonest value among the m friends, with its count over m as confidence."""
    inferred = []
    for item in _SPELLINGS:
        if same_value(item, getattr(identity.profile, item)):
            continue
        holders = defaultdict(list)
        for position, friend in enumerate(identity.friends):
            if key := same_value(item, getattr(friend, item)):
                holders[key].append(position)
        commonest = max(holders.values(), key=len, default=[])
        if len(commonest) >= MIN_COUNT and (confidence := len(commonest) / len(identity.friends)) >= min_confidence:
            spellings = Counter(getattr(identity.friends[position], item).strip() for position in commonest)
            value = spellings.most_common(1)[0][0]
            value = value.split()[0] if item == "occupation" else value  # The post that follows is the friend's own.
            inferred.append(Inference(item, value, confidence, len(commonest), tuple(commonest)))
    return inferred


def same_value(item: str, value: str) -> str:
    """A key that the spellings of one city, school or employer share. Empty if the value says nothing."""
    value = fold(value).lower().strip()
    return "" if value in _UNSAID else _SPELLINGS[item](value)


def _city(location: str) -> str:
    location = location.removeprefix("中国").strip()
    province = next((name for name in words("provinces") if location.startswith(name)), "")
    if province in ("北京", "上海", "天津", "重庆", "香港", "澳门"):
        return province
    rest = re.sub(r"^(?:省|市|(?:壮族|回族|维吾尔)?自治区)", "", location.removeprefix(province))
    parts = [part for part in re.split(r"[\s,，·/\-]+|(?<=..市)", rest) if part not in _UNSAID]
    return _AREA_END.sub("", parts[0]) if parts else province


def _school(education: str) -> str:
    first = education.split()[0]
    name = match[0] if (match := _SCHOOL.match(first)) else first
    return re.sub("(?<=..)(?:大学|学院|大)$", "", _short_names().get(name, name))


def _employer(occupation: str) -> str:
    first = occupation.split()[0]
    return _FIRM_END.sub("", first) or first


@cache
def _short_names() -> dict[str, str]:
    return dict(entry.split("=") for entry in words("school_short_names"))


_SPELLINGS: dict[str, Callable[[str], str]] = {"location": _city, "education": _school, "occupation": _employer}
