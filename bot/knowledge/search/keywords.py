"""BM25 over passages and over whole articles."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise

import numpy as np
from symspellpy import SymSpell, Verbosity

from bot.knowledge.search.bm25 import BM25
from bot.knowledge.search.entries import IndexedArticle
from bot.knowledge.search.query import Vectors
from bot.knowledge.search.terms import stem, words_of

# A shorter word is a letter away from too many others.
_SHORTEST_TYPO = 6
_SHORTEST_CODE = 5
# The first of a long mail's terms say enough, and each one costs time.
_MOST_TERMS = 80


class QueryTerms:
    """A text's terms, each weighted by how rare it is among the articles."""

    def __init__(self, terms: Sequence[str], rarity: Mapping[str, float]) -> None:
        self.rarity = rarity
        self.total = sum(rarity.values()) or 1.0
        self._pairs = [(a, b, f" {a} {b} ") for a, b in dict.fromkeys(pairwise(terms))]
        self._codes = {term: weight for term, weight in rarity.items() if _is_a_code(term)}

    def shares_in(self, entry: IndexedArticle) -> dict[str, float]:
        """By weight, how much the article has of the terms, of their codes, and of their neighbouring pairs,
        which is what tells an error's exact text."""
        text, rarity = entry.terms, self.rarity
        held = _term_set(text).intersection(rarity)
        pairs = [
            rarity[a] + rarity[b] for a, b, pair in self._pairs if a in held and b in held and pair in text
        ]
        return {
            "words": math.fsum(map(rarity.__getitem__, held)) / self.total,
            "phrases": sum(pairs) / 2 / self.total,
            "codes": _share(held, self._codes) if self._codes else 0.0,
        }


class KeywordIndex:
    def __init__(self, entries: Sequence[IndexedArticle]) -> None:
        self._passages = BM25([terms for entry in entries for terms in entry.passage_terms], k1=1.2, b=0.6)
        self._articles = BM25([entry.terms for entry in entries], k1=1.5, b=0.75)
        self._speller = SymSpell(max_dictionary_edit_distance=1)
        for word, count in Counter(word for entry in entries for word in entry.vocabulary.split()).items():
            self._speller.create_dictionary_entry(word, count)
        self._english = _english_words()

    def read(self, text: str) -> QueryTerms:
        terms = [self._term(word) for word in words_of(text)[:_MOST_TERMS]]
        return QueryTerms(terms, {term: self._articles.rarity(term) for term in terms})

    def passage_scores(self, terms: QueryTerms) -> Vectors:
        return _scores(self._passages, terms)

    def article_scores(self, terms: QueryTerms) -> Vectors:
        return _scores(self._articles, terms)

    def gain_from_splitting(self, head: str, tail: str) -> float:
        """How much better two articles fit the parts than any one fits both. 1 is worth about two rare words."""
        first, second = (self._articles.scores(self.read(each).rarity) for each in (head, tail))
        return float(first.max() + second.max() - (first + second).max()) / self._articles.rarity("")

    def unknown_share(self, terms: QueryTerms) -> float:
        """The share of the terms that no article has, by weight."""
        unknown = (weight for term, weight in terms.rarity.items() if term not in self._articles)
        return sum(unknown) / terms.total

    def _term(self, word: str) -> str:
        """A word that neither the articles nor English has may be a typo for one of the articles'."""
        term = stem(word)
        if term in self._articles or len(word) < _SHORTEST_TYPO or word in self._english:
            return term
        near = self._speller.lookup(word, Verbosity.TOP) if word.isalpha() else []
        return stem(near[0].term) if near else term


@lru_cache(maxsize=256)
def _term_set(terms: str) -> frozenset[str]:
    """Kept only for the articles that come up most, as a set takes ten times the memory."""
    return frozenset(terms.split())


def _share(held: frozenset[str], weights: Mapping[str, float]) -> float:
    return sum(weight for term, weight in weights.items() if term in held) / sum(weights.values())


def _scores(index: BM25, terms: QueryTerms) -> Vectors:
    """Scaled so that a long text does not score higher for its length alone."""
    return index.scores(terms.rarity) / np.float32(math.sqrt(terms.total))


def _is_a_code(term: str) -> bool:
    return len(term) >= _SHORTEST_CODE and not term.isalpha()


@cache
def _english_words() -> frozenset[str]:
    listed = (files("symspellpy") / "frequency_dictionary_en_82_765.txt").read_text(encoding="utf-8-sig")
    return frozenset(listed.split()[::2])
