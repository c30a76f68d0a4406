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
        "meaning": 13.1,
        "keywords": 1.82,
        "place": -0.623,
        "steps or code": 0.453,
        "opening, by the title": 7.91,
        "opening, in a follow-up": -2.68,
        "opening": -0.277,
        "length": 1.11,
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
        "meaning": 1.9,
        "distinct meaning": 5.1,
        "passage": 4.56,
        "title": 3.94,
        "title, in a long text": -3.05,
        "opening": 4.05,
        "sample questions": 5.12,
        "news": -2.99,
        "emergency heard": 7.01,
        "questions together": 3.74,
        "same question": 20.0,
        "keywords": 1.15,
        "phrases": 2.97,
        "codes": 2.72,
        "category": 3.27,
        "general": 0.761,
        "same device": 4.09,
        "unnamed device": -2.99,
        "other service": -2.0,
        "audience": 1.18,
        "emergency": -2.8,
        "current article": 0.345,
        "reranker": 0.192,
    },
    passage={
        "meaning": 9.2,
        "keywords": 0.691,
        "place": -0.655,
        "steps or code": 0.704,
        "opening, by the title": 7.93,
        "opening, in a follow-up": -2.97,
        "opening": -0.395,
        "length": 0.793,
        "reranker": 0.32,
    },
    chance={
        "constant": 0.135,
        "lead over five": 1.14,
        "lead over the next": 0.323,
        "meaning": 0.688,
        "words": 1.29,
        "few articles": -0.433,
        "lead, when not close": -4.72,
        "follow-up": 1.96,
        "category": -0.314,
        "length": 0.291,
        "far off": -8.6,
        "words missing, in a short text": -1.65,
        "all as close": -2.0,
        "density": -8.37,
        "reranker's lead": 0.0575,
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
