"""Decides whether a message asks for one of the forms, rather than for an article on the same subject."""

import math
from collections.abc import Callable

from bot.conversation.reply_acts import SOLVED, acts_from_words, open_problem
from bot.conversation.subjects import search_alone
from bot.conversation.turn import Turn
from bot.forms.dialogue.acts import OPENING, clauses_parsed, opening_acts
from bot.forms.dialogue.sheet import Sheet
from bot.forms.reading.clauses import asking_clauses
from bot.forms.reading.openings import answers_in_opening
from bot.forms.reading.texts import text_reader
from bot.knowledge.forms import Form
from bot.knowledge.search.findings import Signals
from bot.knowledge.search.terms import terms_of
from bot.understanding.parse_result import ParseResult

# Log odds, the same for every desk. `python -m benchmarks.fit_forms` fits and prints them.
WEIGHTS: Signals = {
    "constant": -4.72,
    "put as a request": 1.88,
    "plainest clause": 1.35,
    "a question": -4.89,
    "closeness": 14.8,
    "its category": 2.14,
    "its words": 1.34,
    "first answer, with no rival": 1.83,
    "a proper name": 2.6,
    "another thing": -1.97,
    "another's closeness": -10.4,
}
# In doubt the article wins, with the form a press away.
BEGINS, _IS_OFFERED = 0.25, -2.0

_Step = Callable[[Turn, Form], Signals]

_A_REQUEST, _MAYBE_A_REQUEST, _LEAST_CHANCE = 0.6, 0.1, 0.02
# The same as a signal, which is a logarithm.
_LEAST_PLAINEST_CLAUSE = math.log(_MAYBE_A_REQUEST + _LEAST_CHANCE)
# Cosines. Most messages are far from every form, and cost nothing more. Only a close one has its clauses parsed.
_NEAR, _CLOSE = 0.2, 0.3
# A recipe is put as a request too, and has names in it.
_OVER_A_RECIPE = 0.4
_MOST_WORDS = 3
# A signal that is not yet known counts at its best, which for the others is zero.
_AT_BEST: Signals = {"its words": _MOST_WORDS, "a proper name": 1, "first answer, with no rival": 1}


def form_asked_for(turn: Turn) -> Form | None:
    """However close it is, "my account is locked" only reports a problem, which the article may solve at once."""
    found = candidates(turn, BEGINS).items()
    return _likeliest(
        {form: signals for form, signals in found if signals["plainest clause"] >= _LEAST_PLAINEST_CLAUSE},
        BEGINS,
    )


def form_worth_offering(turn: Turn) -> Form | None:
    """For a message that got an article, although it may have been a request."""
    return _likeliest(candidates(turn, _IS_OFFERED, closely=False), _IS_OFFERED)


def form_taken_up(turn: Turn) -> Form | None:
    """As by "can you do it for me?" after an article that offers one."""
    problem = open_problem(turn) or (None if turn.state.offered else turn.state.problem)
    article = problem and (problem.answer or next(iter(problem.candidates), None))
    form = turn.knowledge.form_offered_by(article or "")
    if not form:
        return None
    acts = acts_from_words(turn)
    is_asked = (
        opening_acts(turn).probability("request") >= _A_REQUEST
        and acts.probability("new_problem", "question", "later", *SOLVED) < _A_REQUEST
    )
    return form if acts.best == "do_it" or is_asked else None


def candidates(turn: Turn, least: float = -math.inf, *, closely: bool = True) -> dict[Form, Signals]:
    """The evidence for each form whose log odds may reach `least`.

    Only a message that is read `closely` is searched for answers and has its clauses parsed.
    """
    vector = turn.parsed.vector
    if vector is None or turn.parsed.intent in turn.knowledge.responses:
        return {}
    may_ask = opening_acts(turn).probability("request", "need") >= _MAYBE_A_REQUEST
    if not (may_ask or asking_clauses(turn.text)):
        return {}
    by_id = turn.index.closeness_to_forms(vector)
    closeness = {each: by_id[each.id] for each in turn.knowledge.forms.values() if each.about.examples}
    needed = _OVER_A_RECIPE if turn.parsed.intent == "create_recipe" else _NEAR if may_ask else _CLOSE
    near = (each for each in closeness if closeness[each] >= needed)
    found = {each: _signals(turn, each, closeness[each], least, closely) for each in near}
    return {
        form: signals for form, signals in found.items() if signals and not _is_an_articles_thing(turn, form)
    }


