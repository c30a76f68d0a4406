"""Gives turns the live edition's triage, which is learnt when it is first needed."""

import asyncio
from contextlib import suppress

from bot.conversation.handover.facts import SecondOpinion
from bot.editions.live import Edition
from bot.knowledge.emergencies import Triage
from bot.runtime.core import Core
from bot.runtime.inbox import Pending
from bot.store.editions import EditionRecord
from bot.understanding.process import WorkerError


class LiveTriage:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._learning = asyncio.Lock()
        self._learnt_from: EditionRecord | None = None
        self._opinion = SecondOpinion(None)

    async def current(self, _pending: Pending) -> SecondOpinion:
        """If the worker fails, the turn goes on with what was learnt before, and the next one tries again."""
        async with self._learning:
            edition = self._core.edition.current
            if edition.record is not self._learnt_from:
                with suppress(WorkerError):
                    self._opinion, self._learnt_from = (
                        SecondOpinion(await self._learn(edition)),
                        edition.record,
                    )
        return self._opinion

    async def _learn(self, edition: Edition) -> Triage | None:
        if not (labelled := edition.knowledge.emergencies.labelled(edition.knowledge.articles.values())):
            return None
        vectors = await self._core.worker.embed([text for text, _ in labelled])
        return await asyncio.to_thread(Triage, labelled, vectors)
