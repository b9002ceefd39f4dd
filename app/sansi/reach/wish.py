"""Whom a post is to be kept from. It needs no heavy library, so the compose page can ask for it at once."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from sansi.errors import InputError

DEFAULT_TOLERANCE = 0.05


class Person(NamedTuple):
    """Known by id where there is one, since people change their names."""

    id: str
    name: str


@dataclass(frozen=True)
class Wish:
    keep_from: frozenset[Person] = frozenset()
    tolerance: float = DEFAULT_TOLERANCE
    around: frozenset[Person] = frozenset()  # And from whoever is in these people's communities by then.

    def __post_init__(self) -> None:
        if not 0 <= self.tolerance < 1:
            raise InputError("reach.bad_tolerance")

    @classmethod
    def strictest(cls, wishes: Iterable[Self]) -> Self:
        wishes = list(wishes)
        return cls(
            frozenset(person for wish in wishes for person in wish.keep_from),
            min((wish.tolerance for wish in wishes), default=DEFAULT_TOLERANCE),
            frozenset(person for wish in wishes for person in wish.around),
        )

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        keep_from, around = (frozenset(map(Person._make, saved[key])) for key in ("keep_from", "around"))
        return cls(keep_from, saved["tolerance"], around)

    def to_json(self) -> dict[str, Any]:
        return {"keep_from": sorted(self.keep_from), "tolerance": self.tolerance, "around": sorted(self.around)}
