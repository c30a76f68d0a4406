"""Answers what people say after an answer or an offer of possibilities, by what the message does."""

from collections.abc import Callable
from dataclasses import replace

from bot.conversation import corrections, details, devices, files, handover, several_problems, verdicts
from bot.conversation.choices import was_offered
from bot.conversation.effects import Note
from bot.conversation.handover.waiting import declines_a_person
from bot.conversation.offers import article_button, verdict_buttons
from bot.conversation.reply_acts import NEW_PROBLEM, acts_from_words, acts_in_context, open_problem
from bot.conversation.state import Problem
from bot.conversation.subjects import search_alone
from bot.conversation.turn import Outcome, Turn
from bot.recipes.dialogue import is_talking_of_recipes, plainly_asks_for_one

# These have answers of their own, whatever came before.
_OTHER_INTENTS = ("frustrated", "ticket_status", "opening_hours", "capabilities", "goodbye")
_CONFIDENT = 0.8
_PROBABLY, _POSSIBLY = 0.6, 0.15
# Below this probability, the bot asks before it closes a problem. The higher one applies if the intent is a failure.
_SOLVED, _SOLVED_IF_DISPUTED = 0.5, 0.85


def follow_up(turn: Turn) -> Outcome | None:
    """Answers a reply to the open problem, or returns None if it should be read as a new question."""
    problem = open_problem(turn)
    if not problem or turn.press or not turn.place.live or _is_about_something_else(turn):
        return None
    acts = acts_in_context(turn, problem)
    if outcome := several_problems.second_asked_for(turn, problem, acts) or devices.other_device(
        turn, problem, acts
    ):
        return outcome
    if acts.probability("worked") < _SOLVED and (outcome := corrections.corrected(turn, problem)):
        return outcome
    close = acts.close_readings() or ()
    is_disputed = turn.parsed.intent == "not_helped" and turn.parsed.confidence >= _CONFIDENT
    needed = _SOLVED_IF_DISPUTED if is_disputed else _SOLVED
    is_doubtful = "worked" in close or (acts.best == "worked" and acts.probability("worked") < needed)
    if is_doubtful and acts.best not in (NEW_PROBLEM, "question") and was_offered(turn, "solved"):
        return _was_it_solved(turn, problem)
    may_go_on = acts.best == "worked" and acts_from_words(turn).probability("worked_and_more") >= _POSSIBLY
    handle = _BY_ACT.get("worked_and_more" if may_go_on else acts.best or NEW_PROBLEM)
    outcome = handle(turn, problem) if handle else None
    may_be_new = {NEW_PROBLEM, "worked_and_more"}.intersection(close) - {acts.best}
    return _with_the_other_reading(turn, problem, outcome) if outcome and may_be_new else outcome


def _was_it_solved(turn: Turn, problem: Problem) -> Outcome:
    """Asks for a verdict, as a problem that is closed by mistake cannot be reopened."""
    outcome = turn.reply("help.was_it_solved", *verdict_buttons(turn, problem), handover.button(turn))
    return outcome.with_effect(Note("unclear", problem.category or None))


def _is_about_something_else(turn: Turn) -> bool:
    intent = turn.parsed.intent
    if intent == "distress":
        # A clear question or success is still answered. The handover adds its line about support to that.
        return acts_from_words(turn).probability("question", "worked") < _PROBABLY
    # The classifier mistakes many terse replies for recipes, so the acts must also suggest a new subject.
    is_a_recipe = "recipe" in intent and _may_change_the_subject(turn)
    is_other = is_a_recipe or intent in _OTHER_INTENTS or intent in turn.knowledge.responses
    if is_other and turn.parsed.confidence >= _CONFIDENT:
        return True
    return bool(turn.parsed.named) or is_talking_of_recipes(turn) or plainly_asks_for_one(turn.text)


def _may_change_the_subject(turn: Turn) -> bool:
    acts = acts_from_words(turn)
    return not acts.best or acts.probability(NEW_PROBLEM, "worked_and_more") >= _POSSIBLY


def out_of_turn(turn: Turn) -> Outcome | None:
    """Answers a clear verdict, device, offer of a screenshot or refusal of a person while no problem is open."""
    if turn.press or not turn.place.live or open_problem(turn) or _is_about_something_else(turn):
        return None
    acts = acts_from_words(turn)
    if acts.probability("screenshot") >= _CONFIDENT:
        return files.about_a_screenshot(turn)
    if declines_a_person(turn):
        return turn.reply("help.no_person", handover.button(turn))
    if turn.parsed.intent == "solved" and acts.best == "worked":
        return verdicts.solved(turn)
    if turn.parsed.intent == "not_helped":
        return verdicts.not_helped(turn)
    return devices.named_alone(turn)


def _with_the_other_reading(turn: Turn, problem: Problem, outcome: Outcome) -> Outcome:
    """Adds a button for the article that the message would get as a new problem."""
    linked = {link.article for reply in outcome.replies for link in reply.links}
    likely = search_alone(turn, turn.text).likely
    if likely and (other := likely[0].article).id not in linked and other.about.audience != "staff":
        outcome = outcome.with_button(article_button(other, turn.say("buttons.or", title=other.about.title)))
    note = Note("unclear", problem.category or None)
    return outcome if note in outcome.effects else outcome.with_effect(note)


def _worked_and_more(turn: Turn, problem: Problem) -> Outcome:
    closed = verdicts.solved(turn)
    if outcome := several_problems.answer_the_rest(replace(turn, state=closed.state), problem):
        return verdicts.solved_before(turn, closed, outcome)
    acts = acts_from_words(turn)
    if acts.probability("worked", "worked_and_more") >= _CONFIDENT:
        return closed
    # As in "that worked, can I make it the default?", where what follows is about the same thing.
    if acts.probability("question", "detail") >= _POSSIBLY:
        return details.question(turn, problem)
    return _was_it_solved(turn, problem)


def _without_a_person(turn: Turn, problem: Problem) -> Outcome:
    """The button stays in case they were misread, but "ok" no longer presses it."""
    verdicts_offered = verdict_buttons(turn, problem) if was_offered(turn, "solved") else ()
    return turn.reply("help.no_person", *verdicts_offered, handover.button(turn))


def _keeping_it_open(key: str) -> Callable[[Turn, Problem], Outcome]:
    return lambda turn, _problem: turn.reply(key, *turn.state.offered)


_BY_ACT: dict[str, Callable[[Turn, Problem], Outcome | None]] = {
    NEW_PROBLEM: several_problems.answer_what_is_new,
    "worked": lambda turn, _problem: verdicts.solved(turn),
    "worked_and_more": _worked_and_more,
    "failed": lambda turn, _problem: verdicts.not_helped(turn),
    "later": _keeping_it_open("help.take_your_time"),
    "thanks": _keeping_it_open("help.welcome"),
    "detail": details.detail,
    "question": details.question,
    "device": lambda turn, problem: devices.its_section(turn, problem) or details.question(turn, problem),
    "do_it": lambda turn, _problem: turn.reply("help.cannot_do_it", handover.button(turn, "yes")),
    "person": lambda turn, _problem: turn.reply("help.want_a_person", handover.button(turn, "yes")),
    "no_person": _without_a_person,
    "screenshot": lambda turn, _problem: files.about_a_screenshot(turn),
}
