"""Answers a message that has two problems, or that leaves one problem for another."""

from collections.abc import Collection
from dataclasses import replace

from bot.conversation import answers, verdicts
from bot.conversation.clauses import cuts
from bot.conversation.messages import Press
from bot.conversation.offers import also_button
from bot.conversation.quotes import is_private, link_to
from bot.conversation.reply_acts import open_problem
from bot.conversation.searching import usable
from bot.conversation.splitting import (
    PLAINLY_TWO,
    Part,
    are_plainly_two,
    may_be_two,
    part_of,
    probability_of_two,
    two_problems_in,
)
from bot.conversation.state import Problem
from bot.conversation.subjects import GENERIC_TERMS, is_about_the_same, names_the_problem, search_alone
from bot.conversation.turn import Outcome, Turn
from bot.knowledge.acts import AFTER_AN_ANSWER
from bot.knowledge.articles import Article
from bot.knowledge.search.findings import POSSIBLE, SURE
from bot.knowledge.search.terms import terms_of
from bot.recipes.dialogue import is_talking_of_recipes, plainly_asks_for_one
from bot.understanding.acts import Acts
from bot.understanding.parse_result import FALLBACK

_MIN_WORKED_AND_MORE = 0.6
_DISMISSING_TERMS = GENERIC_TERMS.union(terms_of("longer fine sorted solved forget never mind"))


def answer_both(turn: Turn) -> Outcome | None:
    """Answers the first of two problems, and offers the second with a link and a button."""
    if not may_be_two(turn) or is_talking_of_recipes(turn) or plainly_asks_for_one(turn.text):
        return None
    if not (parts := two_problems_in(turn, turn.text)):
        return None
    first, second = parts
    if _leaves_the_open_problem(turn, first):
        # As in "never mind the VPN, can I borrow a laptop?".
        return _answer(turn, second)
    return _offering(turn, _answer(turn, first), second.article)


def beside_a_request(turn: Turn, begun: Outcome, articles: Collection[str]) -> Outcome:
    """Takes up a request and a problem in the order written. `begun` starts the request, which has these articles."""
    if not (parts := two_problems_in(turn, turn.text)):
        return begun
    others = [part for part in parts if part.article.id not in articles]
    if (
        len(others) != 1
        or others[0].findings.certainty != "sure"
        or _leaves_the_open_problem(turn, others[0])
    ):
        return begun
    first, second = parts
    return _offering(turn, _answer(turn, first) if others == [first] else begun, second.article)


def answer_the_rest(turn: Turn, solved: Problem) -> Outcome | None:
    """Answers the new problem in a message that also closes the old one. Returns None if it finds none."""
    parts = [part_of(turn, tail) for _, tail in cuts(turn.text)]
    # Even thanks find some article, so unless the act is clear, the search must be sure.
    is_plain = turn.parsed.acts_in(AFTER_AN_ANSWER).probability("worked_and_more") >= _MIN_WORKED_AND_MORE
    found = [part for part in parts if part.findings.chance >= (POSSIBLE if is_plain else SURE)]
    fresh = [part for part in found if _is_another_problem(part, solved, is_plain)]
    if not fresh:
        return None
    both = two_problems_in(turn, max((part.text for part in fresh), key=len))
    if both and are_plainly_two(*both) and all(_is_another_problem(part, solved, is_plain) for part in both):
        return _offering(turn, _answer(turn, both[0]), both[1].article)
    return _answer(turn, max(fresh, key=lambda part: part.findings.chance))


def answer_what_is_new(turn: Turn, left: Problem) -> Outcome | None:
    """Answers a new problem that follows a mention of the old one, as in "forget Teams, my laptop was stolen".

    Returns None if the whole message finds a new article better than any part does.
    """
    if both := answer_both(turn):
        return both
    whole, last = search_alone(turn, turn.text), usable(turn, left.current)
    if not (last and whole.hits):
        return None
    needed = SURE if whole.hits[0].article is last else max(SURE, whole.chance)
    parts = [part_of(turn, tail) for head, tail in cuts(turn.text) if names_the_problem(head, left, last)]
    fresh = [part for part in parts if part.findings.chance >= needed and part.article is not last]
    return _answer(turn, max(fresh, key=lambda part: part.findings.chance)) if fresh else None


def second_asked_for(turn: Turn, problem: Problem, acts: Acts) -> Outcome | None:
    """Answers the waiting second problem if the message asks for it, as "and the other thing?" does."""
    waiting = usable(turn, problem.second)
    if not waiting or acts.best in ("failed", "thanks"):
        return None
    last = usable(turn, problem.answer)
    so_far = terms_of(" ".join([problem.question, *(last.phrasings if last else ())]))
    names_it = set(terms_of(turn.text)).intersection(terms_of(waiting.about.title)).difference(so_far)
    if acts.best != "other_problem" and not names_it:
        return None
    outcome = answers.answer_choice(replace(turn, press=Press("article", waiting.id)))
    if not (outcome and acts.best == "worked"):
        return outcome
    return verdicts.solved_before(turn, verdicts.solved(turn), outcome)


def _is_another_problem(part: Part, solved: Problem, plainly_brings_one: bool) -> bool:
    """ "It's printing now" finds another article on printing, but only says that the answer worked."""
    about = part.article.about
    is_elsewhere = not solved.category or about.category != solved.category
    return part.article.id != solved.answer and bool(plainly_brings_one or is_elsewhere or about.flag)


def _leaves_the_open_problem(turn: Turn, first: Part) -> bool:
    """Whether the first part only names what was just answered. A clear list of two may stay on its service."""
    earlier = open_problem(turn)
    if not (earlier and (last := usable(turn, earlier.answer))):
        return False
    if first.article is last:
        return True
    says_no_more = set(terms_of(first.text)) <= {*terms_of(earlier.question), *_DISMISSING_TERMS}
    return is_about_the_same(first.article, last) and (says_no_more or probability_of_two(turn) < PLAINLY_TWO)


def _answer(turn: Turn, part: Part) -> Outcome:
    # The whole message's intent may be that of the other part.
    parsed = replace(turn.parsed, intent=FALLBACK, ranking={}, core_text=part.text)
    if flag := part.article.about.flag:
        # The rest of the message dilutes an emergency, so the part's own score counts.
        score = max(parsed.emergencies.get(flag, 0.0), part.findings.hits[0].signals["emergency heard"])
        parsed = replace(parsed, emergencies={**parsed.emergencies, flag: score})
    return answers.answer(replace(turn, text=part.text, parsed=parsed), part.findings)


def _offering(turn: Turn, outcome: Outcome, article: Article) -> Outcome:
    reply, problem = outcome.replies[0], outcome.state.problem
    links = (*(link for link in reply.links if link.article != article.id), link_to(turn, article))
    closing = f"{turn.say('help.second_problem', title=article.about.title)} {reply.closing}".rstrip()
    return replace(
        outcome,
        state=outcome.state.but(problem=problem and problem.model_copy(update={"second": article.id})),
        replies=(reply.model_copy(update={"links": links, "closing": closing}),),
        private=outcome.private or is_private(turn, [article]),
    ).with_button(also_button(turn, article))
