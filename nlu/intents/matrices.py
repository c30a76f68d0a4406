"""Matrices of whole numbers. They take a quarter of the memory, so they fit in the processor's cache."""

from typing import Any

import numpy as np

from nlu.cache import Vector
from nlu.sessions import session_for

_BYTE_ZERO = 128


class QuantisedMatrix:
    def __init__(self, graph: bytes) -> None:
        self._graph = graph
        self._session = session_for(graph)

    @classmethod
    def of(cls, rows: Vector) -> "QuantisedMatrix":
        from nlu.graph import matrix_product

        return cls(matrix_product(rows, _BYTE_ZERO))

    def __reduce__(self) -> tuple[Any, ...]:
        return QuantisedMatrix, (self._graph,)

    def products(self, vectors: Vector) -> Vector:
        """`matrix @ vector` for each. Each is rounded on a scale of its own, so batch mates never shift it."""
        scales = np.maximum(np.abs(vectors).max(axis=1, keepdims=True) / (_BYTE_ZERO - 1), 1e-12)
        as_bytes = (np.rint(vectors / scales) + _BYTE_ZERO).astype(np.uint8)
        return self._session.run(None, {"vectors": as_bytes})[0] * scales