def log_odds(signals: Signals, weights: Signals) -> float:
    return weights["constant"] + sum(weights.get(name, 0) * value for name, value in signals.items())


def _likeliest(found: dict[Form, Signals], least: float) -> Form | None:
    odds = {form: log_odds(signals, WEIGHTS) for form, signals in found.items()}
    return max((form for form in odds if odds[form] >= least), key=odds.__getitem__, default=None)


def _is_an_articles_thing(turn: Turn, form: Form) -> bool:
    """ "Access to the shared mailbox" is close to a request for a shared drive, but the mailbox has its article."""
    thing = set(terms_of(text_reader(form).another_thing_in(turn.text)))
    hits = search_alone(turn, turn.text).likely if thing else ()
    others = (hit.article for hit in hits if hit.article.id not in form.about.articles)
    return any(thing.intersection(terms_of(" ".join(each.phrasings))) for each in others)


def _signals(turn: Turn, form: Form, closeness: float, least: float, closely: bool) -> Signals | None:
    """Each step costs more than the last, so they stop as soon as the form cannot reach `least`."""
    signals = {**_AT_BEST, "closeness": closeness}
    steps: list[_Step] = [
        _from_the_parse,
        _from_the_search,
        _from_the_words,
        _from_the_answers if closely else _unanswered,
    ]
    if closely and closeness >= _CLOSE and asking_clauses(turn.text):
        steps.append(_from_the_clauses)
    else:
        signals["plainest clause"] = _put_as_a_request(turn.parsed)
    for step in steps:
        signals |= step(turn, form)
        if log_odds(signals, WEIGHTS) < least:
            return None
    return signals


def _from_the_parse(turn: Turn, form: Form) -> Signals:
    own = (article for each in form.about.articles if (article := turn.knowledge.articles.get(each)))
    return {
        "put as a request": _put_as_a_request(turn.parsed),
        "a question": turn.parsed.acts_in(OPENING).probability("question"),
        "its category": max((turn.parsed.ranking.get(each.about.category, 0) for each in own), default=0),
    }


def _from_the_search(turn: Turn, form: Form) -> Signals:
    """Whether another article wants the message more."""
    hits = search_alone(turn, turn.text).hits
    others = (hit for hit in hits if hit.article.id not in form.about.articles)
    return {
        "another's closeness": max((hit.signals["phrasings"] for hit in others), default=0),
        "first answer, with no rival": _without_a_rival(turn, form),
    }


def _from_the_words(turn: Turn, form: Form) -> Signals:
    reader, first = text_reader(form), next(iter(form.about.questions.values()), None)
    takes_a_name = first is not None and first.type == "text"
    return {
        "its words": min(len(reader.own_terms_in(turn.text)), _MOST_WORDS),
        "a proper name": takes_a_name and bool(reader.proper_names_in(turn.parsed.core_text)),
        "another thing": bool(reader.another_thing_in(turn.text)),
    }


def _from_the_clauses(turn: Turn, _form: Form) -> Signals:
    parts = (turn.parsed, *clauses_parsed(turn))
    return {
        "plainest clause": max(map(_put_as_a_request, parts)),
        "a question": max(each.acts_in(OPENING).probability("question") for each in parts),
    }


def _from_the_answers(turn: Turn, form: Form) -> Signals:
    reader, first = Sheet(turn, form, {}).reader, next(iter(form.about.questions), "")
    names_it = not reader.texts.another_thing_in(turn.text) and first in answers_in_opening(reader, turn.text)
    return {"first answer, with no rival": names_it * _without_a_rival(turn, form)}


def _unanswered(_turn: Turn, _form: Form) -> Signals:
    return {"first answer, with no rival": 0}


def _without_a_rival(turn: Turn, form: Form) -> float:
    found = search_alone(turn, turn.text)
    return 1 - found.chance if found.hits and found.hits[0].article.id not in form.about.articles else 1


def _put_as_a_request(parsed: ParseResult) -> float:
    """A logarithm, so that no closeness makes up for a plain question."""
    return math.log(parsed.acts_in(OPENING).probability("request", "need") + _LEAST_CHANCE)
