"""Writes the network as the `encode` graph, and reads it back to train on."""

import re
from collections.abc import Mapping
from pathlib import Path

import onnx
import torch
from onnx import TensorProto, helper, numpy_helper

from models.training.graph import MICROSOFT, Builder
from models.training.network import FILTERS, HEADS, LAYERS, NORM_EPSILON, WIDTH, Network, tap_shifts
from models.training.products import Product, integer_product, portable_product
from models.training.smoothing import smoothed_weights
from sansi.check import model_files

_LAYERS_A_FILE = 3  # Files stay small, and those of frozen layers stay as they are from one version to the next.
_TO_THE_END = 1 << 30


def export_encoder(network: Network, folder: Path) -> None:
    weights = smoothed_weights(network)
    _export(weights, folder / model_files.ENCODE.name, portable_product)
    _export(weights, folder / model_files.ENCODE_CPU.name, integer_product)


def _export(weights: Mapping[str, torch.Tensor], path: Path, product: Product) -> None:
    """`ids` (texts by tokens, 0 for padding) in; `vector`, `logits`, and each token's `tags`, `kinds`, `others` out."""
    graph = Builder(weights)
    present = graph.node("Min", graph.node("Cast", "ids", to=TensorProto.FLOAT), graph.number(1))
    hidden = graph.node("Mul", graph.node("Sub", present, graph.number(1)), graph.number(1e4))
    attention_bias = graph.node("Unsqueeze", hidden, graph.integers(1, 2))
    states = _embed(graph)
    for layer in range(LAYERS):
        states = _layer(graph, product, states, attention_bias, f"layers.{layer}")
    _heads(graph, product, states, graph.node("Unsqueeze", present, graph.integers(2)))
    ids = helper.make_tensor_value_info("ids", TensorProto.INT32, ["texts", "tokens"])
    files = {name: _file_of(name) for name, value in graph.constants.items() if value.nbytes > 1024}
    graph.save(path, [ids], ["vector", "logits", "tags", "kinds", "others"], files)


def load_exported(path: Path) -> Network:
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in onnx.load(path).graph.initializer}
    network = Network()
    weights = {}
    for name in network.state_dict():
        module = name.removesuffix(".weight")
        if (codes := stored.get(f"{module}.codes")) is not None:
            weights[name] = (codes if module == "words" else codes.T) * stored[f"{module}.scales"][:, None]
            weights[name] *= stored.get(f"{module}.smoothing", 1)
        else:
            weights[name] = stored[name] if name in stored else stored[f"{module}.transposed"].T
    network.load_state_dict({name: torch.tensor(weight) for name, weight in weights.items()})
    return network


def _file_of(constant: str) -> str:
    if layer := re.match(r"layers\.(\d+)", constant):
        return f"encode.{1 + int(layer[1]) // _LAYERS_A_FILE}.weights"
    is_embedding = constant.startswith(("words", "positions", "norm"))
    return f"encode.{0 if is_embedding else LAYERS // _LAYERS_A_FILE}.weights"


def _embed(graph: Builder) -> str:
    codes, scales = graph.codes("words", transposed=False)
    rows = graph.node("Cast", graph.node("Gather", codes, "ids"), to=TensorProto.FLOAT)
    words = graph.node("Mul", rows, graph.node("Unsqueeze", graph.node("Gather", scales, "ids"), graph.integers(2)))
    length = graph.node("Shape", "ids", start=1)
    positions = graph.node("Slice", graph.parameter("positions.weight"), graph.integers(0), length)
    return _norm(graph, graph.node("Add", words, positions), "norm")


def _norm(graph: Builder, value: str, name: str) -> str:
    weights = graph.parameter(f"{name}.weight"), graph.parameter(f"{name}.bias")
    return graph.node("LayerNormalization", value, *weights, epsilon=NORM_EPSILON)


def _layer(graph: Builder, product: Product, states: str, attention_bias: str, name: str) -> str:
    packed = product(graph, states, f"{name}.qkv")
    by_head = graph.node("Reshape", packed, graph.integers(0, 0, 3 * HEADS, WIDTH // HEADS))
    by_head = graph.node("Transpose", by_head, perm=[0, 2, 1, 3])
    query, key, value = (graph.slice(by_head, [1], [part * HEADS], [(part + 1) * HEADS]) for part in range(3))
    scores = graph.node("MatMul", query, graph.node("Transpose", key, perm=[0, 1, 3, 2]))
    scores = graph.node("Add", graph.node("Mul", scores, graph.number((WIDTH // HEADS) ** -0.5)), attention_bias)
    attended = graph.node("Transpose", graph.node("MatMul", graph.node("Softmax", scores), value), perm=[0, 2, 1, 3])
    mixed = product(graph, graph.node("Reshape", attended, graph.integers(0, 0, WIDTH)), f"{name}.mix")
    states = _norm(graph, graph.node("Add", states, mixed), f"{name}.mix_norm")
    raised = graph.node("Gelu", product(graph, states, f"{name}.up"), domain=MICROSOFT)
    return _norm(graph, graph.node("Add", states, product(graph, raised, f"{name}.down")), f"{name}.down_norm")


def _heads(graph: Builder, product: Product, states: str, present: str) -> None:
    states = graph.node("Mul", states, present)
    taps = graph.node("Pad", product(graph, states, "taps"), graph.integers(0, 2, 0, 0, 2, 0))
    sums = []
    for group in tap_shifts():
        total = ""
        for tap, shift in group:
            part = graph.slice(
                taps, [1, 2], [2 + shift, tap * FILTERS], [shift - 2 or _TO_THE_END, (tap + 1) * FILTERS]
            )
            total = graph.node("Add", total, part) if total else part
        sums.append(total)
    biased = graph.node("Add", graph.node("Concat", *sums, axis=2), graph.parameter("filter_bias"))
    features = graph.node("Mul", graph.node("Relu", biased), present)
    over_tokens = graph.integers(1)
    vector = graph.node("ReduceMax", features, over_tokens, keepdims=0, output="vector")
    mean = graph.node("Div", *(graph.node("ReduceSum", value, over_tokens, keepdims=0) for value in (states, present)))
    graph.linear(graph.node("Concat", vector, mean, axis=1), "grade", output="logits")
    graph.node("Softmax", graph.linear(features, "tag"), output="tags")
    tokens = graph.node("Concat", features, states, axis=2)
    graph.node("Softmax", graph.linear(tokens, "kind"), output="kinds")
    graph.node("Sigmoid", graph.linear(tokens, "other"), output="others")
