"""An article as the search holds it, and the bytes in which an edition stores that."""

import io
import json
from dataclasses import astuple, dataclass
from functools import cached_property
from zipfile import is_zipfile

import numpy as np

from bot.knowledge.articles import Article
from bot.knowledge.passages import Passage, cut_passages
from bot.knowledge.search.query import Vectors
from bot.knowledge.search.terms import stem, terms_of, words_of

NO_VECTORS: Vectors = np.empty((0, 0), np.float32)

_STORED_AS = np.float16


@dataclass(frozen=True, eq=False)
class IndexedArticle:
    """`vectors` has a row for each of the article's phrasings, and then one for each passage.

    `large_vectors` has a row for each passage from the large encoder, or no rows.
    """

    article: Article
    passages: tuple[Passage, ...]
    vectors: Vectors
    large_vectors: Vectors

    @property
    def phrasing_vectors(self) -> Vectors:
        return self.vectors[: -len(self.passages)]

    @property
    def passage_vectors(self) -> Vectors:
        return self.vectors[-len(self.passages) :]

    @cached_property
    def phrasing_centre(self) -> Vectors:
        """The nearest phrasing finds the exact question. The centre of them all is steadier for a new one."""
        return centre_of(self.phrasing_vectors)

    @cached_property
    def passage_terms(self) -> list[str]:
        """Terms are joined by spaces, which takes a tenth of the memory of lists."""
        return [" ".join(terms_of(in_context(self.article, passage))) for passage in self.passages]

    @cached_property
    def terms(self) -> str:
        """Those of the whole article, with a space at each end. The title counts twice."""
        return " ".join(["", *map(stem, words_of(self._whole_text)), ""])

    @cached_property
    def vocabulary(self) -> str:
        return " ".join({word for word in words_of(self._whole_text) if word.isalpha()})

    @property
    def _whole_text(self) -> str:
        headings = dict.fromkeys(heading for passage in self.passages for heading in passage.headings)
        texts = (passage.text for passage in self.passages)
        return "\n".join([self.article.about.title, *self.article.phrasings, *headings, *texts])

    def to_bytes(self) -> bytes:
        """The passages are stored too, so that an edition opens without cutting thousands of articles again."""
        passages = np.frombuffer(json.dumps(list(map(astuple, self.passages))).encode(), np.uint8)
        stored = io.BytesIO()
        vectors, large = self.vectors.astype(_STORED_AS), self.large_vectors.astype(_STORED_AS)
        np.savez(stored, passages=passages, vectors=vectors, large=large)
        return stored.getvalue()


def centre_of(vectors: Vectors) -> Vectors:
    total: Vectors = vectors.sum(axis=0, dtype=np.float32)
    return total / np.linalg.norm(total)


def from_bytes(article: Article, stored: bytes) -> IndexedArticle:
    if not is_zipfile(io.BytesIO(stored)):
        return _from_phrasings_alone(article, stored)
    arrays = np.load(io.BytesIO(stored))
    rows = json.loads(arrays["passages"].tobytes())
    passages = tuple(Passage(tuple(headings), *others) for headings, *others in rows)
    return IndexedArticle(article, passages, arrays["vectors"], arrays.get("large", NO_VECTORS))


def _from_phrasings_alone(article: Article, stored: bytes) -> IndexedArticle:
    """An edition in database format 0001 or 0002 has no passage vectors. Until it has been published again, which
    happens by itself, each passage borrows the title's."""
    phrasings = np.frombuffer(stored, _STORED_AS).reshape(len(article.phrasings), -1)
    passages = tuple(cut_passages(article.body))
    vectors = np.vstack([phrasings, phrasings[[0] * len(passages)]])
    return IndexedArticle(article, passages, vectors, NO_VECTORS)


def in_context(article: Article, passage: Passage) -> str:
    """A passage is encoded and indexed with its title and headings, which say what "it" is."""
    return f"{' › '.join([article.about.title, *passage.headings])}. {passage.text}"
