"""Splits a message into words, keeping paths and phone numbers whole."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from actions.schedules.words import WEEKDAYS
from bot.knowledge.phrases import plain_words
from bot.knowledge.search.terms import STOP_WORDS

_TOKEN = re.compile(
    r"(?i:dr|prof|mrs?|ms|st)\.|\d(?:[\d ]|-(?=\d))*\d(?!\S*\w)"
    r"|[\w\\/+#](?:[^\s,;!?()\"“”]*[\w+#\\/])?|&|[^\s:'‘’\"“”]"
)
_CONTRACTION = re.compile(r"['’](?:ll|ve|re|d|m|t)$", re.IGNORECASE)
_NAMING_NOTHING = frozenset(
    """actually additional again already another asap certain different else extra instead kind later latest make
    many may meant might much must new next now one particular quick really several shall soon sorry specific still
    stuff thing things thx today urgent urgently week yeah yes yet oh oops wait wrong change use using coming
    term semester easter christmas year month tomorrow someone somebody something colleague installed installing
    """.split()  # noqa: SIM905
).union(WEEKDAYS)


class Token(NamedTuple):
    """`word` is its text in lower case, without punctuation. A token that `is_small` names nothing."""

    text: str
    start: int
    end: int
    word: str
    is_small: bool

    @property
    def stands_out(self) -> bool:
        """Whether it has a capital, a digit or a symbol."""
        return bool(self.word) and not (self.text.islower() and self.word.isalpha())

    @property
    def is_capitalised(self) -> bool:
        return self.text[0].isupper() and self.text.isalpha()


@lru_cache(maxsize=32)
def tokens_of(text: str) -> Sequence[Token]:
    return tuple(Token(found[0], *found.span(), *_read(found[0])) for found in _TOKEN.finditer(text))


@lru_cache(maxsize=4096)
def _read(text: str) -> tuple[str, bool]:
    word = plain_words(text).strip()
    return word, not word or word in STOP_WORDS or word in _NAMING_NOTHING or bool(_CONTRACTION.search(text))


def opens_a_sentence(tokens: Sequence[Token], at: int) -> bool:
    return at == 0 or tokens[at - 1].text in ".!?"
