"""Gives turns the live edition's triage, which is learnt when it is first needed."""

import asyncio
from contextlib import suppress

from bot.conversation.handover.facts import SecondOpinion
from bot.knowledge.emergencies import EmergencyExamples, Triage
from bot.runtime.core import Core
from bot.runtime.inbox import Pending
from bot.understanding.process import WorkerError


class LiveTriage:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._learning = asyncio.Lock()
        self._learnt_from = EmergencyExamples()
        self._opinion = SecondOpinion(None)

    async def current(self, _pending: Pending) -> SecondOpinion:
        """If the worker fails, the turn goes on with what was learnt before, and the next one tries again."""
        async with self._learning:
            examples = self._core.knowledge.emergencies
            if examples != self._learnt_from:
                with suppress(WorkerError):
                    self._opinion, self._learnt_from = SecondOpinion(await self._learn(examples)), examples
        return self._opinion

    async def _learn(self, examples: EmergencyExamples) -> Triage | None:
        if not (labelled := examples.labelled()):
            return None
        vectors = await self._core.worker.embed([text for text, _ in labelled])
        return await asyncio.to_thread(Triage, labelled, vectors)
