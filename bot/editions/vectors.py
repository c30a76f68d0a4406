"""Cuts and encodes articles and forms for an edition, and builds its search index from what was stored."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np

from bot.knowledge.articles import Article
from bot.knowledge.base import Knowledge
from bot.knowledge.forms import Form
from bot.knowledge.passages import Passage, cut_passages
from bot.knowledge.search.entries import IndexedArticle, from_bytes, in_context
from bot.knowledge.search.index import SearchIndex
from bot.understanding.worker import Worker

_ARTICLES_AT_ONCE = 25

# Editions share an unchanged article, and with it the terms that have been worked out for it.
_entry = lru_cache(maxsize=2**14)(from_bytes)


async def embed_articles(worker: Worker, articles: Sequence[Article]) -> AsyncIterator[dict[str, bytes]]:
    """A few articles at a time, by their files. The worker encodes only the passages that it has not seen."""
    for start in range(0, len(articles), _ARTICLES_AT_ONCE):
        cut = await asyncio.to_thread(_cut, articles[start : start + _ARTICLES_AT_ONCE])
        phrasings = await worker.embed([text for each in cut for text in each.phrasings])
        bodies = await worker.embed([in_context(each, one) for each in cut for one in cut[each]], whole=True)
        stored = {}
        for article, passages in cut.items():
            of_phrasings, phrasings = np.split(phrasings, [len(article.phrasings)])
            of_passages, bodies = np.split(bodies, [len(passages)])
            entry = IndexedArticle(article, passages, np.vstack([of_phrasings, of_passages]))
            stored[article.document.file] = entry.to_bytes()
        yield stored


async def embed_forms(worker: Worker, forms: Iterable[Form]) -> dict[str, bytes]:
    """The vectors of each form's phrasings, by the form's file."""
    return {each.document.file: (await worker.embed(each.phrasings)).tobytes() for each in forms}


async def build_index(worker: Worker, knowledge: Knowledge) -> SearchIndex:
    """For articles that are in no edition."""
    stored = await embed_forms(worker, knowledge.forms.values())
    async for some in embed_articles(worker, list(knowledge.articles.values())):
        stored |= some
    return await asyncio.to_thread(index_articles, knowledge, stored)


def index_articles(knowledge: Knowledge, stored: Mapping[str, bytes]) -> SearchIndex:
    entries = [_entry(each, stored[each.document.file]) for each in knowledge.articles.values()]
    forms = {
        key: np.frombuffer(stored[each.document.file], np.float32).reshape(len(each.phrasings), -1)
        for key, each in knowledge.forms.items()
    }
    return SearchIndex(entries, knowledge, forms)


def _cut(articles: Sequence[Article]) -> dict[Article, tuple[Passage, ...]]:
    return {each: tuple(cut_passages(each.body)) for each in articles}
