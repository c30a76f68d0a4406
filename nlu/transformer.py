"""Builds a quantised ONNX graph of a MiniLM model from its publisher's weights.

An exported graph spells attention out in some twenty steps a layer, and ONNX Runtime cannot fuse them once they are
quantised. These graphs use the fused operators from the start.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

HEADS = 12
LOWER_LAYERS = range(4)
TOP_LAYERS = range(4, 6)

_LAYERS = 6
_OPSET = 17
_FUSED = "com.microsoft"
# Processors without VNNI add pairs of products in 16 bits, which overflows unless a matrix keeps to 7 bits.
_LARGEST_IN_A_MATRIX = 63
_LARGEST_IN_A_TABLE = 127
_INPUTS = {
    "pieces": (onnx.TensorProto.INT64, [1, "length"]),
    "segments": (onnx.TensorProto.INT64, [1, "length"]),
    "positions": (onnx.TensorProto.INT64, [1, "length"]),
    "top_rows": (onnx.TensorProto.INT64, ["rows"]),
    "vectors": (onnx.TensorProto.UINT8, ["count", "width"]),
    "states": (onnx.TensorProto.FLOAT, [1, "length", "width"]),
}

Array = NDArray[Any]


class Transformer:
    """A graph takes one text: its word `pieces`, their `positions`, and the `segments` that they belong to."""

    def __init__(self, weights: Mapping[str, Array]) -> None:
        self._weights = weights
        self._graph = _Graph()

    def sentence_encoder(self) -> bytes:
        """Gives a unit vector each for the last layer and the last lower one, and that one's token states.

        Only the `top_rows` of those states go on to the top layers.
        """
        graph, lower = self._graph, self._layers(self._embeddings(), LOWER_LAYERS)
        top = self._layers(graph.add("Gather", lower, "top_rows", axis=1), TOP_LAYERS)
        return graph.model(graph.add("Concat", self._pooled(top), self._pooled(lower), axis=0), lower)

    def top_layers(self) -> bytes:
        """Takes the token `states` that `sentence_encoder` gives, and gives one unit vector."""
        return self._graph.model(self._pooled(self._layers("states", TOP_LAYERS)))

    def cross_encoder(self) -> bytes:
        """Gives one logit for a pair of texts."""
        graph, tokens = self._graph, self._embeddings()
        for layer in range(_LAYERS):
            attended = self._attention(tokens, layer)
            if layer == _LAYERS - 1:
                # The logit is read from the first token alone.
                attended = graph.add("Gather", attended, np.array([0]), axis=1)
                tokens = graph.add("Gather", tokens, np.array([0]), axis=1)
            tokens = self._feed_forward(attended, tokens, layer)
        pooled = graph.add("Tanh", self._dense(tokens, "pooler.dense"))
        return graph.model(self._dense(pooled, "classifier"))

    def _layers(self, tokens: str, layers: range) -> str:
        for layer in layers:
            tokens = self._feed_forward(self._attention(tokens, layer), tokens, layer)
        return tokens

    def _pooled(self, tokens: str) -> str:
        summed = self._graph.add("ReduceSum", tokens, np.array([1]), keepdims=0)
        return self._graph.add("LpNormalization", summed)

    def _embeddings(self) -> str:
        words = self._graph.add(
            "Add", self._look_up("pieces", "word"), self._look_up("segments", "token_type")
        )
        return self._normalised_sum(words, self._look_up("positions", "position"), "embeddings")

    def _look_up(self, ids: str, kind: str) -> str:
        graph = self._graph
        table, scales = _quantised(self._weights[f"embeddings.{kind}_embeddings.weight"], _LARGEST_IN_A_TABLE)
        rows = graph.add("Cast", graph.add("Gather", table, ids), to=onnx.TensorProto.FLOAT)
        return graph.add("Mul", rows, graph.add("Gather", scales[:, None], ids))

    def _attention(self, tokens: str, layer: int) -> str:
        name = f"encoder.layer.{layer}.attention.self"
        matrix, scales, bias = self._matrix(f"{name}.query", f"{name}.key", f"{name}.value")
        quantised, scale, zero = self._graph.quantise(tokens)
        return self._graph.add(
            "QAttention", quantised, matrix, bias, scale, scales, "", zero, num_heads=HEADS
        )

    def _feed_forward(self, attended: str, tokens: str, layer: int) -> str:
        name = f"encoder.layer.{layer}"
        projected = self._dense(attended, f"{name}.attention.output.dense")
        tokens = self._normalised_sum(projected, tokens, f"{name}.attention.output")
        widened = self._graph.add("FastGelu", self._dense(tokens, f"{name}.intermediate.dense"))
        return self._normalised_sum(self._dense(widened, f"{name}.output.dense"), tokens, f"{name}.output")

    def _dense(self, tokens: str, name: str) -> str:
        matrix, scales, bias = self._matrix(name)
        return self._graph.add("DynamicQuantizeMatMul", tokens, matrix, scales, "", bias)

    def _normalised_sum(self, tokens: str, others: str, name: str) -> str:
        gain, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return self._graph.add("SkipLayerNormalization", tokens, others, gain, bias, epsilon=1e-12)

    def _matrix(self, *names: str) -> tuple[Array, Array, Array]:
        """Matrix, scales and bias. Those of several layers stand side by side."""
        rows = np.vstack([self._weights[f"{name}.weight"] for name in names])
        matrix, scales = _quantised(rows, _LARGEST_IN_A_MATRIX)
        return matrix.T, scales, np.hstack([self._weights[f"{name}.bias"] for name in names])


def matrix_product(rows: Array, byte_zero: int) -> bytes:
    """A graph that multiplies the rows by each of some `vectors`, which are bytes around `byte_zero`."""
    graph, (matrix, scales) = _Graph(), _quantised(rows, _LARGEST_IN_A_MATRIX)
    one, zero = np.array(1, np.float32), np.array(byte_zero, np.uint8)
    return graph.model(graph.add("MatMulIntegerToFloat", "vectors", matrix.T, one, scales, zero))


def rounded(rows: Array) -> Array:
    """The rows as `matrix_product` holds them."""
    matrix, scales = _quantised(rows, _LARGEST_IN_A_MATRIX)
    return matrix * scales[:, None]


def _quantised(rows: Array, largest: int) -> tuple[Array, Array]:
    """Whole numbers up to `largest`, and the scale of each row."""
    scales = np.maximum(np.abs(rows).max(axis=1) / largest, 1e-12).astype(np.float32)
    return np.round(rows / scales[:, None]).astype(np.int8), scales


class _Graph:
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
        used = {name for step in self._steps for name in step.input}
        inputs = [helper.make_tensor_value_info(name, *_INPUTS[name]) for name in _INPUTS if name in used]
        outputs = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in results]
        graph = helper.make_graph(self._steps, "encoder", inputs, outputs, self._constants)
        versions = [helper.make_opsetid("", _OPSET), helper.make_opsetid(_FUSED, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=8).SerializeToString()

    def _name(self, value: str | Array) -> str:
        if isinstance(value, str):
            return value
        self._constants.append(numpy_helper.from_array(value, f"constant{len(self._constants)}"))
        return self._constants[-1].name
