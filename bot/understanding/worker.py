"""Keeps a worker running with the right model, and says how long a turn should wait for it."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import numpy as np
import structlog

from bot.understanding.parse_result import ParseResult, Vector, decode_vector
from bot.understanding.process import WorkerError, WorkerGoneError, WorkerProcess

log = structlog.get_logger()

# A worker that has not loaded, or not answered, in this many seconds counts as down.
TIMEOUT = 45.0
# Loading at low priority on a busy machine can take minutes, and starting again would not make it quicker.
_SLOW_WORK_TIMEOUT = 900.0
_LONGEST_PAUSE = 30.0
_TEXTS_PER_EMBED = 256


class Worker:
    """Use it as an async context manager. It starts the process, and starts it again whenever it dies."""

    def __init__(self, timeout: float = TIMEOUT, *, background: bool = False) -> None:
        self.reranks_waiting = 0
        self._timeout = timeout
        self._background = background
        self._process: WorkerProcess | None = None
        self._model: Path | None = None
        self._running = asyncio.Event()
        self._loaded = asyncio.Event()
        # Set once this process has loaded a model, or has said that it cannot.
        self._tried = asyncio.Event()
        self._loading = asyncio.Lock()
        self._awaited_since = time.monotonic()
        self._asked_to_load = False

    async def __aenter__(self) -> Self:
        self._process = await WorkerProcess.start(background=self._background)
        self._running.set()
        self._supervisor = asyncio.create_task(self._supervise())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._supervisor.cancel()
        await asyncio.wait([self._supervisor])
        if self._process:
            await self._process.stop()

    @property
    def ready(self) -> bool:
        return self._loaded.is_set()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    async def load(self, model: Path) -> None:
        """Swaps the model in. The old one answers until then, and stays if the new one cannot be loaded."""
        async with self._loading:
            # A model's file is named by its fingerprint.
            if self.ready and self._model and self._model.name == model.name:
                return
            if not self._asked_to_load:
                self._asked_to_load, self._awaited_since = True, time.monotonic()
            try:
                await self._ask("load", _SLOW_WORK_TIMEOUT, model=str(model))
            except WorkerGoneError:
                raise
            except WorkerError as error:
                self._tried.set()
                raise WorkerError(
                    f"The model could not be loaded: {error}. After an upgrade, that lasts until it is trained again."
                ) from None
            self._model = model
            self._loaded.set()
            self._tried.set()

    async def wait_until_ready(self) -> bool:
        """Waits while the worker is loading. Once that has failed or taken too long it is down, and nobody waits."""
        if not self.ready:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._awaited_since + self._timeout - time.monotonic()):
                    await self._tried.wait()
        return self.ready

    async def parse(self, text: str, *, only_requests: bool = False, excerpt: bool = False) -> ParseResult:
        """Raises WorkerError when the worker is down or fails on this text.

        With `only_requests`, recipes are read only from texts with a recipe intent, and corrections are not marked.
        An `excerpt` comes from a message that has been read already, so it is not scored for distress.
        """
        if not self.ready:
            raise WorkerGoneError("The NLU worker is not ready.")
        return ParseResult.from_parse(
            await self._ask("parse", self._timeout, text=text, only_requests=only_requests, excerpt=excerpt)
        )

    async def embed(self, texts: Sequence[str], *, whole: bool = False) -> Vector:
        """One unit vector a row. They are cached on disk, so this is for an admin's texts, never a person's.

        A long text is skimmed as a message is, so that the two match, unless it is to be read `whole`.
        """
        return await self._embed("embed", texts, whole=whole)

    async def embed_large(self, texts: Sequence[str]) -> Vector:
        """As `embed`, by the large encoder."""
        return await self._embed("embed_large", texts)

    async def encode_large(self, question: str) -> Vector:
        """The large encoder's unit vector. Nothing is stored."""
        self.reranks_waiting += 1
        try:
            return decode_vector(await self._ask("encode_large", self._timeout, text=question))
        finally:
            self.reranks_waiting -= 1

    async def _embed(self, op: str, texts: Sequence[str], **options: bool) -> Vector:
        vectors: list[Vector] = []
        for start in range(0, len(texts), _TEXTS_PER_EMBED):
            some = texts[start : start + _TEXTS_PER_EMBED]
            vectors += map(decode_vector, await self._ask(op, _SLOW_WORK_TIMEOUT, texts=some, **options))
        return await asyncio.to_thread(np.array, vectors, dtype=np.float32)

    async def _ask(self, op: str, seconds: float, **arguments: Any) -> Any:
        await self._running.wait()
        process = self._process
        assert process
        try:
            async with asyncio.timeout(seconds):
                return await process.ask(op, **arguments)
        except TimeoutError:
            await process.stop()
            raise WorkerError("The NLU worker hung, and is being restarted.") from None

    async def _supervise(self) -> None:
        pause = 0.0
        while self._process:
            started = time.monotonic()
            await asyncio.wait([self._process.ended])
            if self.ready:
                self._awaited_since = time.monotonic()
            self._running.clear()
            self._loaded.clear()
            self._tried.clear()
            await self._process.stop()
            log.warning("the NLU worker stopped; starting another")
            pause = (
                0.0
                if time.monotonic() - started > 2 * _LONGEST_PAUSE
                else min(2 * pause + 0.25, _LONGEST_PAUSE)
            )
            await asyncio.sleep(pause)
            await self._restart()

    async def _restart(self) -> None:
        try:
            self._process = await WorkerProcess.start(background=self._background)
            self._running.set()
            if self._model and not self._loading.locked():
                await self.load(self._model)
        except (OSError, WorkerError) as error:
            log.error("the NLU worker could not be started", cause=str(error))
            assert self._process
            await self._process.stop()
