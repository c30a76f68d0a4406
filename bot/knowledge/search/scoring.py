"""Turns signals into an order of articles, an order of passages, and the chance that the best article is right."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import mul
from statistics import fmean

from bot.knowledge.search import weights
from bot.knowledge.search.entries import IndexedArticle, in_context
from bot.knowledge.search.findings import POSSIBLE, Findings, Hit, LazyMatches, PassageMatch, Signals

# How many passages the reranker reads of each of the first hits.
_RERANKED = (4, 2, 2, 1, 1)
_RIVALS = 5
# How far behind a rival is taken to be, where there are too few articles to have one.
_MISSING_RIVAL = 5.0
_UNRELATED = -10.0
# Cosines.
_FAR_OFF, _CLOSE = 0.4, 0.6
# The `length` of a question with about ten terms.
_SHORT = 0.5
# Shares of a question's words.
_ENOUGH_WORDS = 0.6
_TOO_MANY_UNKNOWN = 0.7


def weighted(signals: Signals, by: Mapping[str, float]) -> float:
    total: float = sum(map(mul, by.values(), map(signals.__getitem__, by)))
    return total


def probability(signals: Signals, by: Mapping[str, float]) -> float:
    return 1 / (1 + math.exp(-weighted({"constant": 1, **signals}, by)))


def match(number: int, signals: Signals, model: weights.Model = weights.FIRST_PASS) -> PassageMatch:
    return PassageMatch(number, signals, weighted(signals, model.passage))


def hit(
    entry: IndexedArticle,
    signals: Signals,
    matches: Iterable[PassageMatch],
    model: weights.Model = weights.FIRST_PASS,
) -> Hit:
    return Hit(entry, signals, weighted(signals, model.article), LazyMatches(matches))


@lru_cache(maxsize=32)
def with_the_current(findings: Findings) -> Findings:
    """Ranks the article that gave the last answer among the hits, however poorly it fits."""
    if not findings.passed_over:
        return findings
    hits = [*findings.hits, findings.passed_over]
    return judged(replace(findings, passed_over=None), hits, weights.FIRST_PASS)


def reranker_input(findings: Findings) -> list[str]:
    return [
        in_context(each.article, each.entry.passages[found.number])
        for each, count in zip(findings.hits, _RERANKED, strict=False)
        for found in each.matches[:count]
    ]


def reranked(findings: Findings, logits: Sequence[float]) -> Findings:
    """`logits` are the reranker's for `reranker_input`. What it did not read counts as its worst."""
    remaining, worst, hits = iter(logits), min(logits), []
    counts = [*_RERANKED, *[0] * len(findings.hits)]
    for each, count in zip(findings.hits, counts, strict=False):
        read = [next(remaining) for _ in each.matches[:count]]
        own = [*read, *[min(read, default=worst)] * (len(each.matches) - len(read))]
        matches = [
            match(found.number, {**found.signals, "reranker": logit}, weights.RERANKED)
            for found, logit in zip(each.matches, own, strict=True)
        ]
        hits.append(hit(each.entry, {**each.signals, "reranker": max(own)}, matches, weights.RERANKED))
    return judged(replace(findings, reranked=True), hits, weights.RERANKED)


def judged(findings: Findings, hits: Sequence[Hit], model: weights.Model) -> Findings:
    best, *others = sorted(hits, key=lambda each: -each.score)
    leads = [best.score - rival.score for rival in others[:_RIVALS]]
    leads += [max([_MISSING_RIVAL, *leads])] * (_RIVALS - len(leads))
    lead, closeness = math.log1p(sum(leads) / _RIVALS), max(best.signals["meaning"], best.signals["title"])
    shortness = max(_SHORT - findings.signals["length"], 0)
    signals = {
        **findings.signals,
        **best.signals,
        "lead over the next": min(leads[0], _MISSING_RIVAL),
        "lead over five": lead,
        # A title can share a word with a question that its article has nothing to say about.
        "far off": max(_FAR_OFF - best.signals["meaning"], 0),
        "words missing, in a short text": (1 - best.signals["words"]) * shortness,
        "all as close": fmean(each.signals["meaning"] for each in hits),
        # The only article on a subject leads by far, whether or not it answers this question about it.
        "lead, when not close": lead * max(_CLOSE - closeness, 0),
        "follow-up": findings.follows_on,
    }
    if findings.reranked:
        rivals = [rival.signals["reranker"] for rival in others[: len(_RERANKED) - 1]] or [_UNRELATED]
        signals["reranker's lead"] = best.signals["reranker"] - sum(rivals) / len(rivals)
    chance = probability(signals, model.chance)
    if findings.follows_on and signals["unknown words"] > _TOO_MANY_UNKNOWN:
        # The earlier question finds its article again, whether or not that says anything about the follow-up.
        chance = min(chance, 0.5)
    if signals["unknown words"] == 1 and signals["far off"]:
        # Even gibberish is nearer to one article than to the others.
        chance = 0.0
    if signals["words only"]:
        # Words alone are never enough to be sure.
        chance = POSSIBLE if signals["words"] >= _ENOUGH_WORDS else 0.0
    return replace(findings, hits=(best, *others), signals=signals, chance=chance)
