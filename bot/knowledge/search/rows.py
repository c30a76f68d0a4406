"""The vectors of all articles as one matrix, in which each article has a run of rows."""

from collections.abc import Sequence
from itertools import pairwise, starmap

import numpy as np

from bot.knowledge.search.query import Vectors

Columns = dict[str, Vectors]
"""Signals by name, each with a number for every passage or for every article."""


class Rows:
    def __init__(self, by_article: Sequence[Vectors]) -> None:
        self.matrix = np.concatenate(by_article, dtype=np.float32)
        self._bounds = np.cumsum([0, *map(len, by_article)])
        self.runs = list(starmap(slice, pairwise(self._bounds.tolist())))

    def cosines(self, vector: Vectors | None) -> Vectors:
        return np.zeros(len(self.matrix), np.float32) if vector is None else self.matrix @ vector

    def best(self, scores: Vectors) -> Vectors:
        """For each article, the highest score of its rows."""
        return np.maximum.reduceat(scores, self._bounds[:-1])

    def firsts(self) -> Vectors:
        return self.matrix.take(self._bounds[:-1], axis=0)

    def means(self) -> Vectors:
        sums = np.add.reduceat(self.matrix, self._bounds[:-1])
        means: Vectors = np.divide(sums, np.diff(self._bounds)[:, None], dtype=np.float32)
        return means
