"""Tells the clauses of a message that ask for something from those that tell its story."""

import re
from collections.abc import Sequence
from functools import lru_cache

_END = re.compile(
    r"(?<=[!?;,])\s+|(?<=\.)(?<!\bdr\.)(?<!\bprof\.)(?<!\bmr\.)(?<!\bmrs\.)(?<!\bms\.)\s+|\n+| [-–—] "
    r"| (?=(?:so|and|but) (?:can|could|would|please|pls|i\b|we\b|now\b|need))"
    r"| (?=but |because |(?<!\bi )(?<!\bwe )(?<!\band )can['’]?t |(?:can|could) (?:you|u|i)\b)",
    re.IGNORECASE,
)
_ASKING = re.compile(
    r"\b(?:(?:can|could|may|would|will|do|have) (?:you|u|i|we|some\w+|the|it|one)|please|pls|plz|kindly|need\w*"
    r"|requir\w+|request\w*|want|like|possible|chance|grateful|borrow)\b",
    re.IGNORECASE,
)
_MOST_READ = 2


def clauses_of(text: str) -> list[str]:
    return [each for each in _END.split(text) if each]


def clause_before(text: str, position: int) -> str:
    """The start of the clause that this position is in."""
    return _END.split(text[:position])[-1]


def clause_at(text: str, position: int) -> str:
    return clause_before(text, position) + _END.split(text[position:])[0]


def may_ask(clause: str) -> bool:
    return bool(_ASKING.search(clause))


@lru_cache(maxsize=64)
def asking_clauses(text: str) -> Sequence[str]:
    """The last clause and up to two that may ask for something. Parsed alone, they are not lost in a long story."""
    clauses = [each for each in clauses_of(text) if any(map(str.isalpha, each))]
    asking = [each for each in clauses[:-1] if may_ask(each) and " " in each]
    return (*asking[-_MOST_READ:], clauses[-1]) if len(clauses) > 1 else ()
