"""Cuts and encodes articles and forms for an edition, and builds its search index from what was stored."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import chain

import numpy as np
import structlog

from bot.editions.project import stamps_of
from bot.knowledge.articles import Article, is_article
from bot.knowledge.base import Files, Knowledge
from bot.knowledge.forms import Form
from bot.knowledge.passages import Passage, cut_passages
from bot.knowledge.search.entries import NO_VECTORS, IndexedArticle, from_bytes, in_context
from bot.knowledge.search.index import SearchIndex
from bot.knowledge.search.query import Vectors
from bot.understanding.worker import Worker

log = structlog.get_logger()

# Some 1,400 articles, which take the large encoder ten minutes on two cores. A bigger desk does without it.
_MOST_CHARACTERS = 4_000_000
_ARTICLES_AT_ONCE = 25

# Editions share an unchanged article, and with it the terms that have been worked out for it.
_entry = lru_cache(maxsize=2**14)(from_bytes)


def stamps_with_vectors(files: Files, knowledge: Knowledge) -> dict[str, str]:
    """The articles' stamps change when a desk crosses the large encoder's limit, so that all are stored afresh."""
    if _fits_the_large_encoder(knowledge):
        return stamps_of(files)
    log.info(
        "searches are not reranked, as the articles are too long in all", most_characters=_MOST_CHARACTERS
    )
    return {file: f"{stamp}-" if is_article(file) else stamp for file, stamp in stamps_of(files).items()}


async def embed_articles(
    worker: Worker, knowledge: Knowledge, articles: Sequence[Article]
) -> AsyncIterator[dict[str, bytes]]:
    """A few of the desk's articles at a time, by their files. The worker encodes only texts that it has not seen."""
    with_large = _fits_the_large_encoder(knowledge)
    for start in range(0, len(articles), _ARTICLES_AT_ONCE):
        cut = await asyncio.to_thread(_cut, articles[start : start + _ARTICLES_AT_ONCE])
        phrasings = [each.phrasings for each in cut]
        passages = [[in_context(each, one) for one in cut[each]] for each in cut]
        of_phrasings = await _embed_groups(worker.embed, phrasings)
        of_passages = await _embed_groups(partial(worker.embed, whole=True), passages)
        small = map(np.vstack, zip(of_phrasings, of_passages, strict=True))
        if with_large:
            large = await _embed_groups(worker.embed_large, passages)
        else:
            large = [NO_VECTORS] * len(cut)
        entries = map(IndexedArticle, cut, cut.values(), small, large)
        yield {entry.article.document.file: entry.to_bytes() for entry in entries}


async def embed_forms(worker: Worker, forms: Iterable[Form]) -> dict[str, bytes]:
    """The vectors of each form's phrasings, by the form's file."""
    return {each.document.file: (await worker.embed(each.phrasings)).tobytes() for each in forms}


async def build_index(worker: Worker, knowledge: Knowledge) -> SearchIndex:
    """For articles that are in no edition."""
    stored = await embed_forms(worker, knowledge.forms.values())
    async for some in embed_articles(worker, knowledge, list(knowledge.articles.values())):
        stored |= some
    return await asyncio.to_thread(index_articles, knowledge, stored)


def index_articles(knowledge: Knowledge, stored: Mapping[str, bytes]) -> SearchIndex:
    entries = [_entry(each, stored[each.document.file]) for each in knowledge.articles.values()]
    forms = {
        key: np.frombuffer(stored[each.document.file], np.float32).reshape(len(each.phrasings), -1)
        for key, each in knowledge.forms.items()
    }
    return SearchIndex(entries, knowledge, forms)


def _fits_the_large_encoder(knowledge: Knowledge) -> bool:
    return sum(len(each.body) for each in knowledge.articles.values()) <= _MOST_CHARACTERS


def _cut(articles: Sequence[Article]) -> dict[Article, tuple[Passage, ...]]:
    return {each: tuple(cut_passages(each.body)) for each in articles}


async def _embed_groups(
    embed: Callable[[list[str]], Awaitable[Vectors]], groups: Sequence[Sequence[str]]
) -> list[Vectors]:
    """A matrix for each group. They are sent together, so that the worker's threads all have work."""
    vectors = await embed(list(chain.from_iterable(groups)))
    return np.split(vectors, np.cumsum(list(map(len, groups)))[:-1])
