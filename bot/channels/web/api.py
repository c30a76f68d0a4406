"""The routes that the widget calls. Tokens travel in a header or a frame, never in a URL."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response, WebSocket
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field

from bot.channels.web import chats
from bot.channels.web.chats import Shown, Stakes, View
from bot.channels.web.credentials import VISITOR, Credentials
from bot.channels.web.feed import LARGEST_ID, Feed
from bot.channels.web.limits import SECONDS_TO_WAIT, Allowance, Places, Visit, WaitError
from bot.channels.web.origins import OriginGuard, Origins
from bot.channels.web.settings import WebSettings
from bot.knowledge.base import Knowledge
from bot.people.identity import Identity
from bot.runtime.core import Core
from bot.runtime.inbox import LONGEST_MESSAGE, Incoming, RefusedError, printable
from bot.runtime.rates import MESSAGES_PER_MINUTE, Rate
from bot.store.web_chats import Line

PREFIX = "/chat"


class Sent(BaseModel):
    """Sending the same `key` again changes nothing."""

    key: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")
    text: str
    payload: str | None = Field(None, max_length=1000)
    timezone: str | None = Field(None, max_length=64)


class Ending(BaseModel):
    seen: int = Field(0, ge=0, le=LARGEST_ID)


def attach(app: FastAPI, core: Core, settings: WebSettings, origins: Origins) -> None:
    credentials, pace = Credentials(settings.signing_secret), Rate(MESSAGES_PER_MINUTE, 60)
    disk = None if core.settings.database_url else core.home
    allowance = Allowance(settings.anonymous_megabytes_per_day, disk)
    feed = Feed(core.db, credentials, Places(settings.connections))
    router = APIRouter(prefix=PREFIX, tags=["widget"])

    async def identify(
        bearer: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())], response: Response
    ) -> Identity:
        response.headers["Cache-Control"] = "no-store"
        return credentials.identify(bearer.credentials)

    asker = Depends(identify)

    async def charged(who: Identity, sent: Sent, request: Request) -> AbstractContextManager[None]:
        if who.issuer != VISITOR:
            return nullcontext()
        visit = Visit(
            id=(who.subject, sent.key),
            address=request.client.host if request.client else "",
            size=len(printable(sent.text + (sent.payload or "")).encode()),
            opens_chat=await core.db.read(chats.conversation_of, who) is None,
            in_distress=lambda: _is_distress(core.knowledge, sent.text),
        )
        return allowance.charged(visit)

    @router.get("/messages")
    async def read(
        who: Annotated[Identity, asker], after: Annotated[int, Query(ge=0, le=LARGEST_ID)] = 0
    ) -> View:
        return await core.db.read(chats.view, who, after)

    @router.post("/messages", response_model=Shown)
    async def send(who: Annotated[Identity, asker], sent: Sent, request: Request) -> Shown | JSONResponse:
        if len(sent.text) > LONGEST_MESSAGE:
            raise RefusedError("too_long", 413)
        incoming = Incoming(
            replace(who, timezone=sent.timezone), chats.PLACE, sent.text, sent.key, sent.payload
        )
        try:
            with await charged(who, sent, request):
                if not pace.take((who.issuer, who.subject)):
                    raise RefusedError("too_fast", 429)
                receipt = await core.turns.accept(incoming)
        except RefusedError as error:
            return _turned_away(core.knowledge, error, sent.text)
        return chats.shown(Line(receipt.message, sent.key))

    @router.get("/end")
    async def what_ending_loses(who: Annotated[Identity, asker]) -> Stakes:
        return await core.db.read(chats.stakes, who)

    @router.post("/end", status_code=204)
    async def end(who: Annotated[Identity, asker], ending: Ending) -> None:
        if await core.db.read(chats.conversation_of, who):
            await core.db.write(chats.end, core.desk, who, ending.seen)

    @router.websocket("/live")
    async def live(socket: WebSocket) -> None:
        await feed.serve(socket)

    app.include_router(router)
    app.add_middleware(OriginGuard, prefix=f"{PREFIX}/", origins=origins)


def _is_distress(knowledge: Knowledge, text: str) -> bool:
    return knowledge.phrases.hears(knowledge.phrases.distress, text)


def _turned_away(knowledge: Knowledge, error: RefusedError, text: str) -> JSONResponse:
    """No limit stands between someone in distress and the crisis contacts."""
    detail = knowledge.wording.say(f"refused.{error.reason}")
    if _is_distress(knowledge, text):
        detail = knowledge.wording.say(
            "refused.distress", contacts="\n".join(knowledge.profile.crisis_contacts)
        )
    resend = isinstance(error, WaitError)
    headers = {"Retry-After": str(SECONDS_TO_WAIT if resend else 10)} if error.http_status == 429 else {}
    return JSONResponse({"detail": detail, "resend": resend}, error.http_status, headers)
