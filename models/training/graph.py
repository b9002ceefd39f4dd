"""A small builder for ONNX graphs whose large weights have 8 bits."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from torch import Tensor

MICROSOFT = "com.microsoft"

_ALIGNMENT = 64


class Builder:
    def __init__(self, weights: Mapping[str, Tensor]) -> None:
        self._weights = weights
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

    def codes(self, name: str, *, transposed: bool) -> tuple[str, str]:
        """A matrix in 8 bits, and the scale of each of its rows."""
        weight = self.weight(f"{name}.weight")
        scales = np.maximum(np.abs(weight).max(1), 1e-8) / np.float32(127)
        codes = np.round(weight / scales[:, None]).astype(np.int8)
        return self.constant(codes.T if transposed else codes, f"{name}.codes"), self.constant(scales, f"{name}.scales")

    def if_any(self, operator: str, value: str, parameter: str) -> str:
        """Applies a parameter that not every layer has."""
        return self.node(operator, value, self.parameter(parameter)) if parameter in self._weights else value

    def save(
        self, path: Path, inputs: Sequence[onnx.ValueInfoProto], outputs: Sequence[str], files: Mapping[str, str]
    ) -> None:
        """`files` names the constants kept beside the graph. Graphs with the same ones write the same files."""
        tensors = {name: numpy_helper.from_array(value, name) for name, value in self.constants.items()}
        contents: dict[str, bytearray] = defaultdict(bytearray)
        for name, file in sorted(files.items()):
            data = tensors[name].raw_data
            onnx.external_data_helper.set_external_data(tensors[name], file, len(contents[file]), len(data))
            tensors[name].ClearField("raw_data")
            contents[file] += data + bytes(-len(data) % _ALIGNMENT)
        for file, content in contents.items():
            (path.parent / file).unlink(missing_ok=True)  # A running Sansi has the old one mapped.
            (path.parent / file).write_bytes(content)
        results = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, path.stem, inputs, results, list(tensors.values()))
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(MICROSOFT, 1)]
        path.write_bytes(helper.make_model(graph, opset_imports=versions, ir_version=10).SerializeToString())
