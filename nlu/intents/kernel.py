"""How alike a message is to each training example, in meaning, phrasing and wording together."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.linalg import lapack

from nlu.cache import Vector
from nlu.encoder import unit
from nlu.intents.matrices import QuantisedMatrix
from nlu.intents.tfidf import Lemmas, TfIdf, letter_runs, words_and_pairs

LAYER_SHARES = np.array([[0.65], [0.35]], np.float32)
WORDING_WEIGHT = 0.05
RIDGE = 0.05
# Only the principal axes are kept, so that the examples stay in the processor's cache beside the encoder.
DIMENSIONS = 256
# The centre of a handful of examples is mostly noise, so it is drawn towards zero as if by this many more.
CENTRE_DAMPING = 20
BLOCK = 512


class Reading(NamedTuple):
    layers: Vector
    lemmas: Lemmas
    # The fourth layer's row for each word piece. Only tuned layers need them.
    states: Vector | None = None


class Space:
    """Places a reading so that the dot product of two places is their cosine, over both layers."""

    def __init__(self, layers: Vector) -> None:
        # What all of a project's examples share, such as being about IT, tells no intent from another.
        self._centre = layers.sum(axis=0) / (len(layers) + CENTRE_DAMPING)
        spread = self._centred(layers)
        self._axes = np.linalg.eigh(spread.T @ spread)[1][:, -DIMENSIONS:].copy()

    def place(self, layers: Vector) -> Vector:
        return self._centred(layers) @ self._axes

    def _centred(self, layers: Vector) -> Vector:
        return (unit(layers - self._centre) * np.sqrt(LAYER_SHARES)).reshape(*layers.shape[:-2], -1)


class Kernel:
    def __init__(self, examples: Sequence[Reading]) -> None:
        from nlu.graph import rounded

        layers, lemmas = np.array([each.layers for each in examples]), [each.lemmas for each in examples]
        self.space = Space(layers)
        # Rounded before the fit, as large weights would magnify errors that they had not been fitted to.
        self.points = rounded(self.space.place(layers))
        self.wordings = [TfIdf(lemmas, terms) for terms in (letter_runs, words_and_pairs)]
        self.rows = [wording.rows(lemmas) for wording in self.wordings]

    def regularised_inverse(self) -> Vector:
        """By Cholesky and in place, which takes half the time and memory of a general inverse."""
        kernel = self._among_examples()
        kernel[np.diag_indices_from(kernel)] += RIDGE
        factor, _ = lapack.spotrf(kernel.T, overwrite_a=True)
        upper, _ = lapack.spotri(factor, overwrite_c=True)
        for rows in _blocks(len(upper)):
            upper[rows, : rows.stop] += np.triu(upper[: rows.stop, rows], 1 - rows.start).T
        return upper

    def _among_examples(self) -> Vector:
        """Block by block, as each temporary copy of the whole would take up to 400 MB."""
        kernel = np.empty((len(self.points), len(self.points)), np.float32)
        terms = sparse.hstack(self.rows, "csr")
        by_term = terms.T.tocsr()
        for rows in _blocks(len(kernel)):
            wording = (terms[rows] @ by_term).toarray()
            kernel[rows] = _likeness(self.points[rows] @ self.points.T) + WORDING_WEIGHT * wording
        return kernel


class Scorer:
    """A message's kernel with every example, times `weights`.

    The part for wording is linear, so it is summed in advance into a row of scores for each term.
    """

    def __init__(self, kernel: Kernel, weights: Vector) -> None:
        self._space, self._wordings = kernel.space, kernel.wordings
        self._points = QuantisedMatrix.of(kernel.points)
        self._weights = weights
        self._by_term = [WORDING_WEIGHT * rows.T @ weights for rows in kernel.rows]

    def scores(self, readings: Sequence[Reading]) -> Vector:
        """A row each."""
        # As a stack of one-row matrices, since one product for all would round differently in each batch.
        places = self._space.place(np.array([[reading.layers] for reading in readings]))
        cosines = self._points.products(places[:, 0])[:, None]
        scores = (_likeness(cosines) @ self._weights)[:, 0]
        lemmas = [reading.lemmas for reading in readings]
        for wording, by_term in zip(self._wordings, self._by_term, strict=True):
            scores += wording.product(lemmas, by_term)
        return scores


def _blocks(count: int) -> list[slice]:
    return [slice(start, start + BLOCK) for start in range(0, count, BLOCK)]


def _likeness(cosines: Vector) -> Vector:
    return np.exp(cosines - 1)
