"""The articles that anyone may browse. One for staff is never among them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from bot.knowledge.articles import Article
from bot.knowledge.base import Knowledge
from bot.knowledge.phrases import plain_words

_MOST_FOUND = 20
_MOST_RELATED = 5


@dataclass(frozen=True)
class Shelf:
    """A category's articles, the most general first."""

    id: str
    title: str
    articles: list[Article]


def shelves(knowledge: Knowledge) -> list[Shelf]:
    found = _by_category(tuple(knowledge.articles.values()))
    return [
        Shelf(name, each.title, found[name]) for name, each in knowledge.categories.items() if name in found
    ]


def related(knowledge: Knowledge, to: Article) -> list[Article]:
    shelved = _by_category(tuple(knowledge.articles.values())).get(to.about.category, [])
    others = sorted(
        (each for each in shelved if each is not to), key=lambda each: each.about.service != to.about.service
    )
    return others[:_MOST_RELATED]


def search(knowledge: Knowledge, query: str) -> list[Article]:
    """Articles with a word that starts like each of the query's. Titles count most, then sample questions."""
    words = [
        f" {word}"
        for word in plain_words(query.replace("-", "")).split()
        if word not in knowledge.phrases.filler
    ]
    scored = []
    for article in _public(knowledge.articles.values()):
        title, questions, body = article.searchable
        scores = [4 * (word in title) + 2 * (word in questions) + (word in body) for word in words]
        if scores and all(scores):
            scored.append((sum(scores), article))
    return [article for _, article in sorted(scored, key=lambda each: -each[0])[:_MOST_FOUND]]


@lru_cache(maxsize=1)
def _by_category(articles: tuple[Article, ...]) -> dict[str, list[Article]]:
    found: dict[str, list[Article]] = {}
    for article in sorted(_public(articles), key=_most_general_first):
        found.setdefault(article.about.category, []).append(article)
    return found


def _public(articles: Iterable[Article]) -> list[Article]:
    return [article for article in articles if article.is_for("anonymous")]


def _most_general_first(article: Article) -> tuple[bool, bool, str]:
    return not article.about.general, bool(article.about.platform), article.about.title.casefold()
