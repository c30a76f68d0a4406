"""Finds two problems in one message, by cutting it in two and searching for each part."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from bot.conversation import answers, verdicts
from bot.conversation.clauses import cuts
from bot.conversation.messages import Press
from bot.conversation.offers import also_button
from bot.conversation.quotes import is_private, link_to
from bot.conversation.reply_acts import open_problem
from bot.conversation.searching import usable
from bot.conversation.state import Problem
from bot.conversation.subjects import GENERIC_TERMS, is_about_the_same, names_the_problem, search_alone
from bot.conversation.turn import Outcome, Turn
from bot.knowledge.acts import AFTER_AN_ANSWER
from bot.knowledge.articles import Article
from bot.knowledge.search.findings import POSSIBLE, SURE, Findings
from bot.knowledge.search.labels import same_subject
from bot.knowledge.search.terms import terms_of, words_of
from bot.recipes.dialogue import is_talking_of_recipes, plainly_asks_for_one
from bot.understanding.acts import Acts
from bot.understanding.parse_result import FALLBACK

# The first part must find an article with this probability. Greetings and chatter score lower.
_MIN_FIRST_PART = 0.25
_MIN_WORKED_AND_MORE = 0.6
# Probabilities of the `two_problems` act: to try cutting at all, to accept parts whose articles are unsure, and to
# overrule a sure answer to the whole message, which is the second part's article or neither part's.
_MIN_TO_CUT, _MIN_FOR_UNSURE_PARTS, _MIN_OVER_SECOND, _MIN_OVER_WHOLE = 0.1, 0.4, 0.5, 0.85
# What a cut must gain by keywords if the act is all but ruled out. The likelier it is, the less.
_GAIN_NEEDED = 0.7
_CUTS_TRIED = 2
_DISMISSING_TERMS = GENERIC_TERMS.union(terms_of("longer fine sorted solved forget never mind"))


class _Part(NamedTuple):
    text: str
    findings: Findings

    @property
    def article(self) -> Article:
        return self.findings.hits[0].article


def answer_both(turn: Turn) -> Outcome | None:
    """Answers the first of two problems, and offers the second with a link and a button."""
    if not (parts := _two_problems(turn)):
        return None
    first, second = parts
    if _leaves_the_open_problem(turn, first):
        # As in "never mind the VPN, can I borrow a laptop?".
        return _answer(turn, second)
    return _offering(turn, _answer(turn, first), second.article)


def with_the_other_problem(turn: Turn, outcome: Outcome, taken_up: Collection[str]) -> Outcome:
    """Offers the second of two problems, when the outcome is about one whose article is `taken_up`."""
    left = [part for part in _two_problems(turn) or () if part.article.id not in taken_up]
    if len(left) != 1 or left[0].findings.certainty != "sure" or _leaves_the_open_problem(turn, left[0]):
        return outcome
    return _offering(turn, outcome, left[0].article)


def answer_the_rest(turn: Turn, solved: Problem) -> Outcome | None:
    """Answers the new problem in a message that also closes the old one. Returns None if it finds none."""
    parts = [_part(turn, tail) for _, tail in cuts(turn.text)]
    # Even thanks find some article, so unless the act is clear, the search must be sure.
    is_plain = turn.parsed.acts_in(AFTER_AN_ANSWER).probability("worked_and_more") >= _MIN_WORKED_AND_MORE
    found = [part for part in parts if part.findings.chance >= (POSSIBLE if is_plain else SURE)]
    # "It's printing now" finds another article on printing, but only says that the answer worked.
    categories_closed = () if is_plain else (solved.category or None,)
    fresh = [
        part
        for part in found
        if part.article.id != solved.answer and part.article.about.category not in categories_closed
    ]
    if not fresh:
        return None
    longest = max(fresh, key=lambda part: len(part.text))
    both = answer_both(replace(turn, text=longest.text))
    return both or _answer(turn, max(fresh, key=lambda part: part.findings.chance))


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
    parts = [_part(turn, tail) for head, tail in cuts(turn.text) if names_the_problem(head, left, last)]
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


def _probability_of_two(turn: Turn) -> float:
    return turn.parsed.acts_in("help_message").probability("two_problems")


def _two_problems(turn: Turn) -> tuple[_Part, _Part] | None:
    probability = _probability_of_two(turn)
    if probability < _MIN_TO_CUT or is_talking_of_recipes(turn) or plainly_asks_for_one(turn.text):
        return None
    are_two, least = (
        (_are_two_problems, POSSIBLE) if probability >= _MIN_FOR_UNSURE_PARTS else (_are_plainly_two, SURE)
    )
    # Many messages end in an aside that finds nothing, so the end is tried first.
    ends = [(head, _part(turn, tail)) for head, tail in _likeliest_cuts(turn, probability)]
    pairs = [(_part(turn, head), end) for head, end in ends if end.findings.chance >= least]
    pairs = [pair for pair in pairs if are_two(*pair)]
    if not pairs:
        return None
    first, second = max(pairs, key=lambda pair: pair[0].findings.chance * pair[1].findings.chance)
    # "I changed my password and now the Wi-Fi fails" has an article of its own, which neither part finds.
    whole = search_alone(turn, turn.text)
    if whole.certainty == "sure" and (found := whole.hits[0].article) is not first.article:
        needed = _MIN_OVER_SECOND if found is second.article else _MIN_OVER_WHOLE
        if probability < needed:
            return None
    return first, second


def _likeliest_cuts(turn: Turn, probability_of_two: float) -> list[tuple[str, str]]:
    """Each part costs a parse, so keywords choose the cuts that are worth trying."""
    if not turn.index.entries:
        return []
    gains = {
        cut: turn.index.keywords.gain_from_splitting(*cut) for cut in cuts(turn.text) if words_of(cut[0])
    }
    enough = (cut for cut in gains if gains[cut] >= _GAIN_NEEDED * (_MIN_OVER_WHOLE - probability_of_two))
    return sorted(enough, key=gains.__getitem__, reverse=True)[:_CUTS_TRIED]


def _are_two_problems(first: _Part, second: _Part) -> bool:
    are_found = first.findings.chance >= _MIN_FIRST_PART and second.findings.likely
    # "And my class starts in ten minutes" says how urgent the first problem is.
    is_its_urgency = are_found and second.article.about.flag in ("teaching", "deadline")
    return bool(are_found) and first.article is not second.article and not is_its_urgency


def _are_plainly_two(first: _Part, second: _Part) -> bool:
    """The stricter test, for when the acts doubt that there are two: both are sure, and on different subjects."""
    are_sure = first.findings.certainty == second.findings.certainty == "sure"
    return are_sure and not (same_subject(first.article, second.article) or second.article.about.flag)


def _leaves_the_open_problem(turn: Turn, first: _Part) -> bool:
    """Whether the first part only names what was just answered. A clear list of two may stay on its service."""
    earlier = open_problem(turn)
    if not (earlier and (last := usable(turn, earlier.answer))):
        return False
    if first.article is last or not is_about_the_same(first.article, last):
        return first.article is last
    says_no_more = set(terms_of(first.text)) <= {*terms_of(earlier.question), *_DISMISSING_TERMS}
    return says_no_more or _probability_of_two(turn) < _MIN_OVER_WHOLE


def _part(turn: Turn, text: str) -> _Part:
    return _Part(text, search_alone(turn, text))


def _answer(turn: Turn, part: _Part) -> Outcome:
    # The whole message's intent may be that of the other part.
    parsed = replace(turn.parsed, intent=FALLBACK, ranking={}, core_text=part.text)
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
