"""Finds the articles and passages that are closest to a query, by meaning and by keywords."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from bot.knowledge.articles import Article
from bot.knowledge.base import Knowledge
from bot.knowledge.search import scoring, weights
from bot.knowledge.search.entries import IndexedArticle, centre_of
from bot.knowledge.search.findings import Findings, Hit
from bot.knowledge.search.keywords import KeywordIndex, QueryTerms
from bot.knowledge.search.labels import Labels, device_guesses, suits
from bot.knowledge.search.large_vectors import LargeVectors
from bot.knowledge.search.passage_matches import log_length, passage_matches
from bot.knowledge.search.query import Query, Vectors
from bot.knowledge.search.rows import Columns, Rows
from bot.knowledge.search.whitening import Whitening
from bot.lib.access import Access

CANDIDATES = 10

# In a follow-up, the earlier question's words choose the article more than the passage.
_EARLIER_WORDS = 0.3
# A title or sample question this close is all but repeated.
_SAME_QUESTION = 0.8
_USUAL_CLOSENESS = 0.55
_NEAREST_PHRASING_SHARE = 0.4
_MANY_ARTICLES = 60
_USUAL_DENSITY = 0.15
_USUAL_LENGTH = math.log(400)


class SearchIndex:
    def __init__(
        self,
        entries: Sequence[IndexedArticle],
        knowledge: Knowledge,
        forms: Mapping[str, Vectors] | None = None,
    ) -> None:
        """`forms` has a row for each of a form's phrasings, by its id."""
        self._forms = _Forms(forms) if forms else None
        self.entries = {entry.article.id: entry for entry in entries}
        self.knowledge = knowledge
        self._listed = list(entries)
        self._numbers = {entry.article.id: number for number, entry in enumerate(entries)}
        self._by_category: dict[str, list[Article]] = {}
        for entry in entries:
            self._by_category.setdefault(entry.article.about.category, []).append(entry.article)
        self._eligible = lru_cache(maxsize=64)(_Eligibility([entry.article for entry in entries]))
        if entries:
            self.keywords = KeywordIndex(entries)
            self._passages = Rows([entry.passage_vectors for entry in entries])
            self._whitening = Whitening(self._passages)
            self._phrasings = Rows([entry.phrasing_vectors for entry in entries])
            self._large = LargeVectors(entries) if all(len(each.large_vectors) for each in entries) else None
            # A line or two is close to a question more easily than a paragraph is, and answers it less often.
            lengths = np.array([log_length(each) for entry in entries for each in entry.passages], np.float32)
            self._length_bonus = np.float32(0.1) * (lengths - _USUAL_LENGTH)
            # Among a few articles one stands out easily, whether or not it is right.
            few = max(math.log(_MANY_ARTICLES / len(entries)), 0)
            self._site = {
                "density": _density(self._phrasings.firsts(), self._passages.means()),
                "few articles": few,
                # Some sites date every page's path, which then says nothing of its age.
                "mostly news": fmean(entry.article.is_news for entry in entries) > 0.5,
            }

    def in_category(self, category: str) -> Sequence[Article]:
        return self._by_category.get(category, ()) if category else ()

    def closeness(self, vector: Vectors, article: Article) -> float:
        """How near a message is to the article's title and sample questions, as a cosine."""
        number = self._numbers[article.id]
        nearest = (self._phrasings.matrix[self._phrasings.runs[number]] @ vector).max()
        return _closeness(nearest, float(self._listed[number].phrasing_centre @ vector))

    def closeness_to_forms(self, vector: Vectors) -> dict[str, float]:
        """The same for each form's title and examples, by its id."""
        return self._forms.closeness(vector) if self._forms else {}

    def search(self, query: Query, candidates: int = CANDIDATES) -> Findings:
        """Every article gets a rough score, and the best of those that the person may read are weighed in full."""
        if not self._listed:
            return Findings()
        terms = self.keywords.read(query.whole_text)
        own_terms = self.keywords.read(query.text) if query.earlier else terms
        large = self._large if query.large_vector is not None else None
        model = weights.RERANKED if large else weights.FIRST_PASS
        by_passage, by_article = self._compare(query, terms, own_terms)
        if large:
            large.add_columns(query, by_passage, by_article)
        labels, length = Labels(query, self.knowledge), math.log1p(len(terms.rarity)) - 2

        def weigh(number: int, whitened: float) -> Hit:
            entry, rows = self._listed[number], self._passages.runs[number]
            signals = {name: column.item(number) for name, column in by_article.items()}
            central = 0.0 if query.vector is None else float(entry.phrasing_centre @ query.vector)
            has_questions = bool(entry.article.about.questions)
            together = central - _USUAL_CLOSENESS if has_questions and query.vector is not None else 0.0
            signals |= {
                "phrasings": _closeness(signals["title"], central),
                "distinct meaning": whitened,
                "title, in a long text": signals["title"] * length,
                "opening": by_passage["meaning"].item(rows.start),
                # Sample questions say more than a title, both for an article and against it.
                "sample questions": has_questions * (signals["title"] - _USUAL_CLOSENESS),
                "questions together": together,
                "same question": max(signals["title"] - _SAME_QUESTION, 0),
                **terms.shares_in(entry),
                "current article": bool(query.earlier) and entry.article.id == query.current,
                **labels.signals(entry.article),
            }
            if query.earlier:
                signals["words"] = own_terms.shares_in(entry)["words"]
            matches = passage_matches(entry, rows, by_passage, signals, model)
            return scoring.hit(entry, signals, matches, model)

        rough = by_article["rough"]
        shortlist, current = self._shortlist(rough, query, candidates), self._number_of_current(query)
        numbers = shortlist if current is None or current in shortlist else [*shortlist, current]
        if large:
            large.add_distinct_meaning(query, numbers, by_article)
        hits = list(map(weigh, numbers, self._whitening.nearest(query.vector, numbers)))
        unranked = Findings(
            signals={
                **self._site,
                "length": length,
                "unknown words": self.keywords.unknown_share(own_terms),
                "words only": query.vector is None,
            },
            reranked=large is not None,
            can_be_reranked=self._large is not None and query.vector is not None,
            follows_on=bool(query.earlier),
            for_staff=not self._listed[rough.argmax()].article.is_for(query.access),
            passed_over=hits.pop() if len(hits) > len(shortlist) else None,
        )
        if not hits:
            return unranked
        findings = scoring.judged(unranked, hits, model)
        return scoring.with_the_current(findings) if query.earlier else findings

    def _compare(self, query: Query, terms: QueryTerms, own_terms: QueryTerms) -> tuple[Columns, Columns]:
        """Signals for every passage, and for every article. In each, "rough" picks those that are weighed in full."""
        meaning, keywords = self._passages.cosines(query.vector), self.keywords.passage_scores(terms)
        if query.earlier:
            keywords = self.keywords.passage_scores(own_terms) + _EARLIER_WORDS * keywords
        own = self._passages.cosines(query.own_vector)
        both = meaning + np.float32(0.25) * _relative(keywords) + self._length_bonus
        by_article = {
            "meaning": self._passages.best(meaning),
            "passage": self._passages.best(both),
            "title": self._phrasings.best(self._phrasings.cosines(query.vector)),
            "keywords": self.keywords.article_scores(terms),
        }
        rough = by_article["passage"] + 0.5 * by_article["title"] + 0.2 * _relative(by_article["keywords"])
        by_passage = {
            "meaning": meaning,
            "keywords": keywords,
            "follow-up's meaning": own,
            "rough": both + own,
        }
        return by_passage, by_article | {"rough": rough}

    def _shortlist(self, rough: Vectors, query: Query, count: int) -> list[int]:
        eligible = self._eligible(query.access, query.platforms)
        scores = rough[eligible]
        if len(scores) > count:
            eligible = eligible[np.argpartition(-scores, count)[:count]]
        numbers: list[int] = eligible.tolist()
        return numbers

    def _number_of_current(self, query: Query) -> int | None:
        current = self.entries.get(query.current)
        return self._numbers[query.current] if current and current.article.is_for(query.access) else None


