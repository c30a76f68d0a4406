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
        numbers, weights = zip(*map(self.weigh, texts), strict=True)
        starts = np.cumsum([0, *map(len, numbers)])
        shape = (len(texts), len(self._numbers))
        return sparse.csr_matrix((np.hstack(weights), np.hstack(numbers), starts), shape)

    def _columns_of(self, text: Lemmas) -> list[int]:
        return [number for number in map(self._numbers.get, self._terms(text)) if number is not None]

    def weigh(self, text: Lemmas) -> tuple[NDArray[np.intp], Vector]:
        """The columns of the text's known terms, and the weight of each."""
        if self._terms is letter_runs:
            counts = Counter(chain.from_iterable(map(self._columns_of_a_word, text)))
        else:
            counts = Counter(self._columns_of(text))
        numbers = np.fromiter(counts, np.intp, len(counts))
        weights = (1 + np.log(np.fromiter(counts.values(), np.float32, len(counts)))) * self._idf[numbers]
        return numbers, weights / (np.sqrt(weights @ weights) or 1)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_columns_of_a_word"}

    @cached_property
    def _columns_of_a_word(self) -> Callable[[str], list[int]]:
        """A word has a dozen letter runs, and looking them all up takes a tenth of a parse."""
        return lru_cache(maxsize=2**12)(lambda lemma: self._columns_of([lemma]))
