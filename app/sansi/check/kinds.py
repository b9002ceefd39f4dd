"""The categories and kinds of private facts. Their order is that of the model's outputs."""

from typing import Literal, NamedTuple, get_args

Category = Literal[
    "location", "medical", "drug_alcohol", "emotion", "attack", "stereotype", "family", "personal", "identifier"
]
About = Literal["self", "other"]
CATEGORIES: tuple[Category, ...] = get_args(Category)


class Kind(NamedTuple):
    category: Category  # The usual one: a finding may have another.
    grade: int  # What such a fact usually gets alone.


_GRADES: dict[Category, dict[str, int]] = {
    "location": {
        **{"city": 3, "home": 6, "home_detail": 3, "moved": 3, "venue": 4, "now": 3},
        **{"trip": 4, "journey": 6, "routine": 4, "haunt": 4, "alone": 3},
    },
    "medical": {"ailment": 3, "diagnosis": 5, "treatment": 4, "pregnancy": 5, "self_harm": 6},
    "drug_alcohol": {"drink": 3, "drugs": 6},
    "emotion": {"distress": 3},
    "attack": {"insult": 3, "complaint": 4},
    "stereotype": {"stereotype": 4},
    "family": {
        **{"relative": 3, "partner": 3, "conflict": 5, "bereavement": 5},
        **{"child": 3, "child_school": 6, "child_detail": 4},
    },
    "personal": {
        **{"school": 5, "employer": 5, "job": 4, "unit": 3, "life": 3, "money": 5},
        **{"valuables": 4, "secret": 5, "intimate": 6, "age": 3, "birthday": 3, "looks": 3},
    },
    "identifier": {
        **{"name": 5, "name_part": 3, "birth_date": 5, "number_part": 3},
        **{"contact": 7, "address": 7, "plate": 7, "document": 8},
    },
}

KINDS = {name: Kind(category, grade) for category, grades in _GRADES.items() for name, grade in grades.items()}
KIND_NAMES = tuple(KINDS)
KIND_INDEX = {name: index for index, name in enumerate(KINDS)}
