"""Tells a follow-up to the last answer, such as "and A3?", from a new question."""

import math
import re

from bot.knowledge.search import weights
from bot.knowledge.search.findings import Findings, Signals
from bot.knowledge.search.index import SearchIndex
from bot.knowledge.search.query import Query
from bot.knowledge.search.scoring import probability, with_the_current

# These are closed classes of English, not wordings: the fitted weights decide how much each says.
_PRONOUN = re.compile(
    r"\b(it|its|that|thats|this|those|these|they|them|him|his|her|there|one|ones|which|instead|same)\b", re.I
)
_CONNECTIVE = re.compile(r"^\W*(and|but|so|or|then|ok|okay|even|also|(what|how) (about|if))\b", re.I)
# A new question that is taken for a follow-up still has its own words. A follow-up taken for new has nothing.
_LIKELY_ENOUGH = 0.3


def follows_on(query: Query, alone: Findings, index: SearchIndex) -> bool:
    """`alone` is what the query found by itself."""
    signals = context_signals(query, alone, index)
    return bool(signals) and probability(signals, weights.FOLLOWS_ON) >= _LIKELY_ENOUGH


def has_a_pronoun(text: str) -> bool:
    return bool(_PRONOUN.search(text))


def context_signals(query: Query, alone: Findings, index: SearchIndex) -> Signals:
    alone = with_the_current(alone)
    current = next((hit for hit in alone.hits if hit.article.id == query.current), None)
    if current is None:
        return {}
    terms, best = index.keywords.read(query.text), alone.hits[0]
    return {
        "pronoun": has_a_pronoun(query.text),
        "connective": bool(_CONNECTIVE.search(query.text)),
        "length": math.log1p(len(query.text.split())),
        "rare words": math.log1p(terms.total),
        "words in the article": current.signals["words"] if terms.rarity else 1.0,
        "meaning in the article": current.signals["meaning"],
        "meaning elsewhere": best.signals["meaning"],
        "title elsewhere": best.signals["title"],
        "chance elsewhere": alone.chance * (best is not current),
    }
