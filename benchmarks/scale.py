"""The processor time of each page, job and command, on a small desk and on a large one. Linux only.

python -m benchmarks.scale [--keep DIR] [--postgresql] [--only served|jobs|commands]
"""

import asyncio
import itertools
import json
import re
import statistics
import subprocess
import time
from contextlib import ExitStack
from datetime import timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

import psutil
import typer
import uvloop

from benchmarks import servers
from benchmarks.desks import Desk, copy_of, filled
from benchmarks.filling import AGENT, FIRST_PERSON, VISITOR_TOKEN, Size
from benchmarks.meter import DATABASE, Deed, Figures, Meter
from benchmarks.servers import Server
from benchmarks.service import QUESTIONS, WEBHOOK, print_table, through_rest
from bot.app import open_core
from bot.desk import radar
from bot.desk import ticket_timeouts as rounds
from bot.editions.project import Project
from bot.lib.clock import now
from bot.people.sign_ins import sign_in
from bot.privacy.retention import expire
from tests.support.postgresql import running_postgresql

SIZES = {"small": Size(2_000, 100, 130), "large": Size(200_000, 10_000, 5_000)}
ARTICLE = "data/articles/wifi/eduroam-android.md"
LAST_MONTH = f"{now().replace(day=1) - timedelta(days=1):%Y-%m}"
YEAR_AGO = f"{now() - timedelta(days=364):%Y-%m-%d}"
PAGES = [
    "/api/conversations/person-0/messages",
    "/chat/messages",
    "/",
    "/help",
    "/help?q=wifi+android",
    "/help/eduroam-android",
    "/console",
    "/console?view=resolved",
    "/console?view=resolved&category=wifi&channel=web",
    "/console?q=DH-6003",
    "/console?q=printer",
    "/console?q=printer+jammed",
    "/console?q=printer+zhang",
    "/console/tickets/1990",
    "/console/tickets/1990/articles?q=wifi",
    "/console/outages",
    f"/console/reports?month={LAST_MONTH}",
    f"/console/reports?first={YEAR_AGO}",
    "/console/files",
    "/console/files?q=eduroam",
    f"/console/files/edit?file={ARTICLE}",
    "/console/editions",
    "/console/accounts",
    "/console/audit",
    "/console/learning",
]


async def served(desk: Desk) -> tuple[Figures, Figures]:
    cookie = {"Cookie": f"deskhand-session={await desk.write(sign_in, AGENT)}"}
    async with servers.started(desk.program) as server:
        meter, people = Meter(server, desk), itertools.count(time.time_ns())
        before_start = {DATABASE: desk.database_time()}

        async def fetch(path: str, form: dict[str, str] | None = None) -> str:
            headers = {"Authorization": f"Bearer {VISITOR_TOKEN}"} if path.startswith("/chat") else cookie
            options = {"data": form, "headers": headers, "allow_redirects": False}
            async with server.http.request("POST" if form else "GET", path, **options) as answer:
                assert answer.status == 200, f"{path}: {answer.status}"
                return await answer.text()

        async def flag() -> None:
            body = {"sender": next(people), "message": "I want to talk to a person"}
            async with server.http.post(WEBHOOK, json=body) as answer:
                assert "DH-" in await answer.text()

        await server.listening()
        meter.note("`deskhand serve`, until it listens", before_start)
        await through_rest(server)(next(people))
        await meter.until_idle()
        meter.whole["memory of the server at first (MB)"] = server.process.memory_info().rss / 1e6
        await meter.once("ten idle seconds", partial(asyncio.sleep, 10))
        await meter.best("a turn", lambda: through_rest(server)(next(people)))
        await meter.best("a turn that flags", flag)
        await meter.once("the first help search", partial(fetch, "/help?q=printer"))
        (csrf,) = re.findall(r'data-csrf="(\w+)"', await fetch("/console/people"))
        search = {"csrf": csrf, "q": "person-44@"}
        await meter.best("`/console/people`, a search", partial(fetch, "/console/people", search))
        for path in PAGES:
            await meter.best(f"`{path}`", partial(fetch, path))
        await meter.until_idle()
        meter.whole["memory of the server after the pages (MB)"] = server.process.memory_info().rss / 1e6
        await _publish_ten_edits(desk, server, meter)
        return meter.whole, meter.on_loop


