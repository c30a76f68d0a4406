import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from sqlalchemy import bindparam, select
from sqlalchemy.exc import IntegrityError

from bot.settings import Settings
from bot.store.conversations import Place, advance, conversations, open_conversation
from bot.store.opening import open_database
from bot.store.people import add_person, find_person
from bot.store.prepared import Prepared

SOMEONE = {"access": "student", "name": "", "email": None, "timezone": None}


async def test_a_prepared_statement_stores_and_reads_what_sqlalchemy_would(db):
    def start(connection):
        person = add_person(connection, "test", "a", **SOMEONE)
        conversation = open_conversation(connection, person.id, Place("web", "50% off?", pushed=True))
        advance(connection, conversation, state={"said": ["café", None]})

    await db.write_briefly(start)
    query = select(conversations).where(conversations.c.active_at > bindparam("since"), conversations.c.live)
    values = {"since": datetime(2020, 1, 1, tzinfo=UTC)}

    (prepared,) = await db.read_briefly(Prepared(query).rows, values)
    usual = await db.read(lambda connection: connection.execute(query, values).one())

    assert [(type(each), each) for each in prepared] == [(type(each), each) for each in usual]
    assert usual.state == {"said": ["café", None]}
    assert usual.active_at > usual.created_at


async def test_a_write_that_fails_carries_no_values_and_spares_those_committed_with_it(db):
    subjects = ["private", "private", "other"]
    writes = (db.write_briefly(add_person, "test", subject, **SOMEONE) for subject in subjects)

    first, twin, other = await asyncio.gather(*writes, return_exceptions=True)

    assert isinstance(twin, IntegrityError)
    assert twin.params is None
    assert await db.read_briefly(find_person, "test", "private") == first
    assert await db.read_briefly(find_person, "test", "other") == other


async def test_the_event_loop_never_waits_for_another_program_s_lock(tmp_path):
    async with open_database(Settings(), tmp_path) as db:
        with closing(sqlite3.connect(tmp_path / "deskhand.db", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            writing = asyncio.create_task(db.write_briefly(add_person, "test", "a", **SOMEONE))
            await asyncio.wait([writing], timeout=0.1)

            assert await db.read_briefly(find_person, "test", "a") is None
            assert not writing.done()

        assert await writing == await db.read_briefly(find_person, "test", "a")
