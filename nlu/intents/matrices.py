"""Matrices of whole numbers. They take a quarter of the memory, so they fit in the processor's cache."""

from typing import Any

import numpy as np

from nlu.cache import Vector
from nlu.sessions import session_for


class QuantisedMatrix:
    """Supports only `matrix @ vector`."""

    def __init__(self, graph: bytes) -> None:
        self._graph = graph
        self._session = session_for(graph)

    @classmethod
    def of(cls, rows: Vector) -> "QuantisedMatrix":
        from nlu.transformer import matrix_product

        return cls(matrix_product(rows))

    def __reduce__(self) -> tuple[Any, ...]:
        return QuantisedMatrix, (self._graph,)

    def __matmul__(self, vector: Vector) -> Vector:
        return self._session.run(None, {"vector": vector[np.newaxis]})[0][0]