async def _publish_ten_edits(desk: Desk, server: Server, meter: Meter) -> None:
    articles = sorted(desk.program.folder.glob("data/articles/*/*.md"))
    public = (each for each in articles if "audience: everyone" in each.read_text())
    stored = await desk.stored_bytes()
    for how, in_place in {"saved as the console does": False, "changed in place": True}.items():
        waits = []
        for article in itertools.islice(public, 5):
            began = time.perf_counter()
            await meter.once("publishing one edited article", partial(_edit, server, article, in_place))
            waits.append(time.perf_counter() - began)
        meter.whole[f"wall time until an article is served, {how}"] = 1000 * statistics.median(waits)
    await meter.until_idle()
    meter.whole["memory of the server after ten publications (MB)"] = server.process.memory_info().rss / 1e6
    meter.whole["what each adds to the database (kB)"] = (await desk.stored_bytes() - stored) / 10 / 1e3


async def _edit(server: Server, article: Path, in_place: bool) -> None:
    mark = f"Checked at {time.time_ns()}."
    written = article if in_place else article.with_name(".partial")
    written.write_text(f"{article.read_text()}\n{mark}\n")
    written.replace(article)
    while True:
        await asyncio.sleep(0.2)
        async with server.http.get(f"/help/{article.stem}") as answer:
            if mark in await answer.text():
                return


async def jobs(desk: Desk) -> Figures:
    """No route starts these, so they run in this process."""
    folder = desk.program.folder
    async with open_core(desk.settings, Project(folder), folder / "home") as core:
        deeds: dict[str, Deed] = {
            "radar, every 30 s": partial(core.db.read, radar.find_surges, core.desk),
            "rounds, every 5 s": partial(core.db.read, rounds.is_anything_due, core.desk),
            "retention, deleting a day": partial(expire, core),
            "retention, nothing due": partial(expire, core),
        }
        figures = {}
        for name, deed in deeds.items():
            began = 1000 * time.process_time() + desk.database_time()
            await deed()
            figures[name] = 1000 * time.process_time() + desk.database_time() - began
        return figures


def commands(desk: Desk) -> tuple[Figures, Figures]:
    """Milliseconds, and megabytes at the peak of the command's own process."""
    lines = "".join(json.dumps({"text": text}) + "\n" for text in itertools.islice(QUESTIONS, 1000))
    (desk.program.folder / "lines").write_text(lines)
    person = FIRST_PERSON + 44
    times, memory = {}, {}
    for command in (
        "check",
        "parse",
        f"report --month {LAST_MONTH}",
        f"report --from {YEAR_AGO}",
        f"people export {person}",
        f"people erase {person} --yes",
        "backup saved.db",
        "restore saved.db --replace",
    ):
        name = f"`deskhand {command}`"
        times[name], memory[name] = _run(desk, command)
    return times, memory


def _run(desk: Desk, command: str) -> tuple[float, float]:
    program, began = desk.program, desk.database_time()
    with (program.folder / "lines").open() as lines:
        options = {"stdin": lines, "stdout": subprocess.DEVNULL, "env": program.environment}
        process = psutil.Popen([servers.DESKHAND, *command.split()], cwd=program.folder, **options)
    peak = 0
    while process.status() != psutil.STATUS_ZOMBIE:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.05)
    spent = process.cpu_times()
    assert process.wait() == 0, command
    return 1000 * (spent.user + spent.system) + desk.database_time() - began, peak / 1e6


def main(
    keep: Annotated[Path | None, typer.Option(help="Keep the desks here, for the next run.")] = None,
    postgresql: Annotated[bool, typer.Option(help="Measure on a PostgreSQL server of its own.")] = False,
    only: Annotated[Literal["served", "jobs", "commands"] | None, typer.Option()] = None,
) -> None:
    with ExitStack() as stack:
        folder = (keep or Path(stack.enter_context(TemporaryDirectory()))).absolute()
        server = stack.enter_context(running_postgresql()) if postgresql else None
        small, large = (
            stack.enter_context(copy_of(filled(folder / name, size), server)) for name, size in SIZES.items()
        )
        if only in (None, "served"):
            (few, _), (many, on_loop) = uvloop.run(served(small)), uvloop.run(served(large))
            print_table({"small (ms)": few, "large (ms)": many, "of which on the event loop": on_loop})
        if only in (None, "jobs"):
            print_table({"small (ms)": uvloop.run(jobs(small)), "large (ms)": uvloop.run(jobs(large))})
        if only in (None, "commands"):
            (few, little), (many, much) = commands(small), commands(large)
            print_table({"small (ms)": few, "large (ms)": many, "small (MB)": little, "large (MB)": much})


if __name__ == "__main__":
    typer.run(main)
