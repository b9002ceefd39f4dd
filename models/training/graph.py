"""A small builder for ONNX graphs whose large weights have 8 bits."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from torch import Tensor, nn

MICROSOFT = "com.microsoft"
BLOCK = 64  # Inputs are rounded by blocks of this size as well, so a larger one is faster and less exact.


def quantize(weight: NDArray[np.float32]) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Codes around 128, and one scale a row."""
    scales = np.maximum(np.abs(weight).max(1, keepdims=True), 1e-8) / 127
    return (np.round(weight / scales) + 128).astype(np.uint8), scales.astype(np.float32)


class Builder:
    def __init__(self, weights: nn.Module) -> None:
        self._weights: dict[str, Tensor] = weights.state_dict()
        self._nodes: list[onnx.NodeProto] = []
        self.constants: dict[str, NDArray[Any]] = {}

    def weight(self, name: str) -> NDArray[np.float32]:
        return self._weights[name].float().numpy()

    def constant(self, value: NDArray[Any], name: str = "") -> str:
        name = name or f"constant{len(self.constants)}"
        self.constants[name] = value
        return name

    def parameter(self, name: str) -> str:
        return self.constant(self.weight(name), name)

    def number(self, value: float) -> str:
        return self.constant(np.array(value, np.float32))

    def integers(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def node(self, operator: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        output = output or f"{operator}{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], output, **attributes))
        return output

    def slice(self, value: str, axes: Sequence[int], starts: Sequence[int], ends: Sequence[int]) -> str:
        return self.node("Slice", value, self.integers(*starts), self.integers(*ends), self.integers(*axes))

    def linear(self, value: str, name: str, output: str = "") -> str:
        product = self.node("MatMul", value, self.constant(self.weight(f"{name}.weight").T, f"{name}.transposed"))
        return self.node("Add", product, self.parameter(f"{name}.bias"), output=output)

    def linear_8bit(self, value: str, name: str) -> str:
        codes, scales = quantize(self.weight(f"{name}.weight"))
        rows, columns = codes.shape
        inputs = [
            self.constant(codes.reshape(rows, -1, BLOCK), f"{name}.codes"),
            self.constant(scales.repeat(columns // BLOCK, 1), f"{name}.scales"),
        ]
        if f"{name}.bias" in self._weights:
            inputs += "", "", self.parameter(f"{name}.bias")
        sizes = {"K": columns, "N": rows, "bits": 8, "block_size": BLOCK}
        return self.node("MatMulNBits", value, *inputs, domain=MICROSOFT, accuracy_level=4, **sizes)

    def save(
        self, path: Path, inputs: Sequence[onnx.ValueInfoProto], outputs: Sequence[str], files: Mapping[str, str]
    ) -> None:
        """`files` names the constants that are kept beside the graph, each with its file."""
        tensors = [numpy_helper.from_array(value, name) for name, value in self.constants.items()]
        for name in set(files.values()):
            (path.parent / name).unlink(missing_ok=True)  # onnx would append to it.
        for tensor in tensors:
            if tensor.name in files:
                onnx.external_data_helper.set_external_data(tensor, files[tensor.name])
        results = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, path.stem, inputs, results, tensors)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(MICROSOFT, 1)]
        onnx.save(helper.make_model(graph, opset_imports=versions, ir_version=10), path)
        for name in set(files.values()):
            (path.parent / name).chmod(0o644)
