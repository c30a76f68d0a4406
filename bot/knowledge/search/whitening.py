"""Compares a question with passages by what sets each apart from the rest of its site.

Nearly every page of a cluster's manual is about jobs and nodes, so to the encoder they are all close to a question
on either. Whitening shrinks the directions that many passages share, as BM25 discounts the words that many have.
"""

from collections.abc import Sequence

import numpy as np

from bot.knowledge.search.query import Vectors
from bot.knowledge.search.rows import Rows

# Added to the variance in every direction. It is about twice the usual, so only the commonest ones shrink much.
_RIDGE = 0.003
# A few passages say little about a site, so its mean and variance are drawn towards zero as if by this many more.
_DAMPING = 30
# Enough to estimate the variance from, and few enough to copy.
_ROWS_AT_ONCE = 4000


class Whitening:
    """It keeps only the lengths of the whitened passages. A second matrix would double the index's memory."""

    def __init__(self, passages: Rows) -> None:
        self._passages = passages
        sample = passages.matrix[:: len(passages.matrix) // _ROWS_AT_ONCE + 1]
        self._mean = sample.sum(axis=0) / (len(sample) + _DAMPING)
        centred = sample - self._mean
        variance = centred.T @ centred / (len(sample) + _DAMPING)
        self._inverse = np.linalg.inv(variance + _RIDGE * np.eye(len(variance), dtype=np.float32))
        blocks = np.array_split(passages.matrix, len(passages.matrix) // _ROWS_AT_ONCE + 1)
        self._lengths = np.concatenate(list(map(self._lengths_of, blocks)))

    def nearest(self, vector: Vectors | None, articles: Sequence[int]) -> list[float]:
        """For each of these articles, the whitened cosine of its closest passage."""
        if vector is None:
            return [0.0] * len(articles)
        centred = vector - self._mean
        direction = self._inverse @ centred
        direction /= np.sqrt(direction @ centred)
        offset, matrix = self._mean @ direction, self._passages.matrix
        runs = map(self._passages.runs.__getitem__, articles)
        return [max(((matrix[run] @ direction - offset) / self._lengths[run]).tolist()) for run in runs]

    def _lengths_of(self, vectors: Vectors) -> Vectors:
        centred = vectors - self._mean
        lengths: Vectors = np.sqrt((centred @ self._inverse * centred).sum(axis=1))
        return lengths
