"""What the encoder reads in one pass."""

import random
import re
from dataclasses import replace

from models.training.corpus import Corpus, written_by_subject, written_with_kinds
from models.training.examples import Example
from models.training.scenarios import training_scenarios

# Of the real posts of each grade, the share that a pass takes. Easy, harmless ones teach least for their time.
_NEW_KEPT = {1: 0.2, 2: 0.45}
_KNOWN_KEPT = {1: 0.07, 2: 0.14, 3: 0.1, 4: 0.1}
_CITY_OF_TAG = re.compile(r"(?<= )[一-鿿]{2,4}(?=·)")


def one_pass(corpus: Corpus, seed: int) -> list[Example]:
    chance = random.Random(seed)
    real = [
        replace(example, trust=0.35)
        for example in corpus.newly_labelled(held=False)
        if chance.random() < _NEW_KEPT.get(example.grade, 1)
    ]
    real += [
        example
        for example in corpus.train
        if chance.random() < (0.8 if example.all_marked else _KNOWN_KEPT.get(example.grade, 1))
    ]
    # A scenario's draft is written to be mild alone, and is graded so: taken at its word, it would teach overlooking.
    written = [
        replace(text, trust=0.1) for scenario in training_scenarios() if not scenario.held for text in scenario.texts
    ]
    written += written_with_kinds()
    written += [example for example in written_by_subject() if chance.random() < 0.5]
    harmless = [
        example
        for example in corpus.train or written
        if example.grade <= 2 and len(example.text) < 70 and "//@" not in example.text
    ]
    examples = [_run_together(example, harmless, chance) if chance.random() < 0.15 else example for example in written]
    return examples + [_without_city(example) if chance.random() < 0.25 else example for example in real]


def _run_together(example: Example, harmless: list[Example], chance: random.Random) -> Example:
    """Or a leak inside a long post gets lost."""
    for neighbour in chance.sample(harmless, chance.choice([1, 1, 2])):
        first, second = chance.sample([example, neighbour], 2)
        example = first.joined(second, chance.choice([" ", "。", "，", "\n"]))
    return example


def _without_city(example: Example) -> Example:
    """A place tag that is given apart often has no city. Zero-width spaces keep the offsets, and are not read."""
    return replace(example, text=_CITY_OF_TAG.sub(lambda city: "\u200b" * len(city[0]), example.text))
