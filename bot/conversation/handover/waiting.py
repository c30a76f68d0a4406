"""The time between asking for a person and getting one, and questions about a ticket."""

from dataclasses import replace
from datetime import timedelta

from bot.conversation.effects import KeepFromAgents, Note
from bot.conversation.handover import distress, emergencies
from bot.conversation.handover.contact import address_given
from bot.conversation.handover.facts import (
    AddToTicket,
    LeaveContact,
    LeaveQueue,
    OwnTickets,
    Queue,
    RaiseFlag,
)
from bot.conversation.handover.flags import where_it_stands
from bot.conversation.handover.memory import Memory
from bot.conversation.messages import Button, Press, Reply
from bot.conversation.subjects import search_alone
from bot.conversation.turn import Outcome, Turn
from bot.knowledge.acts import AFTER_AN_ANSWER
from bot.store.tickets import Priority, Ticket

_PLAINLY_DECLINES = 0.8
_STILL_IN_THE_CHAT = timedelta(hours=1)
# The others stay for an agent to look at, even when the person thinks that all is well.
_CAN_BE_WITHDRAWN = ("asked", "misses", "frustrated", "teaching", "deadline")


def queued_ticket(turn: Turn) -> Ticket | None:
    ticket = turn.fact(Queue).ticket if Memory.of(turn.state).ticket else None
    return ticket if ticket and ticket.status in ("waiting", "overflow") else None


def declines_a_person(turn: Turn) -> bool:
    """Whether the message says that no person is wanted, and brings no problem or emergency as well."""
    if turn.parsed.acts_in(AFTER_AN_ANSWER).probability("no_person") < _PLAINLY_DECLINES:
        return False
    brings_a_problem = emergencies.heard(turn) or search_alone(turn, turn.text).certainty == "sure"
    return not (brings_a_problem or distress.is_recent(turn))


def leave_contact(turn: Turn) -> Outcome | None:
    if not (Memory.of(turn.state).ticket and (address := address_given(turn))):
        return None
    if turn.fact(Queue).can_mail:
        return Outcome(turn.state, (), (LeaveContact(address),))
    ticket = queued_ticket(turn)
    return turn.reply("contact.noted", reference=ticket.known_as) if ticket else None


def with_contact(turn: Turn, outcome: Outcome) -> Outcome:
    """Stores the address in a message that also asks for a person."""
    address = address_given(turn)
    return outcome.with_effect(LeaveContact(address)) if address and turn.fact(Queue).can_mail else outcome


def while_queued(turn: Turn) -> Outcome | None:
    if not (ticket := queued_ticket(turn)):
        return turn.reply("handover.not_queued") if turn.pressed("leave_queue") else None
    phrases = turn.knowledge.phrases
    if turn.pressed("leave_queue") or phrases.hears(phrases.leave_queue, turn.text):
        if ticket.reason not in _CAN_BE_WITHDRAWN:
            return turn.reply("handover.stays", reference=ticket.known_as)
        return replace(turn.reply("handover.left", reference=ticket.known_as), effects=(LeaveQueue(),))
    if declines_a_person(turn):
        return offer_to_leave(turn, ticket)
    # "It worked yesterday" has the intent too.
    act = turn.parsed.acts_in(AFTER_AN_ANSWER).best
    has_worked = turn.parsed.intent == "solved" and act in ("worked", None)
    if has_worked and ticket.reason in _CAN_BE_WITHDRAWN:
        return turn.reply("handover.still_needed", _leave_button(turn))
    if turn.parsed.intent == "greet":
        standing = where_it_stands(turn, Priority(ticket.priority))
        return turn.reply("handover.still_waiting", reference=ticket.known_as, standing=standing)
    if turn.parsed.intent == "not_helped":
        return turn.reply("handover.added", reference=ticket.known_as)
    return None


def offer_to_leave(turn: Turn, ticket: Ticket) -> Outcome:
    if ticket.reason not in _CAN_BE_WITHDRAWN:
        return turn.reply("handover.stays", reference=ticket.known_as)
    return turn.reply("handover.not_wanted", _leave_button(turn))


def _leave_button(turn: Turn) -> Button:
    return turn.button("handover.buttons.leave", Press("leave_queue"), "yes")


def taken_as_details(turn: Turn, outcome: Outcome, note: Note | None) -> Outcome:
    """Passes a waiting person's message to the agent, in place of an answer that has nothing new."""
    if not (note and not turn.press and (ticket := queued_ticket(turn))):
        return outcome
    if any(isinstance(effect, RaiseFlag) for effect in outcome.effects):
        return outcome
    added = turn.say("handover.added", reference=ticket.known_as)
    shown = turn.state.problem.shown if turn.state.problem else ()
    # "I'm in the library" sounds like a question for the library.
    an_aside = note.kind == "signposted" and turn.now - ticket.updated_at < _STILL_IN_THE_CHAT
    if an_aside or note.kind in ("missed", "torn") or note.article in shown:
        return Outcome(turn.state, (Reply(text=added),))
    return outcome.led_by(added)


def onto_the_ticket(turn: Turn, outcome: Outcome) -> Outcome:
    is_added = any(isinstance(effect, AddToTicket) for effect in outcome.effects)
    if is_added or not Memory.of(turn.state).ticket or KeepFromAgents() in outcome.effects:
        return outcome
    return outcome.with_effect(AddToTicket(category_stated(turn, outcome)))


def category_stated(turn: Turn, outcome: Outcome) -> str | None:
    # An address sounds like a question about mail, and must not become the ticket's headline.
    if turn.parsed.intent in turn.knowledge.categories and not address_given(turn):
        return turn.parsed.intent
    # A picture has no intent, but the article that it found has a category.
    answers = (each for each in outcome.effects if isinstance(each, Note) and each.article)
    return next((each.category for each in answers), None) if turn.shown else None


def ticket_status(turn: Turn) -> Outcome:
    """Reports on the person's own tickets only, whichever reference or address the message names."""
    if not turn.place.live:
        return turn.reply("tickets.not_by_mail")
    own = turn.fact(OwnTickets).tickets
    if not own:
        person = turn.button("buttons.human", Press("human"))
        outcome = turn.reply("tickets.none" if turn.person.verified else "tickets.none_here", person)
        return replace(outcome, private=True)
    lines = [_status_line(turn, ticket) for ticket in own]
    if queued := queued_ticket(turn):
        lines += ["", where_it_stands(turn, Priority(queued.priority))]
    return replace(turn.reply("tickets.own", tickets="\n".join(lines)), private=True)


def _status_line(turn: Turn, ticket: Ticket) -> str:
    ours = turn.say(f"desk.statuses.{ticket.status}")
    status = ours if ticket.status in ("claimed", "resolved") else ticket.external_status or ours
    key = "tickets.untitled" if ticket.reason == "distress" else "tickets.line"
    return turn.say(key, reference=ticket.known_as, title=ticket.title, status=status)
