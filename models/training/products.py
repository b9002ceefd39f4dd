"""Two ways to multiply by the same 8-bit weights. In neither does a text's result depend on its batch."""

from collections.abc import Callable

import numpy as np
from onnx import TensorProto

from models.training.graph import MICROSOFT, Builder

Product = Callable[[Builder, str, str], str]

_BLOCK = 32  # The only size for which WebGPU has its tiled kernel. The scales are by row, so results are the same.
_GELU_LEAST = 0.17
_GELU_ZERO = 12  # Nearly all of GELU's range is above zero, so nearly all the codes are.


def portable_product(graph: Builder, value: str, name: str) -> str:
    """`MatMulNBits`, which GPUs have. The weights are put in its layout once, as the graph loads."""
    codes, scales = graph.codes(name, transposed=True)
    value = graph.if_any("Mul", value, f"{name}.smoothing")
    rows, columns = graph.weight(f"{name}.weight").shape
    unsigned = graph.node("Cast", graph.node("Transpose", codes), to=TensorProto.UINT8)
    centred = graph.node("BitwiseXor", unsigned, graph.constant(np.array(128, np.uint8)))
    blocks = graph.node("Reshape", centred, graph.integers(rows, -1, _BLOCK))
    by_row = graph.node("Reshape", scales, graph.integers(rows, 1))
    by_block = graph.node("Expand", by_row, graph.integers(rows, columns // _BLOCK))
    sizes = {"K": columns, "N": rows, "bits": 8, "block_size": _BLOCK}
    product = graph.node("MatMulNBits", value, blocks, by_block, domain=MICROSOFT, **sizes)
    return graph.if_any("Add", product, f"{name}.bias")


def integer_product(graph: Builder, value: str, name: str) -> str:
    """Faster on a CPU. Each token's input is rounded to 8 bits on a scale of its own."""
    codes, scales = graph.codes(name, transposed=True)
    value = graph.if_any("Mul", value, f"{name}.smoothing")
    zero = _GELU_ZERO if name.endswith(".down") else 128
    sizes = value if zero == _GELU_ZERO else graph.node("Abs", value)
    least = _GELU_LEAST * (255 - zero) / zero if zero == _GELU_ZERO else 1e-6
    greatest = graph.node("Max", graph.node("ReduceMax", sizes, graph.integers(-1)), graph.number(least))
    step, zero_code = graph.number(1 / (255 - zero)), graph.constant(np.array(zero, np.uint8))
    rounded = graph.node("QuantizeLinear", graph.node("Div", value, greatest), step, zero_code)
    product = graph.node("MatMulIntegerToFloat", rounded, codes, step, scales, zero_code, domain=MICROSOFT)
    return graph.if_any("Add", graph.node("Mul", product, greatest), f"{name}.bias")
