"""Weighs an article's passages against each other, to find the one to quote."""

import math
import re
from collections.abc import Iterator

from bot.knowledge.passages import Passage
from bot.knowledge.search import scoring, weights
from bot.knowledge.search.entries import IndexedArticle
from bot.knowledge.search.findings import PassageMatch, Signals
from bot.knowledge.search.rows import Columns

_MATCHES_AN_ARTICLE = 6
_STEPS_OR_CODE = re.compile(r"^(1\. |```)", re.MULTILINE)


def passage_matches(
    entry: IndexedArticle, rows: slice, columns: Columns, article: Signals, model: weights.Model
) -> Iterator[PassageMatch]:
    """The `columns` have a number for each passage of the desk, and the article's are in these `rows`."""
    for number in (-columns["rough"][rows]).argsort()[:_MATCHES_AN_ARTICLE].tolist():
        passage, is_the_opening = entry.passages[number], number == 0
        signals = {name: column.item(rows.start + number) for name, column in columns.items()} | {
            "length": log_length(passage),
            "opening": is_the_opening,
            # Pages put the usual case first.
            "place": math.log1p(number),
            "steps or code": bool(_STEPS_OR_CODE.search(passage.markdown)),
            # A question that is closer to the title than to any passage is about the article as a whole.
            "opening, by the title": is_the_opening * max(article["title"] - article["meaning"], 0),
            "opening, in a follow-up": is_the_opening * article["current article"],
        }
        yield scoring.match(number, signals, model)


def log_length(passage: Passage) -> float:
    return math.log(len(passage.text) + 40)
