"""How alike two texts are in their words and spelling, which catches product names and typos."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import chain, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from nlu.cache import Vector

Lemmas = Sequence[str]

_LONGEST_WORD = 40


def letter_runs(lemmas: Lemmas) -> list[str]:
    return list(chain.from_iterable(map(_runs_in, lemmas)))


@lru_cache(maxsize=2048)
def _runs_in(lemma: str) -> tuple[str, ...]:
    word = f" {lemma[:_LONGEST_WORD]} "
    return tuple(word[at : at + n] for n in (3, 4, 5) for at in range(len(word) - n + 1))


def words_and_pairs(lemmas: Lemmas) -> list[str]:
    return [*lemmas, *map(" ".join, pairwise(lemmas))]


class TfIdf:
    """TF-IDF of unit length. On one text scikit-learn's takes eight times as long, which adds 0.4 ms to a parse."""

    def __init__(self, texts: Sequence[Lemmas], terms: Callable[[Lemmas], list[str]]) -> None:
        self._terms = terms
        spread = Counter(term for text in texts for term in dict.fromkeys(terms(text)))
        self._numbers = {term: number for number, term in enumerate(spread)}
        self._idf = 1 + np.log((1 + len(texts)) / (1 + np.array(list(spread.values()), np.float32)))

    def rows(self, texts: Sequence[Lemmas]) -> sparse.csr_matrix:
        rows, columns, weights = self._weigh(texts)
        return sparse.csr_matrix((weights, (rows, columns)), (len(texts), len(self._numbers)))

    def product(self, texts: Sequence[Lemmas], matrix: Vector) -> Vector:
        """The same as `rows(texts) @ matrix`. For a few texts, SciPy's checks take far longer than the sums."""
        rows, columns, weights = self._weigh(texts)
        runs = pairwise(rows.searchsorted(np.arange(len(texts) + 1)).tolist())
        chosen = matrix.take(columns, axis=0)
        return np.array([weights[start:stop] @ chosen[start:stop] for start, stop in runs])

    def _weigh(self, texts: Sequence[Lemmas]) -> tuple[NDArray[np.intp], NDArray[np.intp], Vector]:
        """The row, column and weight of each text's known terms, in order."""
        found, width = list(map(self._columns_of, texts)), len(self._numbers)
        cells = np.fromiter(chain.from_iterable(found), np.intp)
        cells += np.arange(len(texts)).repeat(list(map(len, found))) * width
        cells, counts = np.unique(cells, return_counts=True)
        rows, columns = np.divmod(cells, width)
        weights = (1 + np.log(counts)) * self._idf[columns]
        return (
            rows,
            columns,
            (weights / np.sqrt(np.bincount(rows, weights * weights))[rows]).astype(np.float32),
        )

    def _columns_of(self, text: Lemmas) -> list[int]:
        if self._terms is letter_runs:
            return list(chain.from_iterable(map(self._columns_of_a_word, text)))
        return self._look_up(text)

    def _look_up(self, text: Lemmas) -> list[int]:
        return [number for number in map(self._numbers.get, self._terms(text)) if number is not None]

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_columns_of_a_word"}

    @cached_property
    def _columns_of_a_word(self) -> Callable[[str], list[int]]:
        """A word has a dozen letter runs, and looking them all up takes a tenth of a parse."""
        return lru_cache(maxsize=2**12)(lambda lemma: self._look_up([lemma]))
