"""BM25 as Lucene defines it. Every edition builds it anew, which takes `bm25s` a second for 5,000 articles."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

import numpy as np

from bot.knowledge.search.query import Vectors

_NO_POSTINGS = slice(0)


class BM25:
    """A document is its terms, joined by spaces. Each term has a run of postings: a document and its score there."""

    def __init__(self, documents: Sequence[str], *, k1: float, b: float) -> None:
        self._size = len(documents)
        numbers: dict[str, int] = defaultdict(count().__next__)
        numbered = [np.fromiter(map(numbers.__getitem__, each.split()), np.int64) for each in documents]
        lengths = np.array(list(map(len, numbered)))
        # One number for each pair of term and document, which sorts by term.
        pairs = np.concatenate(numbered) * self._size + np.arange(self._size).repeat(lengths)
        pairs, uses = np.unique(pairs, return_counts=True)
        terms, self._documents = np.divmod(pairs, self._size)
        starts = np.searchsorted(terms, np.arange(len(numbers) + 1)).tolist()
        self._runs = {term: slice(starts[number], starts[number + 1]) for term, number in numbers.items()}

        lengths = np.maximum(lengths, 1)
        damping = k1 * (1 - b + b * lengths / lengths.mean())
        rarities = np.array(list(map(self.rarity, numbers)))
        self._scores = (rarities[terms] * uses / (uses + damping[self._documents])).astype(np.float32)

    def __contains__(self, term: str) -> bool:
        return term in self._runs

    def rarity(self, term: str) -> float:
        """The inverse document frequency."""
        run = self._runs.get(term)
        holders = run.stop - run.start if run else 0
        return math.log(1 + (self._size - holders + 0.5) / (holders + 0.5))

    def scores(self, terms: Iterable[str]) -> Vectors:
        """One for each document."""
        runs = [_NO_POSTINGS, *filter(None, map(self._runs.get, terms))]
        documents, scores = (
            np.concatenate([each[run] for run in runs]) for each in (self._documents, self._scores)
        )
        return np.bincount(documents, scores, self._size).astype(np.float32)
