"""The signals that reranking adds, from the large encoder. It knows far more ways to say the same thing."""

from collections.abc import Sequence

import numpy as np

from bot.knowledge.search.entries import IndexedArticle
from bot.knowledge.search.query import Query
from bot.knowledge.search.rows import Columns, Rows
from bot.knowledge.search.whitening import Whitening

_WEIGHT_IN_ROUGH_SCORES = np.float32(1.5)
_USUAL_MEANING = np.float32(0.5)


class LargeVectors:
    def __init__(self, entries: Sequence[IndexedArticle]) -> None:
        self._passages = Rows([each.large_vectors for each in entries])
        self._whitening = Whitening(self._passages)
        self._has_questions = np.array([bool(each.article.about.questions) for each in entries], np.float32)

    def add_columns(self, query: Query, by_passage: Columns, by_article: Columns) -> None:
        cosines = self._passages.cosines(query.large_vector)
        best = self._passages.best(cosines)
        for columns, meaning in ((by_passage, cosines), (by_article, best)):
            columns["large meaning"] = meaning
            columns["rough"] = columns["rough"] + _WEIGHT_IN_ROUGH_SCORES * meaning
        # Where an admin has written sample questions, the passages count for less.
        by_article["large meaning, with questions"] = self._has_questions * (best - _USUAL_MEANING)

    def add_distinct_meaning(self, query: Query, articles: Sequence[int], by_article: Columns) -> None:
        """For these articles only. It is a root, as a step from 0.1 to 0.2 says more than one from 0.5 to 0.6."""
        whitened = np.zeros(len(self._has_questions), np.float32)
        whitened[articles] = self._whitening.nearest(query.large_vector, articles)
        by_article["large distinct meaning"] = np.sqrt(np.maximum(whitened, 0))