def _closeness(nearest: float, central: float) -> float:
    """From the cosines with the nearest phrasing, and with the centre of them all."""
    return float(_NEAREST_PHRASING_SHARE * nearest + (1 - _NEAREST_PHRASING_SHARE) * central)


def _density(titles: Vectors, bodies: Vectors) -> float:
    """How close a title is to the passages of other articles, on average.

    A title asked with its own article left out stands in for a question that nothing answers. Where articles are
    much alike, such a question finds close passages too, so closeness proves less there.
    """
    if len(titles) < 2:
        return _USUAL_DENSITY
    all_pairs, own_pairs = titles.sum(axis=0) @ bodies.sum(axis=0), (titles * bodies).sum()
    return float(all_pairs - own_pairs) / (len(titles) * (len(titles) - 1))


class _Forms:
    def __init__(self, phrasings: Mapping[str, Vectors]) -> None:
        self._ids, self._phrasings = list(phrasings), Rows(list(phrasings.values()))
        self._centres = np.array(list(map(centre_of, phrasings.values())), np.float32)

    def closeness(self, vector: Vectors) -> dict[str, float]:
        nearest, central = self._phrasings.best(self._phrasings.cosines(vector)), self._centres @ vector
        return dict(zip(self._ids, map(_closeness, nearest.tolist(), central.tolist()), strict=True))


class _Eligibility:
    """Gives the numbers of the articles that suit a person and their devices."""

    def __init__(self, articles: Sequence[Article]) -> None:
        self._articles = articles
        self._guesses = device_guesses(articles)

    def __call__(self, access: Access, platforms: tuple[str, ...]) -> NDArray[np.intp]:
        left_out = () if platforms else self._guesses
        return np.flatnonzero(
            [
                each.is_for(access) and suits(each, platforms) and each not in left_out
                for each in self._articles
            ]
        )


def _relative(scores: Vectors) -> Vectors:
    relative: Vectors = scores / max(scores.max(), np.float32(1e-6))
    return relative
