"""Turns text into the terms that keyword search compares."""

import re
from collections.abc import Sequence
from functools import lru_cache

from bm25s.stopwords import STOPWORDS_EN_PLUS
from Stemmer import Stemmer

_APOSTROPHE = re.compile("['’`]")
_COMPOUND = re.compile(r"[^\W_]+(?:[-._][^\W_]+)*")
_PART = re.compile(r"[^\W_]+")

# People write these around any question, so they say nothing about its subject.
_ASKING = """
    able advice advise also anyone anything anybody appreciate appreciated cant cheers could dear dont get got hello
    help hey hi id im ive kindly know like need ok okay please pls plz possible regards somebody someone something
    tell thank thanks trying u ur want wanted way whats wondering wont would
"""
# These tell "sign in" from "sign out", and the like.
_TELLING = {"out", "off", "down", "own"}
STOP_WORDS = frozenset({*(word.replace("'", "") for word in STOPWORDS_EN_PLUS), *_ASKING.split()} - _TELLING)


@lru_cache(maxsize=64)
def words_of(text: str) -> Sequence[str]:
    """A compound gives its parts and then their join, so that "Wi-Fi" and "wifi" find each other, and a version
    or an error code counts for more when all of it matches."""
    words = []
    for compound in _COMPOUND.findall(_APOSTROPHE.sub("", text.casefold())):
        if compound.isalnum():
            words.append(compound)
        else:
            parts = _PART.findall(compound)
            words += [*parts, "".join(parts)]
    return tuple(word for word in words if word not in STOP_WORDS)


def terms_of(text: str) -> list[str]:
    return list(map(stem, words_of(text)))


@lru_cache(maxsize=2**16)
def stem(word: str) -> str:
    # A stemmer cannot be shared between threads, and is quick to make.
    stemmed: str = Stemmer("english", 0).stemWord(word)
    return stemmed
