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
        "emergency": -2.8,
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
        "meaning": -5.78,
        "distinct meaning": 6.62,
        "passage": 5.05,
        "title": 2.35,
        "title, in a long text": -1.7,
        "opening": 1.6,
        "sample questions": 6.73,
        "news": -2.97,
        "emergency heard": 7.01,
        "questions together": 2.96,
        "same question": 20.0,
        "keywords": 1.45,
        "phrases": 3.14,
        "codes": 1.9,
        "category": 2.82,
        "general": 0.774,
        "same device": 4.36,
        "unnamed device": -3.0,
        "other service": -3.81,
        "audience": 1.29,
        "emergency": -2.79,
        "current article": 0.445,
        "large meaning": 15.6,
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
        "constant": -1.83,
        "lead over five": 1.48,
        "lead over the next": 0.241,
        "meaning": -3.09,
        "words": 0.148,
        "few articles": -0.043,
        "lead, when not close": -4.99,
        "follow-up": 0.964,
        "length": 0.666,
        "far off": -3.85,
        "words missing, in a short text": -3.84,
        "meaning, in a long text": -2.41,
        "density": -7.26,
        "large distinct meaning": 7.4,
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
