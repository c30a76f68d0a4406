"""Milliseconds of a server's processor time, with its database's and without its worker's."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path

from benchmarks.desks import Desk, run_time
from benchmarks.servers import Server

Figures = dict[str, float]
Deed = Callable[[], Awaitable[object]]

DATABASE = 0
"""Stands among the ids of the server's threads."""


class Meter:
    """The server's first thread runs the event loop."""

    def __init__(self, server: Server, desk: Desk) -> None:
        self.pid = server.process.pid
        self.whole: Figures = {}
        self.on_loop: Figures = {}
        self._desk = desk

    def read(self) -> dict[int, float]:
        threads = Path(f"/proc/{self.pid}/task").iterdir()
        return {int(each.name): run_time(each) for each in threads} | {DATABASE: self._desk.database_time()}

    async def once(self, name: str, deed: Deed) -> None:
        before = self.read()
        await deed()
        self.note(name, before)

    def note(self, name: str, before: dict[int, float]) -> None:
        """Keeps the least, as the periodic jobs add to some readings."""
        spent = {thread: total - before.get(thread, 0) for thread, total in self.read().items()}
        if sum(spent.values()) < self.whole.get(name, float("inf")):
            self.whole[name], self.on_loop[name] = sum(spent.values()), spent[self.pid]

    async def best(self, name: str, deed: Deed) -> None:
        for attempt in range(5):
            await self.once(name, deed)
            if attempt and self.whole[name] > 300:
                return

    async def until_idle(self) -> None:
        while True:
            before = sum(self.read().values())
            await asyncio.sleep(1)
            if sum(self.read().values()) - before < 20:
                return
