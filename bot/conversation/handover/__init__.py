"""Getting a person: flags, distress, outage notices, and staying quiet while an agent talks."""

from dataclasses import replace
from datetime import timedelta
from typing import Literal

from bot.conversation.effects import Note
from bot.conversation.handover import agent_replies, distress, emergencies, outages, waiting
from bot.conversation.handover.facts import Queue, RaiseFlag
from bot.conversation.handover.flags import flag
from bot.conversation.handover.hours import opening_hours
from bot.conversation.handover.memory import Memory, remember
from bot.conversation.messages import Button, Press, Reply
from bot.conversation.reply_acts import NEW_PROBLEM, open_problem
from bot.conversation.turn import Outcome, Turn
from bot.knowledge.acts import AFTER_AN_ANSWER
from bot.knowledge.articles import Article
from bot.knowledge.emergencies import EMERGENCIES
from bot.store.questions import QUESTIONS
from bot.store.tickets import Reason

_CONFIDENT, _MAY_DECLINE = 0.9, 0.3
_REFUSAL_HOLDS_FOR = timedelta(hours=12)
_MAY_ASK, _PLAINLY_ASKS, _PLAINLY_DECLINES = 0.2, 0.7, 0.8


def button(turn: Turn, means: Literal["yes"] | None = None) -> Button:
    return turn.button("buttons.human", Press("human"), means)


def first(turn: Turn) -> Outcome | None:
    """Handles distress, takeovers, requests for a person and outages, before any other answer."""
    if outcome := distress.respond(turn) or waiting.leave_contact(turn) or _leave_it_to_agents(turn):
        return outcome
    phrases = turn.knowledge.phrases
    may_ask = _sounds_like_asking(turn) or phrases.hears(phrases.human, turn.text)
    asks = turn.pressed("human") or (may_ask and not waiting.declines_a_person(turn))
    if outcome := distress.follow_up(turn, asks):
        return outcome
    for reason in EMERGENCIES:
        if turn.press == Press("urgent", reason):
            return flag(turn, reason)
    if asks and not phrases.hears(phrases.leave_queue, turn.text):
        # An emergency gets its steps as well as a person.
        return None if emergencies.heard(turn) else waiting.with_contact(turn, flag(turn, "asked"))
    if phrases.hears(phrases.ticket_status, turn.text):
        return waiting.ticket_status(turn)
    if outcome := agent_replies.respond(turn):
        return outcome
    if outages.only_asks_about_outages(turn):
        return outages.known_problems(turn)
    return outages.already_back(turn) or waiting.while_queued(turn)


def other(turn: Turn) -> Outcome | None:
    """Possible distress, frustration, a ticket's status, cancelling it, and opening hours."""
    intent = turn.parsed.intent
    if outcome := distress.nothing_else_asked(turn):
        return outcome
    if intent == "ticket_status":
        return waiting.ticket_status(turn)
    if intent == "cancel" and (ticket := waiting.queued_ticket(turn)):
        return waiting.offer_to_leave(turn, ticket)
    if intent == "opening_hours":
        return Outcome(turn.state, (Reply(text=opening_hours(turn)),))
    return flag(turn, "frustrated") if intent == "frustrated" else None


def after_answer(turn: Turn, outcome: Outcome, article: Article) -> Outcome:
    """Adds what an answer needs beyond its article."""
    return emergencies.with_flag(turn, outcome, article)


def after_misses(turn: Turn) -> Outcome:
    """Fetches a person, or only offers one to someone who has just said that they want none."""
    declined_at = Memory.of(turn.state).declined_at
    if declined_at and turn.now - declined_at < _REFUSAL_HOLDS_FOR:
        return turn.reply("help.nothing_else", button(turn, "yes"))
    return flag(turn, "misses")


def last(turn: Turn, outcome: Outcome) -> Outcome:
    """Adds notices, support lines and ticket updates to any outcome."""
    note = next((each for each in outcome.effects if isinstance(each, Note) and each.kind in QUESTIONS), None)
    flagged = any(isinstance(effect, RaiseFlag) for effect in outcome.effects)
    outcome = outages.with_incident(turn, waiting.taken_as_details(turn, outcome, note), note)
    if not (flagged or distress.is_recent(turn)) and (note or turn.parsed.intent == "greet"):
        outcome = outages.with_pin(turn, outcome)
    outcome = distress.with_care(turn, outcome, note)
    if turn.parsed.acts_in(AFTER_AN_ANSWER).probability("no_person") >= _MAY_DECLINE:
        outcome = replace(outcome, state=remember(outcome.state, declined_at=turn.now))
    if not (turn.place.live or flagged or turn.fact(Queue).earlier):
        # An automatic reply to a mail is only a stop-gap.
        outcome = replace(
            outcome, effects=(*outcome.effects, RaiseFlag("mail", note.category if note else None))
        )
    return waiting.onto_the_ticket(turn, agent_replies.forget_if_moved_on(turn, outcome))


def _sounds_like_asking(turn: Turn) -> bool:
    """Whether a person is wanted. After an answer the acts count too, as the classifier misses "no need for one"."""
    acts, is_the_intent = turn.parsed.acts_in(AFTER_AN_ANSWER), turn.parsed.intent == "human"
    if not (turn.state.problem and acts.best):
        return is_the_intent
    if is_the_intent and turn.parsed.confidence >= _CONFIDENT:
        return acts.probability("worked", "later", "failed", "no_person") < _PLAINLY_DECLINES
    if is_the_intent:
        return acts.best != "no_person" and acts.probability("person", "do_it", NEW_PROBLEM) >= _MAY_ASK
    return acts.probability("person") >= _PLAINLY_ASKS and open_problem(turn) is not None


def _leave_it_to_agents(turn: Turn) -> Outcome | None:
    """The bot is silent during a takeover, and after its one reply in a mail thread. It still listens."""
    follow_up_by_mail = not turn.place.live and turn.fact(Queue).earlier
    if not (turn.taken_over or follow_up_by_mail):
        return None
    wants_more = follow_up_by_mail and turn.parsed.intent not in ("thanks", "solved")
    reason: Reason | None = emergencies.heard(turn) or ("mail" if wants_more else None)
    return Outcome(turn.state, (), (RaiseFlag(reason),) if reason else ())
