"""What a stranger can piece together, and the fewest things to hide so that they no longer can."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from sansi.audit.clues import ITEM_KINDS, Clue
from sansi.audit.exposed import Exposed, Source, State, distinct
from sansi.check.friends import same_value
from sansi.check.harms import HARMS
from sansi.text.normalise import fold

_HARMS = {harm.name: harm for harm in HARMS}
_ITEMS = {kind: item for item, kind in ITEM_KINDS.items()}
_VALUES_SHOWN = 3

# A way to learn a fact takes one clue from each of its sides.
Way = tuple[list[Clue], ...]


@dataclass(frozen=True)
class Topic:
    name: str
    most: int  # Its grade is that of its gravest clue, up to this.
    whole: str  # The kinds that tell it by themselves.
    harm: str = ""  # The harm whose pairs of kinds tell it together,
    pieces: str = ""  # as far as they are among `whole` and these.

    def ways(self, clues: Sequence[Clue]) -> list[Way]:
        whole, kinds = self.whole.split(), f"{self.whole} {self.pieces}".split()
        own = [clue for clue in clues if clue.mark.kind in kinds]
        ways: list[Way] = [([clue for clue in own if clue.whole and clue.mark.kind in whole],)]
        pairs = {frozenset(pair): pair for pair in _HARMS[self.harm].pairs} if self.harm else {}
        for one, other in pairs.values():
            if set(one.names).isdisjoint(other.names):
                ways.append(tuple([clue for clue in own if side.matches(clue.mark)] for side in (one, other)))
        return [way for way in ways if all(way)]


TOPICS = (
    Topic("home", 7, "home address", "home_located", "home_detail"),
    Topic("contact", 8, "name contact plate document"),
    Topic("child_school", 6, "child_school"),
    Topic("health", 6, "diagnosis pregnancy self_harm treatment"),
    Topic("employer", 5, "employer"),
    Topic("school", 5, "school"),
    Topic("birth_date", 5, "birth_date", "birth_date_in_pieces", "birthday age"),
    Topic("routine", 5, "routine haunt", "routine_place", "home address employer school"),
    Topic("family", 4, "child child_detail relative partner conflict bereavement"),
    Topic("city", 3, "city"),
)


def facts_of(clues: Sequence[Clue]) -> list[Exposed]:
    # A post's city may be one that was only visited, so it counts where the profile or the friends agree.
    lived_in = {_value(clue) for clue in clues if clue.source.evidence.item == "location"}
    clues = [clue for clue in clues if clue.mark.kind != "city" or _value(clue) in lived_in]
    in_sight = [clue for clue in clues if any(source.readable for source in clue.carriers)]
    facts = []
    for topic in TOPICS:
        if ways := topic.ways(in_sight):
            facts.append(_fact(topic, "open", ways))
        elif ways := topic.ways(clues):
            facts.append(_fact(topic, "hidden", ways))
    return facts


def _fact(topic: Topic, state: State, ways: list[Way]) -> Exposed:
    ranked = [[_by_support(side) for side in way] for way in ways]
    ranked.sort(key=lambda sides: -_confidence(sides))
    surest = ranked[0]
    values = surest[0][:_VALUES_SHOWN] if len(surest) == 1 else [side[0] for side in surest]
    grades = [max(clue.mark.grade for clue in way[0]) if len(way) == 1 else _HARMS[topic.harm].least for way in ways]
    clues = [clue for sides in ranked for side in sides for agreeing in side for clue in agreeing]
    to_hide = _fewest_to_hide(ways)
    return Exposed(
        "fact",
        topic.name,
        state,
        min(max(grades), topic.most),
        distinct([*to_hide, *(source for clue in clues for source in (clue.source, *clue.via))]),
        to_hide,
        tuple(agreeing[0].mark.text for agreeing in values),
        round(_confidence(ranked[0]), 3),
    )


def _fewest_to_hide(ways: list[Way]) -> tuple[Source, ...]:
    """Each way must lose all of one side. Asking a friend is the last resort."""

    def carriers(side: list[Clue]) -> tuple[Source, ...]:
        return distinct(source for clue in side for source in clue.carriers if source.readable)

    def cost(sources: tuple[Source, ...]) -> tuple[int, int]:
        return sum(source.evidence.channel == "friends" for source in sources), len(sources)

    choices = product(*([carriers(side) for side in way] for way in ways))
    return min((distinct(source for side in choice for source in side) for choice in choices), key=cost)


def _confidence(sides: list[list[list[Clue]]]) -> float:
    return math.prod(_support(side[0]) for side in sides)


def _by_support(clues: list[Clue]) -> list[list[Clue]]:
    """Those that agree on a value together, the surest first."""
    agreeing = defaultdict(list)
    for clue in sorted(clues, key=lambda clue: -clue.mark.confidence):
        agreeing[_value(clue)].append(clue)
    return sorted(agreeing.values(), key=lambda same: -_support(same))


def _support(agreeing: list[Clue]) -> float:
    """The chance that not all are wrong. Clues that name different things do not add up."""
    return 1 - math.prod(1 - clue.mark.confidence for clue in agreeing)


def _value(clue: Clue) -> str:
    mark = clue.mark
    return same_value(_ITEMS[mark.kind], mark.text) if mark.kind in _ITEMS else fold(mark.text).lower()
