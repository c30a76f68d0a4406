"""Connects turns to requests' tickets, and makes the call that a request ends in."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import Connection

from actions.trigger_event import fingerprint
from bot.conversation.turn import Turn
from bot.desk import contacts, requests
from bot.desk.changes import lock_ticket
from bot.forms.dialogue.effects import (
    AddToRequest,
    AskingClauses,
    LastClause,
    OpenRequests,
    SendRequest,
    WithdrawRequest,
)
from bot.forms.reading.clauses import asking_clauses
from bot.lib.errors import DeliveryError
from bot.recipes.runner import Recipes
from bot.runtime.core import Core
from bot.runtime.inbox import Pending
from bot.store.outbox import OutboxMessage
from bot.store.people import Person, get_person
from bot.store.requests import Request, open_requests, request_of, set_stage
from bot.store.tickets import Ticket, get_ticket
from bot.understanding.parse_result import ParseResult
from bot.understanding.process import WorkerError


def attach(core: Core) -> None:
    turns, desk = core.turns, core.desk
    turns.facts[OpenRequests] = partial(_open_requests, core)
    turns.facts[AskingClauses] = partial(_parse_clauses, core)
    turns.facts[LastClause] = partial(_parse_last_clause, core)
    turns.on(SendRequest, partial(_send, core))
    turns.on(
        AddToRequest,
        lambda connection, effect, pending, _turn: requests.add_detail(
            connection, desk, effect.reference, pending.message
        ),
    )
    turns.on(
        WithdrawRequest,
        lambda connection, effect, _pending, _turn: requests.withdraw(connection, desk, effect.reference),
    )
    core.outbox.senders[requests.CALL] = partial(_call, core)
    core.outbox.listeners[requests.CALL] = partial(_settle, core)


async def _open_requests(core: Core, pending: Pending) -> OpenRequests:
    return OpenRequests(await core.db.read(open_requests, pending.person.id))


async def _parse_clauses(core: Core, pending: Pending) -> AskingClauses:
    return AskingClauses(await _parse_each(core, asking_clauses(pending.message.gist)))


async def _parse_last_clause(core: Core, pending: Pending) -> LastClause:
    parses = await _parse_each(core, asking_clauses(pending.message.gist)[-1:])
    return LastClause(parses[0] if parses else None)


async def _parse_each(core: Core, clauses: Sequence[str]) -> list[ParseResult]:
    try:
        return [await core.worker.parse(each, only_requests=True, excerpt=True) for each in clauses]
    except WorkerError:
        return []


def _send(core: Core, connection: Connection, effect: SendRequest, pending: Pending, _turn: Turn) -> None:
    ticket = requests.open_request(
        connection,
        core.desk,
        pending.conversation,
        pending.message,
        effect.request,
        title=effect.title,
        category=effect.category,
        team=effect.team,
    )
    if effect.contact:
        contacts.leave_contact_on(connection, core.desk, ticket.id, pending.message, effect.contact)


async def _call(core: Core, outbox_message: OutboxMessage) -> None:
    """Never tried again, as a call that timed out may have done its work. An agent looks into any failure."""
    begun = await core.db.write(_begin, core, int(outbox_message.destination))
    if isinstance(begun, str):
        raise DeliveryError(core.desk.say(f"forms.causes.{begun}"), permanent=True)
    ticket, person, request = begun
    recipes, action = core.part(Recipes), core.knowledge.actions[request.action or ""]
    values = {each.name: each.value for each in request.fields if each.value}
    values |= {"message": ticket.title, "owner": person.name, "owner_email": person.email or ""}
    try:
        key = fingerprint(ticket.reference, ticket.opened_at.isoformat())
        await recipes.call(action.request_for(values, recipes.secrets), ticket.reference, key)
    except DeliveryError as error:
        raise DeliveryError(error.cause, permanent=True) from None


def _begin(connection: Connection, core: Core, ticket_id: int) -> tuple[Ticket, Person, Request] | str:
    """Marks the call as made before it is, or gives the cause that stops it."""
    if not get_ticket(connection, ticket_id):
        return "closed"
    ticket, _ = lock_ticket(connection, core.desk, ticket_id)
    request, person = request_of(connection, ticket_id), get_person(connection, ticket.person_id)
    assert request
    assert person
    if request.stage != "queued":
        return "interrupted"
    if ticket.status == "resolved":
        return "closed"
    if not (action := core.knowledge.actions.get(request.action or "")):
        return "gone"
    if person.disabled or not action.may_run_for(person.access, person.email):
        return "not_allowed"
    set_stage(connection, ticket_id, "calling")
    return ticket, person, request


def _settle(
    core: Core, connection: Connection, outbox_message: OutboxMessage, error: DeliveryError | None
) -> None:
    if ticket := get_ticket(connection, int(outbox_message.destination)):
        requests.settle(connection, core.desk, ticket.id, error.cause if error else None)
