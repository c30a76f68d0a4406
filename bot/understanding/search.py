"""Answers a question from the articles: the index's search, with the worker's help where that is needed."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.knowledge.search.context import follows_on
from bot.knowledge.search.findings import POSSIBLE, Findings
from bot.knowledge.search.index import CANDIDATES, SearchIndex
from bot.knowledge.search.query import Query
from bot.lib.access import Access
from bot.understanding.parse_result import ParseResult
from bot.understanding.process import WorkerError
from bot.understanding.worker import Worker

# Each word costs the large encoder over a millisecond, and further ones hardly change the ranking.
_WORDS_RERANKED = 60
_MOST_RERANKS_WAITING = 4


@dataclass(frozen=True)
class Question:
    """`earlier` is the question before it, `current` the id of the article that answered that one, and `platforms`
    the devices that were named then. The search decides whether they bear on this question, unless it is
    `known_to_follow_on`."""

    text: str
    access: Access
    earlier: str = ""
    current: str = ""
    platforms: tuple[str, ...] = ()
    known_to_follow_on: bool = False


async def search(
    worker: Worker,
    index: SearchIndex,
    question: Question,
    parsed: ParseResult | None = None,
    *,
    rerank: bool = True,
    candidates: int = CANDIDATES,
) -> Findings:
    """`parsed` is the question's own parse, if the caller has it. While the worker is down, only words count."""
    query = query_for(question, parsed or await _parse(worker, question.text), index)
    findings = index.search(query, candidates)
    if question.earlier and (question.known_to_follow_on or follows_on(query, findings, index)):
        query = await in_context(worker, query, question)
        findings = index.search(query, candidates)
    if rerank and findings.is_worth_reranking and worker.reranks_waiting < _MOST_RERANKS_WAITING:
        with suppress(WorkerError):
            reranked = index.search(await with_a_large_vector(worker, query), candidates)
            # A vague question fits no one passage closely, but its possibilities are still worth offering.
            return replace(reranked, chance=max(reranked.chance, min(findings.chance, POSSIBLE)))
    return findings


def query_for(question: Question, parsed: ParseResult, index: SearchIndex) -> Query:
    return Query(
        parsed.core_text or question.text,
        question.access,
        parsed.vector,
        parsed.ranking,
        index.knowledge.phrases.platforms_in(question.text)
        or (() if question.earlier else question.platforms),
        current=question.current,
        emergencies=parsed.emergencies,
    )


async def in_context(worker: Worker, query: Query, question: Question) -> Query:
    # A worker that could not read the message itself may have hung, and is not asked again.
    is_up = query.vector is not None
    together = await _parse(worker, f"{question.earlier} {query.text}") if is_up else ParseResult()
    return replace(
        query,
        earlier=question.earlier,
        own_vector=query.vector,
        vector=together.vector,
        categories=together.ranking,
        platforms=query.platforms or question.platforms,
    )


async def with_a_large_vector(worker: Worker, query: Query) -> Query:
    words = [*query.earlier.split()[: _WORDS_RERANKED // 2], *query.text.split()][:_WORDS_RERANKED]
    return replace(query, large_vector=await worker.encode_large(" ".join(words)))


async def _parse(worker: Worker, text: str) -> ParseResult:
    with suppress(WorkerError):
        return await worker.parse(text, only_requests=True, excerpt=True)
    return ParseResult()
