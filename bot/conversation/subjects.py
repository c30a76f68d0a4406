"""Works out what a message is about when it is read alone, and whether that is the open problem's subject."""

from functools import lru_cache

from bot.conversation.state import Problem
from bot.conversation.turn import Turn
from bot.knowledge.articles import Article
from bot.knowledge.phrases import plain_words
from bot.knowledge.search.findings import Findings
from bot.knowledge.search.scoring import with_the_current
from bot.knowledge.search.terms import terms_of
from bot.understanding.search import Question

# These say that something is wrong, and nothing about what.
GENERIC_TERMS = frozenset(terms_of("work fix problem error issue"))
_FINDS_AN_ARTICLE = 0.5
_IT, _OPENING_WORDS = {"it", "its"}, 2


def question_alone(turn: Turn, text: str) -> Question:
    return Question(
        text, turn.person.access, current=turn.state.problem.current if turn.state.problem else ""
    )


def search_alone(turn: Turn, text: str) -> Findings:
    """Searches without the earlier question. Its answer is always among the hits, so that scores can be compared."""
    return with_the_current(turn.search(question_alone(turn, text), rerank=False))


def names_the_problem(text: str, problem: Problem, answer: Article) -> bool:
    """Whether the text has a word of the answer's title, or one of the question that the answer is about."""
    asked = set(terms_of(problem.question)) & _phrasing_terms(answer)
    return not (asked.union(terms_of(answer.about.title)) - GENERIC_TERMS).isdisjoint(terms_of(text))


@lru_cache(maxsize=256)
def _phrasing_terms(article: Article) -> frozenset[str]:
    return frozenset(terms_of(" ".join(article.phrasings)))


def has_its_own_subject(turn: Turn, problem: Problem, alone: Findings) -> bool:
    """Whether the message finds another article by a word of its title that has not come up so far.

    A message that opens with "it" refers to the last answer, so it never does.
    """
    if alone.chance < _FINDS_AN_ARTICLE or _IT.intersection(plain_words(turn.text).split()[:_OPENING_WORDS]):
        return False
    found, last = alone.hits[0].article, turn.knowledge.articles.get(problem.answer or "")
    if last and is_about_the_same(found, last):
        return False
    so_far = terms_of(f"{problem.question} {last.about.title if last else ''}")
    return bool(set(terms_of(turn.text)) & set(terms_of(_names_for(turn, found))) - {*so_far, *GENERIC_TERMS})


def _names_for(turn: Turn, article: Article) -> str:
    """The article's title, and its service's name and aliases."""
    service = turn.knowledge.services.get(article.about.service or "")
    return " ".join([article.about.title, *((service.name, *service.aliases) if service else ())])


def is_about_the_same(found: Article, last: Article) -> bool:
    return found is last or (last.about.service is not None and found.about.service == last.about.service)
