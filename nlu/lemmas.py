import re
from functools import cache

from spacy.util import load_language_data, registry

_WORD = re.compile(r"[^\W_]+")


@cache
def lemma_table() -> dict[str, str]:
    """spaCy's English word forms, each with its lemma."""
    return load_language_data(registry.lookups.get("en")["lemma_lookup"])


def lemma(word: str) -> str:
    return lemma_table().get(word, word)


def lemmas_of(text: str) -> list[str]:
    return list(map(lemma, _WORD.findall(text)))
