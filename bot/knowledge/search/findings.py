"""What a search found, and how far that can be trusted."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from bot.knowledge.articles import Article
from bot.knowledge.passages import Passage
from bot.knowledge.search import weights
from bot.knowledge.search.entries import IndexedArticle

Signals = Mapping[str, float]
Certainty = Literal["sure", "unsure", "nothing"]

# A confident wrong answer costs more than a list of possibilities, and that costs little more than a refusal.
SURE = 0.72
POSSIBLE = 0.1
# Outside these chances, reranking would hardly ever change the outcome.
_WORTH_RERANKING = (0.01, 0.9)
_MOST_OFFERED = 3
# Scores are log odds, so an article this far behind the best is some twenty times less likely.
_FAR_BEHIND = 3.0
_MOST_WORDS = 0.75


@dataclass(frozen=True)
class PassageMatch:
    """`number` is the passage's place in its article."""

    number: int
    signals: Signals
    score: float


@dataclass(frozen=True)
class LazyMatches:
    """Weighed only when asked for, as most hits are never quoted. `unread` may be a generator."""

    unread: Iterable[PassageMatch]

    @cached_property
    def best_first(self) -> tuple[PassageMatch, ...]:
        return tuple(sorted(self.unread, key=lambda each: -each.score))


@dataclass(frozen=True, eq=False)
class Hit:
    """An article, the evidence for it, and its likeliest passages, which its copies share."""

    entry: IndexedArticle
    signals: Signals
    score: float
    lazy_matches: LazyMatches

    @property
    def matches(self) -> tuple[PassageMatch, ...]:
        return self.lazy_matches.best_first

    @property
    def article(self) -> Article:
        return self.entry.article

    @property
    def passage(self) -> Passage:
        return self.entry.passages[self.matches[0].number]


@dataclass(frozen=True, eq=False)
class Findings:
    """`hits` come best first. `chance` is the probability that the first answers the question, and `signals` are
    what that was worked out from. `for_staff` is set when a closer article was left out as it is for staff.
    `passed_over` is the query's current article, if that is not among the hits. They `can_be_reranked` if the desk
    has large vectors and the worker is up."""

    hits: tuple[Hit, ...] = ()
    chance: float = 0.0
    signals: Signals = field(default_factory=dict)
    reranked: bool = False
    can_be_reranked: bool = False
    follows_on: bool = False
    for_staff: bool = False
    passed_over: Hit | None = None

    @property
    def model(self) -> weights.Model:
        return weights.RERANKED if self.reranked else weights.FIRST_PASS

    @property
    def certainty(self) -> Certainty:
        if self.chance >= SURE:
            return "sure"
        return "unsure" if self.chance >= POSSIBLE else "nothing"

    @property
    def is_worth_reranking(self) -> bool:
        least, most = _WORTH_RERANKING
        return self.can_be_reranked and least <= self.chance < most

    @property
    def likely(self) -> list[Hit]:
        return [] if self.certainty == "nothing" else worth_naming(self.within(_FAR_BEHIND))

    @property
    def listed(self) -> list[Hit]:
        """For a page of results. A bare "laptop" has no one answer, but every article with the word is a result."""
        near = [] if self.certainty == "nothing" else self.within(_FAR_BEHIND)
        return [hit for hit in self.hits if hit in near or hit.signals["words"] >= _MOST_WORDS]

    def within(self, distance: float) -> list[Hit]:
        return [hit for hit in self.hits if hit.score >= self.hits[0].score - distance]

    def hit_for(self, article: Article) -> Hit | None:
        return next((hit for hit in self.hits if hit.article.id == article.id), None)


def worth_naming(hits: Iterable[Hit]) -> list[Hit]:
    """The first few. Of several with one title, the first stands for all."""
    by_title: dict[str, Hit] = {}
    for hit in hits:
        by_title.setdefault(hit.article.about.title, hit)
    return list(by_title.values())[:_MOST_OFFERED]
