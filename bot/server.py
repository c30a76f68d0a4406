"""Serves the application over HTTP, and stops it without losing what is under way."""

import asyncio
import gc
import os
import resource
import signal
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import structlog
import uvicorn

from bot.app import LARGEST_REQUEST, build_app, open_core
from bot.editions.memory import keep_large_blocks_off_the_heap
from bot.editions.project import Project
from bot.lib.errors import DeskhandError
from bot.runtime.core import Core
from bot.settings import Settings

log = structlog.get_logger()

MOST_CONNECTIONS = 8000


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn would raise the signal again as it stops, before the turns and the outbox have finished."""
        yield


def reserve_port(host: str, port: int) -> socket.socket:
    """Done before training, so that a port in use is reported at once."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise DeskhandError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port."
        ) from None
    return listener


@asynccontextmanager
async def serving(core: Core, listener: socket.socket) -> AsyncIterator[None]:
    config = uvicorn.Config(
        build_app(core),
        lifespan="off",
        log_config=None,
        # Paths and queries hold tokens and secret URLs.
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=5,
        ws_max_size=LARGEST_REQUEST,
        ws_per_message_deflate=False,
        limit_concurrency=MOST_CONNECTIONS,
    )
    server = _Server(config)
    listener.listen(config.backlog)
    async with core.running():
        served = asyncio.create_task(server.serve([listener]))
        try:
            yield
        finally:
            server.should_exit = True
            await served


def _allow_many_sockets() -> None:
    """Many systems start a process with 1,024 open files, and each open chat is one."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_CONNECTIONS + 1000
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))


async def serve_until_stopped(settings: Settings, project: Project, home: Path) -> None:
    _allow_many_sockets()
    keep_large_blocks_off_the_heap()
    serving_task = asyncio.current_task()
    assert serving_task
    for stop in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(stop, serving_task.cancel)
    try:
        with reserve_port(settings.host, settings.port) as listener:
            async with open_core(settings, project, home) as core, serving(core, listener):
                # What exists by now lives as long as the process, so the collector need not visit it again.
                gc.freeze()
                # A turn makes hundreds of objects that die with it, which is as many as start a collection.
                gc.set_threshold(20_000)
                log.info(
                    "Deskhand is running", url=settings.base_url, project=str(project.folder), pid=os.getpid()
                )
                await asyncio.Future()
    except asyncio.CancelledError:
        log.info("Deskhand has stopped")
