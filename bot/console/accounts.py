"""The admins' pages for accounts."""

from typing import Annotated

from fastapi import Form, Response

from bot.console.guards import RowId, Typed, admin_router
from bot.console.visits import Visit, Visiting
from bot.people import accounts, invitations
from bot.store.accounts import Role, accounts_where

router = admin_router()


@router.get("/accounts")
async def list_accounts(visit: Visiting) -> Response:
    return await _page(visit)


@router.post("/accounts")
async def invite(
    visit: Visiting, role: Annotated[Role, Form()], name: Typed = "", address: Typed = ""
) -> Response:
    try:
        token = await visit.db.write(invitations.invite, visit.account.id, name, address, role)
    except accounts.AccountError as error:
        return await _page(visit, str(error), name, address)
    return await _show_link(visit, token)


@router.post("/accounts/{person_id}/link")
async def invite_again(visit: Visiting, person_id: RowId) -> Response:
    return await _show_link(
        visit, await visit.db.write(invitations.invite_again, visit.account.id, person_id)
    )


@router.post("/accounts/{person_id}/role")
async def set_role(visit: Visiting, person_id: RowId, role: Annotated[Role, Form()]) -> Response:
    await visit.db.write(accounts.set_role, visit.account.id, person_id, role)
    stepped_down = person_id == visit.account.id and role != "admin"
    return visit.redirect("/me" if stepped_down else "/accounts", f"That account is now an {role}'s.")


@router.post("/accounts/{person_id}/disabled")
async def set_disabled(visit: Visiting, person_id: RowId, disabled: Annotated[bool, Form()]) -> Response:
    account = await visit.db.read(accounts.existing_account, person_id)
    await visit.db.write(accounts.set_disabled, visit.account.id, person_id, disabled)
    outcome = "is disabled and signed out. Their chats return to the queue" if disabled else "is enabled"
    return visit.redirect("/accounts", f"{account.name} {outcome}.")


async def _page(visit: Visit, error: str = "", name: str = "", address: str = "") -> Response:
    found = await visit.db.read(accounts_where)
    return visit.page(
        "accounts.html", 422 if error else 200, accounts=found, error=error, name=name, address=address
    )


async def _show_link(visit: Visit, token: str) -> Response:
    link = invitations.link_to(visit.core.settings.base_url, token)
    account = await visit.db.read(invitations.invited, token)
    return visit.page("link.html", link=link, account=account, days=invitations.LIFETIME.days)
