"""`deskhand report`: the desk's figures as CSV."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bot.store.database import Database


def report(
    context: typer.Context,
    month: Annotated[str, typer.Option(metavar="YYYY-MM", help="Default: this month.")] = "",
    first: Annotated[str, typer.Option("--from", metavar="YYYY-MM-DD", help="The first day.")] = "",
    last: Annotated[
        str, typer.Option("--to", metavar="YYYY-MM-DD", help="The last day. Default: today.")
    ] = "",
    out: Annotated[Path | None, typer.Option(dir_okay=False, help="Default: standard output.")] = None,
) -> None:
    """Write outcomes, waits, article helpfulness and recipe runs as CSV, without anyone's name."""
    from bot.cli.context import with_database
    from bot.desk.reports import make_report
    from bot.desk.reports.periods import Period
    from bot.editions.project import starter_files
    from bot.errors import DeskhandError
    from bot.knowledge.base import read_knowledge
    from bot.store.edition_files import files_of
    from bot.store.editions import live_edition

    async def as_csv(db: "Database") -> bytes:
        if not (live := await db.read(live_edition)):
            raise DeskhandError("There is nothing to report on: this project has never run.")
        knowledge = read_knowledge(await db.read(files_of, live.number), starter_files(), published=True)
        period = Period.read(knowledge.profile.zone, month, first, last)
        return (await db.read(make_report, knowledge, period)).as_csv()

    write = out.write_bytes if out else sys.stdout.buffer.write
    write(with_database(context, as_csv))
