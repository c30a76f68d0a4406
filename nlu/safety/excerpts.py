"""Picks the parts of a message that are worth a reading of their own.

An IT question dilutes a statement of distress beside it, so each sentence must be read alone too. A run of
the encoder is most of what a message costs, so a quick model of words first rules out the plainly ordinary.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from nlu.intents.tfidf import TfIdf, words_and_pairs
from nlu.lemmas import lemmas_of
from nlu.safety.regression import Examples

# The log odds below which an excerpt is left unread. The message as a whole is always read.
PLAINLY_ORDINARY = -1.0
MOST_EXCERPTS = 6
MOST_CLAUSES = 3
FEWEST_WORDS = 4
MOST_WORDS = 24

_SENTENCE_END = re.compile(r"(?<=[.!?…;])\s+|\n\s*\n|(?<=[a-z]{2}[.!?])(?=i\b)")
# A line break is only a possible end, as mail wraps its lines anywhere.
_CLAUSE_END = re.compile(
    r"[,:()\n]|\s[-–—]\s|\s(?:and|but|so|because|cos|cause|anyway|also|btw|tbh)\s|(?<!\bif)\s(?=(?:i|im|ive)\b)"
)


class Screen:
    def __init__(self, examples: Examples, label: str) -> None:
        # Imported late, since the worker only ever loads a screen.
        from sklearn.linear_model import LogisticRegression

        texts = [lemmas_of(text) for text, _ in examples]
        self._wording = TfIdf(texts, words_and_pairs)
        model = LogisticRegression(C=10, class_weight="balanced", solver="liblinear", random_state=0)
        model.fit(self._wording.rows(texts), [each == label for _, each in examples])
        self._weights, self._offset = model.coef_[0], model.intercept_[0]

    def excerpts(self, text: str) -> list[str]:
        """The most suspect stretch of each sentence, most suspect first. `text` is in lower case."""
        sentences = [list(_stretches(sentence)) for sentence in _SENTENCE_END.split(text.replace(">", " "))]
        log_odds = self._log_odds(list(chain.from_iterable(sentences)))
        best = {max((log_odds[each], each) for each in found) for found in sentences if found}
        suspect = [excerpt for odds, excerpt in sorted(best, reverse=True) if odds > PLAINLY_ORDINARY]
        return suspect[:MOST_EXCERPTS]

    def _log_odds(self, texts: Sequence[str]) -> dict[str, float]:
        scores = self._wording.product(list(map(lemmas_of, texts)), self._weights) + self._offset
        return dict(zip(texts, scores.tolist(), strict=True))


def _stretches(sentence: str) -> Iterator[str]:
    """Each run of neighbouring clauses that is long enough to say something."""
    ends = list(_CLAUSE_END.finditer(sentence))
    starts = [0, *(end.end() for end in ends)]
    stops = [*(end.start() for end in ends), len(sentence)]
    fewest = min(FEWEST_WORDS, len(sentence.split())) or 1
    for first, start in enumerate(starts):
        for stop in stops[first : first + MOST_CLAUSES]:
            if len(words := sentence[start:stop].split()) >= fewest:
                yield from _windows(words)


def _windows(words: list[str]) -> Iterator[str]:
    """Overlapping by half, for a long stretch that has no punctuation."""
    step = MOST_WORDS // 2
    for start in range(0, max(len(words) - step, 1), step):
        yield " ".join(words[start : start + MOST_WORDS])
