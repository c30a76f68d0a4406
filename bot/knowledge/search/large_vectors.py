"""The signals that reranking adds, from the large encoder. It knows far more ways to say the same thing."""

import math
from collections.abc import Sequence

import numpy as np

from bot.knowledge.search.entries import IndexedArticle
from bot.knowledge.search.query import Query
from bot.knowledge.search.rows import Columns, Rows
from bot.knowledge.search.whitening import Whitening

_WEIGHT_IN_ROUGH_SCORES = np.float32(1.5)
_USUAL_MEANING = 0.5


class LargeVectors:
    def __init__(self, entries: Sequence[IndexedArticle]) -> None:
        self._passages = Rows([each.large_vectors for each in entries])
        self._whitening = Whitening(self._passages)

    def add_columns(self, query: Query, by_passage: Columns, by_article: Columns) -> None:
        cosines = self._passages.cosines(query.large_vector)
        for columns, meaning in ((by_passage, cosines), (by_article, self._passages.best(cosines))):
            columns["large meaning"] = meaning
            columns["rough"] = columns["rough"] + _WEIGHT_IN_ROUGH_SCORES * meaning

    def signals(self, query: Query, entry: IndexedArticle, number: int, meaning: float) -> dict[str, float]:
        """The rest, for one article."""
        [whitened] = self._whitening.nearest(query.large_vector, [number])
        return {
            # The root, as a step from 0.1 to 0.2 says more than one from 0.5 to 0.6.
            "large distinct meaning": math.sqrt(max(whitened, 0)),
            # Where an admin has written sample questions, the passages count for less.
            "large meaning, with questions": bool(entry.article.about.questions) * (meaning - _USUAL_MEANING),
        }
