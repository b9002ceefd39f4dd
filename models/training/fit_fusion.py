"""Trains the fusion on pairs of a draft and an item."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from models.training.cases import Case
from models.training.fusion_network import FusionNetwork
from sansi.check.exposures import propose
from sansi.check.fusion import item_features, text_features
from sansi.check.harms import HARMS
from sansi.check.item import Item
from sansi.check.reading import VECTOR_SIZE, Floats

_WIDTH = 192
_EPOCHS = 14
_BATCH = 512
_PLAIN_NEGATIVES = 0.12  # The share kept of the many items that plainly have nothing to do with the draft.
_VECTOR_SCALE = 0.15  # To about the size of the other features.
_NONE, _UNNAMED = -1, -2
_HARM_INDEX = {harm.name: index for index, harm in enumerate(HARMS)}


class Pair(NamedTuple):
    case: Case
    item: Item
    harm: int
    weight: float


def pairs_of(cases: Sequence[Case]) -> list[Pair]:
    chance = random.Random(0)
    pairs = []
    for case in cases:
        for item, adds in zip(case.items, case.adds, strict=True):
            weight = 2.0 if case.held else 1.0
            if adds:
                pairs.append(Pair(case, item, _HARM_INDEX.get(case.harm, _UNNAMED), weight * (1 if case.harm else 4)))
                continue
            hard = case.written(item) or propose(case.draft, item)
            if adds is not None and (hard or chance.random() < _PLAIN_NEGATIVES):
                pairs.append(Pair(case, item, _NONE, weight * (1 if case.harm else 0.3)))
    # Revealing items beside drafts that they have nothing to do with: other scenarios' drafts, and ordinary posts.
    revealing = [pair for pair in pairs if pair.harm >= 0]
    for case in cases:
        for other in chance.sample(revealing, 2 if case.role == "scenario" else 1):
            if other.case.harm != case.harm and not propose(case.draft, other.item):
                pairs.append(Pair(case, other.item, _NONE, 0.5))
    return pairs


def fit_fusion(pairs: Sequence[Pair]) -> FusionNetwork:
    drafts = np.stack([text_features(pair.case.draft, pair.case.draft.marks) for pair in pairs])
    items = np.stack([item_features(pair.item) for pair in pairs])
    network = fit_pairs(drafts, items, pairs, _blur)
    with torch.no_grad():
        for layer in network.draft, network.item:
            layer.weight[:, :VECTOR_SIZE] *= _VECTOR_SCALE
    return network


def _blur(rows: Tensor) -> Tensor:
    """The encoder is too sure of the texts that it was trained on: take some of that away."""
    vector, rest = rows[:, :VECTOR_SIZE] * _VECTOR_SCALE, rows[:, VECTOR_SIZE:]
    return torch.cat([functional.dropout(vector, 0.4), functional.dropout(rest, 0.15)], 1)


def fit_pairs(drafts: Floats, items: Floats, pairs: Sequence[Pair], blur: Callable[[Tensor], Tensor]) -> FusionNetwork:
    torch.manual_seed(0)
    sides = torch.from_numpy(drafts), torch.from_numpy(items)
    harms, weights = torch.tensor([pair.harm for pair in pairs]), torch.tensor([pair.weight for pair in pairs])
    network = FusionNetwork(_WIDTH, drafts.shape[1], items.shape[1]).train()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=_EPOCHS * -(-len(pairs) // _BATCH))
    for _ in range(_EPOCHS):
        for rows in torch.randperm(len(pairs)).split(_BATCH):
            logits = network(*(blur(side[rows]) for side in sides))
            torch.autograd.backward((_loss(logits, harms[rows]) * weights[rows]).mean())
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
    return network.eval()


def _loss(logits: Tensor, harms: Tensor) -> Tensor:
    """Whether there is any harm counts most, and then which."""
    any_harm = functional.binary_cross_entropy_with_logits(
        logits.logsumexp(1), (harms != _NONE).float(), reduction="none"
    )
    return any_harm + 0.5 * functional.cross_entropy(logits, harms.clamp(_NONE), ignore_index=_NONE, reduction="none")
