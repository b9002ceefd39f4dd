"""Profiles as they are stored."""

import json
from dataclasses import replace
from typing import Any

from sansi.account import Profile, as_json


def items_of(profile: Profile) -> dict[str, Any]:
    """The items that say something, as JSON values."""
    return {name: value for name, value in as_json(profile).items() if value}


def profile_of(items: dict[str, Any]) -> Profile:
    return replace(Profile(**items), tags=tuple(items.get("tags", ())))


def dump(profile: Profile) -> str:
    return json.dumps(items_of(profile))


def load(saved: str) -> Profile:
    return profile_of(json.loads(saved))


def overlaid(under: Profile, over: Profile) -> Profile:
    return profile_of(items_of(under) | items_of(over))
