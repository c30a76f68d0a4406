"""Builds a quantised ONNX graph of the MiniLM encoder from its publisher's weights.

An exported graph spells attention out in some twenty steps a layer, and ONNX Runtime cannot fuse them once they are
quantised. These graphs use the fused operators from the start.
"""

from collections.abc import Mapping

import numpy as np
import onnx

from nlu.graph import Array, Graph, quantised

HEADS = 12
LOWER_LAYERS = range(4)
TOP_LAYERS = range(4, 6)

_LARGEST_IN_A_TABLE = 127


class Transformer:
    """A graph takes one text: its word `pieces`, their `positions`, and the `segments` that they belong to."""

    def __init__(self, weights: Mapping[str, Array]) -> None:
        self._weights = weights
        self._graph = Graph()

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
        table, scales = quantised(self._weights[f"embeddings.{kind}_embeddings.weight"], _LARGEST_IN_A_TABLE)
        rows = graph.add("Cast", graph.add("Gather", table, ids), to=onnx.TensorProto.FLOAT)
        return graph.add("Mul", rows, graph.add("Gather", scales[:, None], ids))

    def _attention(self, tokens: str, layer: int) -> str:
        name = f"encoder.layer.{layer}.attention.self"
        matrix, scales, bias = self._matrix(f"{name}.query", f"{name}.key", f"{name}.value")
        as_bytes, scale, zero = self._graph.quantise(tokens)
        return self._graph.add("QAttention", as_bytes, matrix, bias, scale, scales, "", zero, num_heads=HEADS)

    def _feed_forward(self, attended: str, tokens: str, layer: int) -> str:
        name = f"encoder.layer.{layer}"
        projected = self._dense(attended, f"{name}.attention.output.dense")
        tokens = self._normalised_sum(projected, tokens, f"{name}.attention.output")
        widened = self._graph.add("FastGelu", self._dense(tokens, f"{name}.intermediate.dense"))
        return self._normalised_sum(self._narrowed(widened, f"{name}.output.dense"), tokens, f"{name}.output")

    def _narrowed(self, tokens: str, name: str) -> str:
        return self._dense(tokens, name)

    def _dense(self, tokens: str, name: str) -> str:
        matrix, scales, bias = self._matrix(name)
        return self._graph.add("DynamicQuantizeMatMul", tokens, matrix, scales, "", bias)

    def _normalised_sum(self, tokens: str, others: str, name: str) -> str:
        gain, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return self._graph.add("SkipLayerNormalization", tokens, others, gain, bias, epsilon=1e-12)

    def _matrix(self, *names: str) -> tuple[Array, Array, Array]:
        """Matrix, scales and bias. Those of several layers stand side by side."""
        rows = np.vstack([self._weights[f"{name}.weight"] for name in names])
        matrix, scales = quantised(rows)
        return matrix.T, scales, np.hstack([self._weights[f"{name}.bias"] for name in names])
