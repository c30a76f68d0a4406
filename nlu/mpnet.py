"""Builds a quantised ONNX graph of MPNet (Song et al. 2020), which is BERT with a bias for each distance."""

from collections.abc import Mapping

import numpy as np

from nlu.graph import Array
from nlu.transformer import HEADS, Transformer

_LAYERS = range(12)
# Positions are numbered from after the padding token's.
_FIRST_POSITION = 2
# Each direction has this many buckets. Half are for exact distances, and the rest widen up to the longest.
_BUCKETS = 16
_LONGEST_DISTANCE = 128


class MPNet(Transformer):
    def __init__(self, weights: Mapping[str, Array], max_pieces: int) -> None:
        super().__init__(_named_as_in_bert(weights))
        biases = weights["encoder.relative_attention_bias.weight"][_buckets(max_pieces)].transpose(2, 0, 1)
        positions = self._graph.add("Squeeze", "positions", np.array([0]))
        rows = self._graph.add("Gather", biases[None], positions, axis=2)
        self._bias = self._graph.add("Gather", rows, positions, axis=3)

    def sentence_encoder(self) -> bytes:
        """Gives one unit vector."""
        return self._graph.model(self._pooled(self._layers(self._embeddings(), _LAYERS)))

    def _attention(self, tokens: str, layer: int) -> str:
        parts = (self._dense(tokens, f"encoder.layer.{layer}.attention.attn.{part}") for part in "qkv")
        return self._graph.add("MultiHeadAttention", *parts, "", "", self._bias, num_heads=HEADS)

    def _narrowed(self, tokens: str, name: str) -> str:
        """A few tokens have huge values here, so each is scaled by its own largest.

        On one scale for all, the others are rounded away, and the vector's cosine with the true one is only 0.9.
        """
        graph, (matrix, scales, bias) = self._graph, self._matrix(name)
        largest = graph.add("ReduceMax", graph.add("Abs", tokens), axes=[-1])
        product = graph.add("DynamicQuantizeMatMul", graph.add("Div", tokens, largest), matrix, scales)
        return graph.add("Add", graph.add("Mul", product, largest), bias)


def _named_as_in_bert(weights: Mapping[str, Array]) -> dict[str, Array]:
    renamed = {
        name.replace("attn.o.", "output.dense.").replace("attention.Layer", "attention.output.Layer"): tensor
        for name, tensor in weights.items()
    }
    positions = weights["embeddings.position_embeddings.weight"][_FIRST_POSITION:]
    return renamed | {
        "embeddings.position_embeddings.weight": positions,
        # MPNet has no segments.
        "embeddings.token_type_embeddings.weight": np.zeros_like(positions[:1]),
    }


def _buckets(length: int) -> Array:
    """For each pair of positions, the row of the table of biases."""
    offsets = np.arange(length) - np.arange(length)[:, None]
    distances, exact = np.abs(offsets), _BUCKETS // 2
    widening = np.log(np.maximum(distances, exact) / exact) / np.log(_LONGEST_DISTANCE / exact)
    far = np.minimum(exact + (widening * exact).astype(int), _BUCKETS - 1)
    return (offsets > 0) * _BUCKETS + np.where(distances < exact, distances, far)
