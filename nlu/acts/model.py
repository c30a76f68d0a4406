"""A ridge regression for each state, over a message's encoding and its words.

All states share one matrix of weights, so scoring them all costs little more than scoring one.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax

from nlu.acts.features import terms_of
from nlu.boilerplate import strip_boilerplate
from nlu.cache import Vector
from nlu.encoder import encode_layers_cached
from nlu.spelling import normalised

Examples = Sequence[tuple[str, str]]
"""Pairs of text and act."""

# Against words of unit length. The fourth layer counts for more, as it knows how a thing was put.
LAYER_WEIGHTS = np.array([[0.5], [1.0]], np.float32)
RIDGE = 0.3
# Held-out examples have near twins among the rest, so real messages deserve less confidence than they do.
CAUTION = 0.8
# Acts that are less likely than this are left out of the answer.
NEGLIGIBLE = 0.005


def encodable(text: str) -> str:
    return normalised(strip_boilerplate(text))


class Fit(NamedTuple):
    """`held_out` has a row for each example: its acts' logits, had it been left out of training."""

    acts: list[str]
    weights: Vector
    held_out: Vector


class ActModel:
    def __init__(self, states: Mapping[str, Examples]) -> None:
        texts = {text for examples in states.values() for text, _ in examples}
        spread = Counter(chain.from_iterable(map(terms_of, texts)))
        self._columns = {term: column for column, term in enumerate(sorted(spread))}
        counts = np.array([spread[term] for term in self._columns], np.float32)
        # The square root spares the small common words, which are what an act is made of.
        self._rarity = np.sqrt(1 + np.log(len(texts) / counts))
        fits = {state: self.fit(examples) for state, examples in states.items()}
        self._acts = [(state, act) for state, fit in fits.items() for act in fit.acts]
        self._sizes = np.array([len(fit.acts) for fit in fits.values()])
        self._starts = self._sizes.cumsum() - self._sizes
        weights = np.hstack([fit.weights for fit in fits.values()]).astype(np.float32)
        self._by_term, self._by_layer = np.split(weights, [len(self._columns)])

    def probabilities(self, text: str, layers: Vector) -> dict[str, dict[str, float]]:
        """By state, then act."""
        columns, values = self._weigh(text)
        logits = values @ self._by_term.take(columns, axis=0) + _dense(layers) @ self._by_layer
        chances = np.exp(logits - np.logaddexp.reduceat(logits, self._starts).repeat(self._sizes))
        found: dict[str, dict[str, float]] = {}
        for (state, act), chance in zip(self._acts, chances.tolist(), strict=True):
            if chance >= NEGLIGIBLE:
                found.setdefault(state, {})[act] = round(chance, 3)
        return found

    def fit(self, examples: Examples) -> Fit:
        texts = [text for text, _ in examples]
        acts, labels = np.unique([act for _, act in examples], return_inverse=True)
        words = self._rows(texts)
        dense = np.array([_dense(each) for each in encode_layers_cached(list(map(encodable, texts)))])
        kernel = (words @ words.T).toarray() + dense @ dense.T
        inverse: Vector = np.linalg.inv(kernel + RIDGE * np.eye(len(texts), dtype=np.float32))
        targets = np.eye(len(acts), dtype=np.float32)[labels]
        dual = inverse @ targets
        held_out: Vector = targets - dual / inverse.diagonal()[:, None]
        sharpness = CAUTION * _likeliest_sharpness(held_out, labels)
        weights = np.vstack([words.T @ dual, dense.T @ dual])
        return Fit(acts.tolist(), sharpness * weights, sharpness * held_out)

    def _weigh(self, text: str) -> tuple[list[int], Vector]:
        columns = sorted(map(self._columns.__getitem__, self._columns.keys() & terms_of(text)))
        values = self._rarity.take(columns)
        return columns, values / (np.sqrt(values @ values) or 1)

    def _rows(self, texts: Sequence[str]) -> sparse.csr_matrix:
        columns, values = zip(*map(self._weigh, texts), strict=True)
        starts = np.cumsum([0, *map(len, columns)])
        shape = (len(texts), len(self._columns))
        return sparse.csr_matrix((np.hstack(values), np.hstack(columns), starts), shape)


def _dense(layers: Vector) -> Vector:
    """The last number is constant, and gives each act a bias."""
    return np.append(layers * LAYER_WEIGHTS, np.float32(1))


def _likeliest_sharpness(scores: Vector, labels: NDArray[np.integer]) -> float:
    def surprise(sharpness: float) -> float:
        return -log_softmax(sharpness * scores, axis=1)[np.arange(len(labels)), labels].sum()

    return float(minimize_scalar(surprise, bounds=(2, 15), method="bounded").x)
