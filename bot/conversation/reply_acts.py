"""Scores what a message does to the open problem.

The act model sees only the message's wording. The search adds whether its subject is that of the last answer.
"""

import math
from collections import defaultdict

from bot.conversation.choices import was_offered
from bot.conversation.clauses import after_the_opening
from bot.conversation.state import Problem
from bot.conversation.subjects import has_its_own_subject, names_the_problem, search_alone
from bot.conversation.turn import Turn
from bot.knowledge.acts import AFTER_AN_ANSWER
from bot.knowledge.articles import Article
from bot.knowledge.search.findings import SURE, Findings
from bot.knowledge.search.terms import terms_of
from bot.understanding.acts import Acts
from bot.understanding.parse_result import FALLBACK

NEW_PROBLEM = "new_problem"
SOLVED = ("worked", "worked_and_more")

# These intents raise the matching act, and stand in for it if there are no acts.
_ACT_OF_INTENT = {"solved": "worked", "not_helped": "failed", "deny": "failed", "thanks": "thanks"}
_INTENT_FACTOR = 1.5
_POSSIBLY, _PROBABLY, _CERTAINLY = 0.3, 0.6, 0.95
# How much likelier "the other one" is to mean a second problem when one is waiting.
_SECOND_PROBLEM_FACTOR = 6.0
_PLAINLY_FINDS = 0.8
# In words.
_BARE = 2
# The gap, in log odds, from the message's own best article to the last answer. At the neutral gap, nothing changes.
_NEUTRAL_GAP, _MAX_GAP = 12.0, 16.0
_WEIGHT_OF_GAP = 0.3
# The worker omits very unlikely acts. They get this probability, so that the search can still raise them.
_MIN_PROBABILITY = 0.003


def open_problem(turn: Turn) -> Problem | None:
    """The problem that the bot's last reply was about. Every such reply offers a verdict or a person."""
    is_open = was_offered(turn, "solved") or was_offered(turn, "human")
    return turn.state.problem if is_open else None


def acts_from_words(turn: Turn) -> Acts:
    """The acts' probabilities by the message's wording alone."""
    odds, hinted = (
        dict(turn.parsed.acts_in(AFTER_AN_ANSWER).probabilities),
        _ACT_OF_INTENT.get(turn.parsed.intent),
    )
    if not odds:
        phrases = turn.knowledge.phrases
        act = "failed" if phrases.hears(phrases.not_helped, turn.text) else hinted
        return Acts({act: 1.0} if act else {})
    if hinted in odds:
        odds[hinted] *= _INTENT_FACTOR
    return Acts(odds).among(*odds)


def acts_in_context(turn: Turn, problem: Problem) -> Acts:
    """The acts' probabilities, adjusted for how close the message's subject is to the last answer."""
    acts = acts_from_words(turn)
    if not acts.best:
        return acts
    if not terms_of(turn.text):
        # "How do I get more?" names no subject, so it can only be about the last one.
        is_a_question = acts.best == NEW_PROBLEM and turn.parsed.intent == FALLBACK and "?" in turn.text
        return Acts({"question": 1.0}) if is_a_question else acts
    odds, alone = defaultdict(float, acts.probabilities), search_alone(turn, turn.text)
    odds |= _new_or_following(turn, problem, alone, acts)
    if problem.second:
        odds["other_problem"] *= _SECOND_PROBLEM_FACTOR
    else:
        odds["question"] += odds.pop("other_problem", 0.0)
    # Either way the problem is solved, so the two must not split the vote.
    solved, lesser = sorted(SOLVED, key=acts.probability, reverse=True)
    odds[solved] += odds.pop(lesser, 0.0)
    # People give their verdict and add that no person is needed.
    verdict = max("worked", "failed", key=acts.probability)
    if acts.probability(verdict) >= _POSSIBLY:
        odds[verdict] += odds.pop("no_person", 0.0)
    # "No change" has a word of a title too.
    is_a_bare_verdict = len(turn.text.split()) <= _BARE and acts.probability("failed") >= _CERTAINLY
    if not is_a_bare_verdict and has_its_own_subject(turn, problem, alone):
        # "My mouse is still not working" is no verdict on an answer about a screen.
        odds[NEW_PROBLEM] += odds.pop("failed", 0.0)
    if _describes_another_problem(problem, alone, odds["worked"]):
        odds["detail"] += odds.pop("worked")
    return Acts(odds).among(*odds) if any(odds.values()) else Acts({})


def _describes_another_problem(problem: Problem, alone: Findings, worked: float) -> bool:
    """Whether what sounds like success finds another article, as "I clicked the link and it let me sign in" does."""
    if alone.certainty != "sure" or (found := alone.hits[0].article).id in problem.shown:
        return False
    is_an_emergency = found.about.flag and found.about.category == problem.category
    return bool(is_an_emergency and worked < _CERTAINLY) or (
        alone.chance >= _PLAINLY_FINDS and worked < _PROBABLY
    )


def _new_or_following(turn: Turn, problem: Problem, alone: Findings, acts: Acts) -> dict[str, float]:
    """Shares out the probability of a new problem, a detail and a question again.

    The worse the message fits the last answer, the more of it goes to a new problem.
    """
    current = turn.knowledge.articles.get(problem.current)
    is_a_question = turn.parsed.intent == FALLBACK or turn.parsed.intent in turn.knowledge.categories
    if not (current and is_a_question):
        return {}
    rest, gap = after_the_opening(turn.text), _gap(alone, current)
    if gap < _MAX_GAP and names_the_problem(turn.text.removesuffix(rest), problem, current):
        # "Never mind Outlook" names the last answer only to leave it.
        without_it = search_alone(turn, rest)
        gap = _gap(without_it, current) if without_it.chance >= max(alone.chance, SURE) else gap
    odds = {act: max(acts.probability(act), _MIN_PROBABILITY) for act in (NEW_PROBLEM, "detail", "question")}
    odds[NEW_PROBLEM] *= math.exp(_WEIGHT_OF_GAP * (gap - _NEUTRAL_GAP))
    scale = acts.probability(*odds) / sum(odds.values())
    return {act: scale * each for act, each in odds.items()}


def _gap(findings: Findings, current: Article) -> float:
    last = findings.hit_for(current)
    return min(findings.hits[0].score - last.score, _MAX_GAP) if last else _MAX_GAP
