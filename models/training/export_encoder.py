"""Writes the network as the `encode` graph, and reads it back to train on."""

import re
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper

from models.training.graph import MICROSOFT, Builder, quantize
from models.training.network import FILTERS, HEADS, LAYERS, NORM_EPSILON, WIDTH, Network, tap_shifts

_LAYERS_A_FILE = 3  # Files stay small, and those of frozen layers stay as they are from one version to the next.
_TO_THE_END = 1 << 30


def export_encoder(network: Network, path: Path) -> None:
    """`ids` (texts by tokens, 0 for padding) in; `vector`, `logits`, and each token's `tags`, `kinds`, `others` out."""
    graph = Builder(network)
    present = graph.node("Min", graph.node("Cast", "ids", to=TensorProto.FLOAT), graph.number(1))
    hidden = graph.node("Mul", graph.node("Sub", present, graph.number(1)), graph.number(1e4))
    attention_bias = graph.node("Unsqueeze", hidden, graph.integers(1, 2))
    states = _embed(graph)
    for layer in range(LAYERS):
        states = _layer(graph, states, attention_bias, f"layers.{layer}")
    _heads(graph, states, graph.node("Unsqueeze", present, graph.integers(2)))
    ids = helper.make_tensor_value_info("ids", TensorProto.INT32, ["texts", "tokens"])
    files = {name: _file_of(name, path.stem) for name, value in graph.constants.items() if value.nbytes > 1024}
    graph.save(path, [ids], ["vector", "logits", "tags", "kinds", "others"], files)


def load_exported(path: Path) -> Network:
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in onnx.load(path).graph.initializer}
    network = Network()
    weights = {}
    for name in network.state_dict():
        module = name.removesuffix(".weight")
        if (codes := stored.get(f"{module}.codes")) is not None:
            weights[name] = (codes.reshape(len(codes), -1).astype(np.float32) - 128) * stored[f"{module}.scales"][:, :1]
        else:
            weights[name] = stored[name] if name in stored else stored[f"{module}.transposed"].T
    network.load_state_dict({name: torch.tensor(weight) for name, weight in weights.items()})
    return network


def _file_of(constant: str, stem: str) -> str:
    if layer := re.match(r"layers\.(\d+)", constant):
        return f"{stem}.{1 + int(layer[1]) // _LAYERS_A_FILE}.weights"
    is_embedding = constant.startswith(("words", "positions", "norm"))
    return f"{stem}.{0 if is_embedding else LAYERS // _LAYERS_A_FILE}.weights"


def _embed(graph: Builder) -> str:
    codes, scales = quantize(graph.weight("words.weight"))
    rows = graph.node("Cast", graph.node("Gather", graph.constant(codes, "words.codes"), "ids"), to=TensorProto.FLOAT)
    row_scales = graph.node("Gather", graph.constant(scales, "words.scales"), "ids")
    words = graph.node("Mul", graph.node("Sub", rows, graph.number(128)), row_scales)
    length = graph.node("Shape", "ids", start=1)
    positions = graph.node("Slice", graph.parameter("positions.weight"), graph.integers(0), length)
    return _norm(graph, graph.node("Add", words, positions), "norm")


def _norm(graph: Builder, value: str, name: str) -> str:
    weights = graph.parameter(f"{name}.weight"), graph.parameter(f"{name}.bias")
    return graph.node("LayerNormalization", value, *weights, epsilon=NORM_EPSILON)


def _layer(graph: Builder, states: str, attention_bias: str, name: str) -> str:
    packed = graph.linear_8bit(states, f"{name}.qkv")
    by_head = graph.node("Reshape", packed, graph.integers(0, 0, 3 * HEADS, WIDTH // HEADS))
    by_head = graph.node("Transpose", by_head, perm=[0, 2, 1, 3])
    query, key, value = (graph.slice(by_head, [1], [part * HEADS], [(part + 1) * HEADS]) for part in range(3))
    scores = graph.node("MatMul", query, graph.node("Transpose", key, perm=[0, 1, 3, 2]))
    scores = graph.node("Add", graph.node("Mul", scores, graph.number((WIDTH // HEADS) ** -0.5)), attention_bias)
    attended = graph.node("Transpose", graph.node("MatMul", graph.node("Softmax", scores), value), perm=[0, 2, 1, 3])
    mixed = graph.linear_8bit(graph.node("Reshape", attended, graph.integers(0, 0, WIDTH)), f"{name}.mix")
    states = _norm(graph, graph.node("Add", states, mixed), f"{name}.mix_norm")
    raised = graph.node("Gelu", graph.linear_8bit(states, f"{name}.up"), domain=MICROSOFT)
    return _norm(graph, graph.node("Add", states, graph.linear_8bit(raised, f"{name}.down")), f"{name}.down_norm")


def _heads(graph: Builder, states: str, present: str) -> None:
    states = graph.node("Mul", states, present)
    taps = graph.node("Pad", graph.linear_8bit(states, "taps"), graph.integers(0, 2, 0, 0, 2, 0))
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
