"""Writes ONNX graphs step by step, with matrices of whole numbers."""

from hashlib import sha256
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

_OPSET = 17
_FUSED = "com.microsoft"
# Processors without VNNI add pairs of products in 16 bits, which overflows unless a matrix keeps to 7 bits.
_LARGEST_IN_A_MATRIX = 63
_INPUTS = {
    "pieces": (onnx.TensorProto.INT64, [1, "length"]),
    "segments": (onnx.TensorProto.INT64, [1, "length"]),
    "positions": (onnx.TensorProto.INT64, [1, "length"]),
    "top_rows": (onnx.TensorProto.INT64, ["rows"]),
    "vectors": (onnx.TensorProto.UINT8, ["count", "width"]),
    "states": (onnx.TensorProto.FLOAT, [1, "length", "width"]),
}

Array = NDArray[Any]


class Graph:
    """A value is the name of a step's output, a constant, or "" for an input that is left out."""

    def __init__(self) -> None:
        self._steps: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def add(self, operator: str, *values: str | Array, **attributes: Any) -> str:
        output = f"step{len(self._steps)}"
        domain = "" if onnx.defs.has(operator, _OPSET) else _FUSED
        self._steps.append(
            helper.make_node(operator, map(self._name, values), [output], domain=domain, **attributes)
        )
        return output

    def quantise(self, value: str) -> list[str]:
        outputs = [f"{value}.{part}" for part in ("quantised", "scale", "zero")]
        self._steps.append(helper.make_node("DynamicQuantizeLinear", [value], outputs))
        return outputs

    def model(self, *results: str) -> bytes:
        """Its description is a digest of the graph, under which its results can be cached."""
        used = {name for step in self._steps for name in step.input}
        inputs = [helper.make_tensor_value_info(name, *_INPUTS[name]) for name in _INPUTS if name in used]
        outputs = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in results]
        graph = helper.make_graph(self._steps, "encoder", inputs, outputs, self._constants)
        versions = [helper.make_opsetid("", _OPSET), helper.make_opsetid(_FUSED, 1)]
        digest = sha256(graph.SerializeToString()).hexdigest()
        model = helper.make_model(graph, opset_imports=versions, ir_version=8, doc_string=digest)
        return model.SerializeToString()

    def _name(self, value: str | Array) -> str:
        if isinstance(value, str):
            return value
        self._constants.append(numpy_helper.from_array(value, f"constant{len(self._constants)}"))
        return self._constants[-1].name


def matrix_product(rows: Array, byte_zero: int) -> bytes:
    """A graph that multiplies the rows by each of some `vectors`, which are bytes around `byte_zero`."""
    graph, (matrix, scales) = Graph(), quantised(rows)
    one, zero = np.array(1, np.float32), np.array(byte_zero, np.uint8)
    return graph.model(graph.add("MatMulIntegerToFloat", "vectors", matrix.T, one, scales, zero))


def rounded(rows: Array) -> Array:
    """The rows as `matrix_product` holds them."""
    matrix, scales = quantised(rows)
    return matrix * scales[:, None]


def quantised(rows: Array, largest: int = _LARGEST_IN_A_MATRIX) -> tuple[Array, Array]:
    """Whole numbers up to `largest`, and the scale of each row."""
    scales = np.maximum(np.abs(rows).max(axis=1) / largest, 1e-12).astype(np.float32)
    return np.round(rows / scales[:, None]).astype(np.int8), scales
