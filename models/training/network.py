"""The MF-CNN's text side in PyTorch: a BERT encoder, the convolutions and the heads."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from sansi.check.kinds import CATEGORIES, KINDS

WIDTH = 768
HEADS = 12
LAYERS = 12
FROZEN_LAYERS = 6
VOCABULARY = 11_210
FILTERS = 128
FILTER_WIDTHS = (3, 4, 5)
FEATURES = FILTERS * len(FILTER_WIDTHS)
NORM_EPSILON = 1e-12

# From the names of a Transformers BertModel to ours.
_RENAMED = {
    "encoder.embeddings.word_embeddings": "words",
    "encoder.embeddings.position_embeddings": "positions",
    "encoder.embeddings.LayerNorm": "norm",
    "encoder.encoder.layer": "layers",
    "attention.output.dense": "mix",
    "attention.output.LayerNorm": "mix_norm",
    "intermediate.dense": "up",
    "output.dense": "down",
    "output.LayerNorm": "down_norm",
}


class Outputs(NamedTuple):
    grades: Tensor
    tags: Tensor
    kinds: Tensor
    others: Tensor


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.mix_norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.up = nn.Linear(WIDTH, 4 * WIDTH)
        self.down = nn.Linear(4 * WIDTH, WIDTH)
        self.down_norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.dropout = nn.Dropout(0.1)

    def forward(self, states: Tensor, present: Tensor) -> Tensor:
        query, key, value = self.qkv(states).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(query, key, value, present[:, None, None, :])
        states = self.mix_norm(states + self.dropout(self.mix(attended.transpose(1, 2).flatten(2))))
        return self.down_norm(states + self.dropout(self.down(functional.gelu(self.up(states)))))


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.words = nn.Embedding(VOCABULARY, WIDTH)
        self.positions = nn.Embedding(512, WIDTH)
        self.norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        # The convolutions as one product, a block of filters for each tap: that has 8-bit kernels on every device.
        self.taps = nn.Linear(WIDTH, FILTERS * sum(FILTER_WIDTHS), bias=False)
        self.filter_bias = nn.Parameter(torch.zeros(FEATURES))
        self.grade = nn.Linear(FEATURES + WIDTH, 7)
        self.tag = nn.Linear(FEATURES, 1 + 2 * len(CATEGORIES))
        self.kind = nn.Linear(FEATURES + WIDTH, 1 + len(KINDS))
        self.other = nn.Linear(FEATURES + WIDTH, 1)

    def forward(self, ids: Tensor) -> Outputs:
        return self.upper(self.lower(ids), ids > 0)

    def lower(self, ids: Tensor) -> Tensor:
        """The part that training leaves as it is."""
        states: Tensor = self.norm(self.words(ids) + self.positions.weight[: ids.shape[1]])
        for layer in self.layers[:FROZEN_LAYERS]:
            states = layer(states, ids > 0)
        return states

    def upper(self, states: Tensor, present: Tensor) -> Outputs:
        for layer in self.layers[FROZEN_LAYERS:]:
            states = layer(states, present)
        states = states * present[..., None]
        features = self._convolve(states) * present[..., None]
        pooled = torch.cat([features.amax(1), states.sum(1) / present.sum(1, keepdim=True)], 1)
        tokens = torch.cat([features, states], 2)
        return Outputs(self.grade(pooled), self.tag(features), self.kind(tokens), self.other(tokens)[..., 0])

    def _convolve(self, states: Tensor) -> Tensor:
        length = states.shape[1]
        taps = functional.pad(self.taps(states), (0, 0, 2, 2)).split(FILTERS, 2)
        sums = [
            torch.stack([taps[tap][:, 2 + shift : 2 + shift + length] for tap, shift in group]).float().sum(0)
            for group in tap_shifts()
        ]
        return torch.relu(torch.cat(sums, 2) + self.filter_bias)


def tap_shifts() -> list[list[tuple[int, int]]]:
    """For each filter width, its taps' numbers and how far from the token each looks."""
    numbers = iter(range(sum(FILTER_WIDTHS)))
    return [[(next(numbers), tap - (width - 1) // 2) for tap in range(width)] for width in FILTER_WIDTHS]


def load_start(path: Path) -> Network:
    """From the `weights.npz` of a single-post model without kinds. Each kind starts as a part of its category."""
    with np.load(path) as stored:
        given = {
            _our_name(name): torch.tensor(stored[name] * stored.get(f"{name}.scale", np.float32(1)))
            for name in stored.files
            if not name.endswith(".scale")
        }
    given["positions.weight"] += given["encoder.embeddings.token_type_embeddings.weight"][0]
    for layer in range(LAYERS):
        for part in "weight", "bias":
            names = (f"layers.{layer}.attention.self.{role}.{part}" for role in ("query", "key", "value"))
            given[f"layers.{layer}.qkv.{part}"] = torch.cat([given[name] for name in names])
    convolutions = range(len(FILTER_WIDTHS))
    given["taps.weight"] = torch.cat([given[f"convs.{n}.weight"].permute(2, 0, 1).flatten(0, 1) for n in convolutions])
    given["filter_bias"] = torch.cat([given[f"convs.{n}.bias"] for n in convolutions])
    tags = [0] + [1 + 2 * CATEGORIES.index(kind.category) for kind in KINDS.values()]
    given["kind.weight"] = functional.pad(given["tag.weight"][tags], (0, WIDTH))
    given["kind.bias"] = given["tag.bias"][tags] - torch.tensor([float(tags.count(tag)) for tag in tags]).log()
    given["other.weight"], given["other.bias"] = torch.zeros(1, FEATURES + WIDTH), torch.tensor([-2.0])
    network = Network()
    network.load_state_dict({name: given[name] for name in network.state_dict()})
    return network


def _our_name(name: str) -> str:
    for theirs, ours in _RENAMED.items():
        name = name.replace(theirs, ours)
    return name
