"""Runs store functions without holding up the event loop, and commits waiting writes together."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from time import monotonic
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

from bot.store.engine import begin_writing, impatient_connection
from bot.store.signals import Signals, tell_replicas

P = ParamSpec("P")
T = TypeVar("T")

_LARGEST_GROUP = 64
# Seconds. A good disk flushes in less time than it takes to wake a thread and hear back from it.
_QUICK_FLUSH = 0.001


@dataclass(frozen=True)
class _Write:
    work: Callable[[Connection], Any]
    brief: bool
    done: asyncio.Future[Any]


_Done = tuple[list[Any], set[str]]


class Database:
    """`read` and `write` run their function in a thread.

    For a few rows by index, that costs more than SQLite's own work. So on SQLite `read_briefly` and
    `write_briefly` run it on the event loop, and leave only the waits, for a lock or a slow disk, to a thread.
    """

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.signals = Signals()
        self._embedded = engine.dialect.name == "sqlite"
        self._usual_flush = _QUICK_FLUSH
        self._waiting: list[_Write] = []
        self._writer: asyncio.Task[None] | None = None

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with self.engine.connect() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.to_thread(run)

    async def read_briefly(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        if self._embedded:
            with suppress(OperationalError):
                return query(self._reading, *args, **kwargs)
        return await self.read(query, *args, **kwargs)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns once `work` is durable. All of it is committed, or none.

        Writes share a transaction, so that a busy desk pays for one disk flush and not many. When one fails,
        each is tried again alone. So `work` may run twice, and must touch nothing but the database. The second
        try also lets a look-then-insert find the row that another replica has just added.
        """
        return await self._queue(lambda connection: work(connection, *args, **kwargs), brief=False)

    async def write_briefly(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._queue(lambda connection: work(connection, *args, **kwargs), brief=self._embedded)

    async def close(self) -> None:
        if self._writer:
            await self._writer
        for name in ("_reading", "_writing"):
            if connection := vars(self).pop(name, None):
                connection.close()
        self.engine.dispose()

    @cached_property
    def _reading(self) -> Connection:
        return impatient_connection(self.engine)

    @cached_property
    def _writing(self) -> Connection:
        return impatient_connection(self.engine)

    def _queue(self, work: Callable[[Connection], T], *, brief: bool) -> asyncio.Future[T]:
        write = _Write(work, brief, asyncio.Future())
        self._waiting.append(write)
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        return write.done

    async def _write_waiting(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting[:_LARGEST_GROUP], self._waiting[_LARGEST_GROUP:]
            commit = self._commit_here if all(write.brief for write in group) else self._commit_in_thread
            try:
                self._announce(group, await commit(group))
            except Exception:
                for write in group:
                    await self._commit_alone(write)

    async def _commit_alone(self, write: _Write) -> None:
        try:
            self._announce([write], await self._commit_in_thread([write]))
        except Exception as error:
            if not write.done.cancelled():
                write.done.set_exception(error)

    async def _commit_here(self, group: Sequence[_Write]) -> _Done:
        try:
            done = _apply(self._writing, group)
            if self._usual_flush < _QUICK_FLUSH:
                self._flush()
            else:
                await asyncio.to_thread(self._flush)
        except Exception:
            self._writing.rollback()
            raise
        return done

    def _flush(self) -> None:
        began = monotonic()
        self._writing.commit()
        self._usual_flush += (monotonic() - began - self._usual_flush) / 20

    async def _commit_in_thread(self, group: Sequence[_Write]) -> _Done:
        def run() -> _Done:
            with self.engine.begin() as connection:
                return _apply(connection, group)

        return await asyncio.to_thread(run)

    def _announce(self, group: Sequence[_Write], done: _Done) -> None:
        results, topics = done
        self.signals.wake(topics)
        for write, result in zip(group, results, strict=True):
            if not write.done.cancelled():
                write.done.set_result(result)


def _apply(connection: Connection, group: Sequence[_Write]) -> _Done:
    topics: set[str] = set()
    begin_writing(connection)
    connection.info["signals"] = topics
    results = [write.work(connection) for write in group]
    tell_replicas(connection, topics)
    return results, topics
