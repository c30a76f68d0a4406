"""Turns signals into an order of articles, an order of passages, and the chance that the best article is right."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import mul
from statistics import fmean

from bot.knowledge.search import weights
from bot.knowledge.search.entries import IndexedArticle
from bot.knowledge.search.findings import POSSIBLE, Findings, Hit, LazyMatches, PassageMatch, Signals

_RIVALS = 5
# How far behind a rival is taken to be, where there are too few articles to have one.
_MISSING_RIVAL = 5.0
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


def match(number: int, signals: Signals, model: weights.Model) -> PassageMatch:
    return PassageMatch(number, signals, weighted(signals, model.passage))


def hit(
    entry: IndexedArticle, signals: Signals, matches: Iterable[PassageMatch], model: weights.Model
) -> Hit:
    return Hit(entry, signals, weighted(signals, model.article), LazyMatches(matches))


@lru_cache(maxsize=32)
def with_the_current(findings: Findings) -> Findings:
    """Ranks the article that gave the last answer among the hits, however poorly it fits."""
    if not findings.passed_over:
        return findings
    hits = [*findings.hits, findings.passed_over]
    return judged(replace(findings, passed_over=None), hits, findings.model)


def judged(findings: Findings, hits: Sequence[Hit], model: weights.Model) -> Findings:
    best, *others = sorted(hits, key=lambda each: -each.score)
    leads = [best.score - rival.score for rival in others[:_RIVALS]]
    leads += [max([_MISSING_RIVAL, *leads])] * (_RIVALS - len(leads))
    lead, closeness = math.log1p(sum(leads) / _RIVALS), max(best.signals["meaning"], best.signals["title"])
    by_either_encoder = max(best.signals["meaning"], best.signals.get("large meaning", 0))
    shortness = max(_SHORT - findings.signals["length"], 0)
    signals = {
        **findings.signals,
        **best.signals,
        "lead over the next": min(leads[0], _MISSING_RIVAL),
        "lead over five": lead,
        # A title can share a word with a question that its article has nothing to say about.
        "far off": max(_FAR_OFF - by_either_encoder, 0),
        "words missing, in a short text": (1 - best.signals["words"]) * shortness,
        "meaning, in a long text": best.signals["meaning"] * findings.signals["length"],
        "all as close": fmean(each.signals["meaning"] for each in hits),
        # The only article on a subject leads by far, whether or not it answers this question about it.
        "lead, when not close": lead * max(_CLOSE - closeness, 0),
        "follow-up": findings.follows_on,
    }
    chance = probability(signals, model.chance)
    if findings.follows_on and signals["unknown words"] > _TOO_MANY_UNKNOWN:
        # The earlier question finds its article again, whether or not that says anything about the follow-up.
        chance = min(chance, 0.5)
    if signals["news"] and not (signals["mostly news"] or best.article.about.questions):
        # Last year's outage fits "is the network down?" perfectly, and is no answer to it.
        chance = min(chance, 0.5)
    if signals["unknown words"] == 1 and signals["far off"]:
        # Even gibberish is nearer to one article than to the others.
        chance = 0.0
    if signals["words only"]:
        # Words alone are never enough to be sure.
        chance = POSSIBLE if signals["words"] >= _ENOUGH_WORDS else 0.0
    return replace(findings, hits=(best, *others), signals=signals, chance=chance)
