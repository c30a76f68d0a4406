"""The weight of each signal. They are the same for every desk.

`python -m benchmarks.fit_search` fits them on some knowledge bases, checks them on others, and prints them.
"""

from collections.abc import Mapping
from typing import NamedTuple


class Model(NamedTuple):
    """Log odds for the order of articles, the order of an article's passages, and the best article being right."""

    article: Mapping[str, float]
    passage: Mapping[str, float]
    chance: Mapping[str, float]


FIRST_PASS = Model(
    article={
        "meaning": 2.18,
        "distinct meaning": 6.0,
        "passage": 6.86,
        "title": 3.89,
        "title, in a long text": -2.66,
        "opening": 4.02,
        "sample questions": 5.49,
        "news": -2.99,
        "contents": -3.0,
        "emergency heard": 7.01,
        "questions together": 3.36,
        "same question": 20.0,
        "keywords": 1.54,
        "phrases": 3.55,
        "codes": 2.9,
        "category": 2.97,
        "general": 0.766,
        "same device": 3.94,
        "unnamed device": -2.99,
        "other service": -3.21,
        "audience": 1.18,
        "emergency": -4.0,
        "current article": 0.56,
    },
    passage={
        "meaning": 11.4,
        "keywords": 1.88,
        "place": -0.318,
        "steps or code": 0.765,
        "opening, by the title": 7.92,
        "opening, in a follow-up": -3.62,
        "opening": -0.276,
        "length": 1.01,
        "follow-up's meaning": 16.7,
    },
    chance={
        "constant": 0.062,
        "lead over five": 1.35,
        "lead over the next": 0.25,
        "meaning": 1.76,
        "words": 1.23,
        "few articles": -0.49,
        "lead, when not close": -4.69,
        "follow-up": 2.17,
        "category": -0.235,
        "length": 0.0707,
        "far off": -8.96,
        "words missing, in a short text": -1.83,
        "all as close": -3.35,
        "density": -7.53,
    },
)
RERANKED = Model(
    article={
        "meaning": -5.82,
        "distinct meaning": 6.59,
        "passage": 5.1,
        "title": 2.29,
        "title, in a long text": -1.68,
        "opening": 1.64,
        "sample questions": 6.39,
        "news": -2.97,
        "contents": -3.0,
        "emergency heard": 7.02,
        "questions together": 3.96,
        "same question": 20.0,
        "keywords": 1.45,
        "phrases": 3.08,
        "codes": 1.89,
        "category": 2.78,
        "general": 0.768,
        "same device": 3.98,
        "unnamed device": -2.99,
        "other service": -3.77,
        "audience": 1.21,
        "emergency": -3.99,
        "current article": 0.449,
        "large meaning": 15.9,
        "large meaning, with questions": -4.83,
    },
    passage={
        "meaning": 4.24,
        "keywords": 1.66,
        "place": -0.317,
        "steps or code": 0.642,
        "opening, by the title": 7.93,
        "opening, in a follow-up": -3.83,
        "opening": -0.0333,
        "length": 0.943,
        "large meaning": 10.8,
        "follow-up's meaning": 17.1,
    },
    chance={
        "constant": -2.71,
        "lead over five": 1.11,
        "lead over the next": 0.268,
        "words": 1.16,
        "few articles": -0.154,
        "lead, when not close": -2.27,
        "follow-up": 1.05,
        "length": 0.978,
        "far off": -8.59,
        "words missing, in a short text": -3.02,
        "meaning, in a long text": -2.45,
        "density": -8.05,
        "large distinct meaning": 5.58,
        "sample questions": 5.15,
    },
)
FOLLOWS_ON = {
    "constant": 5.94,
    "pronoun": 2.9,
    "connective": 5.09,
    "length": -1.25,
    "rare words": -2.23,
    "words in the article": 4.45,
    "meaning in the article": 7.03,
    "meaning elsewhere": -4.37,
    "title elsewhere": -1.87,
    "chance elsewhere": -1.01,
}
