"""Examples as tensors, seen through the shipped normaliser."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import torch
from tokenizers import Tokenizer
from torch import Tensor

from models.training.examples import Example, Mark
from sansi.check.kinds import CATEGORIES, KIND_INDEX, KINDS
from sansi.check.view import view_of

IGNORED = -100

_BATCH_TOKENS = 2400
_LONGEST = 256


class Tokenized(NamedTuple):
    example: Example
    ids: list[int]
    marks: list[Mark | None]  # For each token.


class Batch(NamedTuple):
    ids: Tensor
    grades: Tensor
    trust: Tensor
    tags: Tensor
    kinds: Tensor  # For each token, the classes that would be right.
    others: Tensor
    all_marked: Tensor


def tokenize(example: Example, tokenizer: Tokenizer) -> Tokenized:
    shown = view_of(example.text).shown
    encoding = tokenizer.encode(shown.text)
    marks = sorted(example.marks, key=lambda mark: (mark.piece, mark.end - mark.start))
    by_token = [
        next((mark for mark in marks if mark.start <= shown.starts[start] < mark.end), None) if start < end else None
        for start, end in encoding.offsets
    ]
    return Tokenized(example, encoding.ids, by_token)


def grouped(examples: Sequence[Example], tokenizer: Tokenizer, seed: int) -> list[list[Tokenized]]:
    """Groups of like length, in random order."""
    chance = random.Random(seed)
    rows = [row for example in examples if len((row := tokenize(example, tokenizer)).ids) <= _LONGEST]
    chance.shuffle(rows)
    groups: list[list[Tokenized]] = [[]]
    for row in sorted(rows, key=lambda row: len(row.ids)):
        if (len(groups[-1]) + 1) * len(row.ids) > _BATCH_TOKENS:
            groups.append([])
        groups[-1].append(row)
    chance.shuffle(groups)
    return groups


def batch_of(rows: Sequence[Tokenized]) -> Batch:
    shape = len(rows), max(len(row.ids) for row in rows)
    ids = torch.zeros(shape, dtype=torch.long)
    tags, others = torch.full(shape, IGNORED), torch.full(shape, IGNORED)
    kinds = torch.zeros(*shape, 1 + len(KINDS), dtype=torch.bool)
    kinds[..., 0] = True
    for number, row in enumerate(rows):
        ids[number, : len(row.ids)] = torch.tensor(row.ids)
        tags[number, : len(row.ids)] = 0
        for token, mark in enumerate(row.marks):
            if mark:
                tags[number, token] = 0 if mark.piece else 1 + 2 * CATEGORIES.index(mark.category) + mark.other
                others[number, token] = int(mark.other)
                kinds[number, token, 0] = False
                kinds[number, token, [1 + KIND_INDEX[kind] for kind in mark.kinds]] = True
    examples = [row.example for row in rows]
    return Batch(
        ids,
        torch.tensor([example.grade for example in examples]),
        torch.tensor([example.trust for example in examples]),
        tags,
        kinds,
        others,
        torch.tensor([example.all_marked or example.grade == 1 for example in examples]),
    )
