import asyncio

import pytest
from websockets.exceptions import InvalidStatus

from bot.channels.web.credentials import SITE, VISITOR
from bot.channels.web.limits import Limits
from bot.channels.web.settings import WebSettings
from bot.errors import DeskhandError
from bot.people.identity import Identity
from bot.runtime.inbox import RefusedError
from tests.support.bots import eventually
from tests.web.askers import SECRET, Asker, signed


def admitted(limits, people, address="campus", text="hello", is_new=True):
    count = 0
    for who in people:
        try:
            limits.admit(who, address, text, is_new=is_new)
            count += 1
        except RefusedError:
            pass
    return count


def visitors(count):
    return [Identity(VISITOR, str(number)) for number in range(count)]


def test_a_campus_behind_one_address_is_not_throttled():
    limits = Limits(WebSettings())

    assert admitted(limits, visitors(1000)) == 1000
    assert admitted(limits, visitors(1000) * 10, is_new=False) == 10_000


def test_a_flood_is_bounded_and_one_address_cannot_shut_out_the_rest():
    limits = Limits(WebSettings(anonymous_megabytes_per_day=1))
    flood = {"people": visitors(200), "text": "x" * 9000}

    assert [admitted(limits, address=address, **flood) for address in "abc"] == [41, 41, 1]
    assert admitted(limits, [Identity(SITE, "kim")], text="x" * 9000) == 1


async def test_a_flood_of_visitors_leaves_open_chats_signed_in_people_and_crisis_contacts(start_bot):
    bot = await start_bot(DESKHAND_WEB_NEW_VISITORS_PER_HOUR="2", DESKHAND_WEB_SIGNING_SECRET=SECRET)
    early, late = Asker(bot), Asker(bot)
    await early.ask("hello")

    refused = await late.send("hello")
    assert refused.status_code == 429
    assert "01632 960100" in refused.json()["detail"]
    assert "Samaritans" in (await late.send("i want to die")).json()["detail"]
    assert await late.conversation() is None
    assert (await early.send("thanks")).is_success
    assert (await Asker(bot, signed()).send("hello")).is_success


async def test_connections_are_capped_and_freed(start_bot):
    visitor = Asker(await start_bot(DESKHAND_WEB_CONNECTIONS="1"))
    await visitor.send("hello")

    async def connects():
        try:
            async with visitor.live() as feed:
                return bool(await feed.recv())
        except InvalidStatus:
            return False

    async with visitor.live():
        assert not await connects()
    await eventually(connects)


async def test_many_chats_at_once_each_get_their_own_reply(bot):
    askers = [Asker(bot) for _ in range(30)]
    await asyncio.gather(*(asker.ask(f"hello {number}") for number, asker in enumerate(askers)))

    histories = [await asker.history() for asker in askers]
    assert [(each[0], len(each)) for each in histories] == [(f"hello {number}", 2) for number in range(30)]


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"text": "x" * 10_001}, 413),
        ({"text": None}, 422),
        ({"text": "hi", "key": "a\x00"}, 422),
        ({"text": "hi", "payload": "x" * 1001}, 422),
        ({"text": "hi", "timezone": "../../Nowhere"}, 200),
        ({"text": "\ud800\x00"}, 200),
        ({"text": ""}, 200),
    ],
)
async def test_odd_input_gets_a_clear_answer(bot, fields, status):
    assert (await Asker(bot).send(**fields)).status_code == status


@pytest.mark.parametrize("token", ["nonsense", "ab" * 32])
async def test_a_feed_closes_on_a_token_that_has_no_chat(bot, token):
    async with Asker(bot, token).live() as feed:
        assert [frame async for frame in feed] == []


async def test_other_sites_are_shut_out_by_default(bot):
    assert (await Asker(bot, Origin=bot.url).send("hello")).is_success

    stranger = Asker(bot, Origin="https://portal.example")
    assert (await stranger.send("hello")).status_code == 403
    assert await stranger.conversation() is None
    with pytest.raises(InvalidStatus, match="403"):
        async with stranger.live(origin="https://portal.example"):
            pass


async def test_an_allowed_site_gets_the_chat_and_nothing_else(embedded):
    origin = {"Origin": "https://portal.example"}

    assert (await Asker(embedded, **origin).get()).headers["access-control-allow-origin"] == origin["Origin"]
    assert "access-control-allow-origin" not in (await embedded.http.get("/help", headers=origin)).headers


@pytest.mark.parametrize(
    ("name", "value"),
    [("ALLOWED_ORIGINS", "*"), ("ALLOWED_ORIGINS", "portal.example"), ("SIGNING_SECRET", "too short")],
)
def test_a_wrong_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(f"DESKHAND_WEB_{name}", value)

    with pytest.raises(DeskhandError, match=f"DESKHAND_WEB_{name}"):
        WebSettings.read()
