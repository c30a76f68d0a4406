"""The admins' page for the audit trail."""

from typing import Annotated

from fastapi import Query, Response
from sqlalchemy import Connection

from bot.console.guards import LARGEST_ID, admin_router
from bot.console.visits import Visiting
from bot.store.accounts import accounts_where
from bot.store.alerts import alerts, alerts_where
from bot.store.audit import AuditEntry, trail
from bot.store.incidents import get_incident
from bot.store.tickets import tickets, tickets_where

router = admin_router()

_ENTRIES_A_PAGE = 100


@router.get("/audit")
async def audit(visit: Visiting, before: Annotated[int, Query(ge=0, le=LARGEST_ID)] = 0) -> Response:
    entries = await visit.db.read(trail, before, _ENTRIES_A_PAGE + 1)
    names = await visit.db.read(_names, entries)
    more = len(entries) > _ENTRIES_A_PAGE
    return visit.page("audit.html", entries=entries[:_ENTRIES_A_PAGE], names=names, more=more, before=before)


def _names(connection: Connection, entries: list[AuditEntry]) -> dict[str, str]:
    """What the rest of the console calls each subject that still exists."""
    subjects = [entry.subject.partition(":") for entry in entries]

    def ids(wanted: str) -> set[int]:
        return {int(number) for kind, _, number in subjects if kind == wanted}

    named_tickets = tickets_where(connection, tickets.c.id.in_(ids("ticket")), most=len(entries))
    named_alerts = alerts_where(connection, alerts.c.id.in_(ids("alert")))
    incidents = filter(None, (get_incident(connection, each) for each in ids("incident")))
    return {
        **{f"person:{each.id}": each.name for each in accounts_where(connection)},
        **{f"ticket:{each.id}": each.reference for each in named_tickets},
        **{f"alert:{each.id}": each.title for each in named_alerts},
        **{f"incident:{each.id}": each.title for each in incidents},
    }
