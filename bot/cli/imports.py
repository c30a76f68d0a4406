"""`deskhand import`: bring a desk's own articles and tickets into the project."""

from collections import Counter
from typing import Annotated

import typer

from bot.cli.context import workspace
from bot.cli.exports import (
    ColumnOption,
    DeskOption,
    EncodingOption,
    ExportFile,
    MapOption,
    chosen_columns,
    counted,
    list_rejected,
    open_export,
    show_reading,
)
from bot.cli.output import say, show_table
from bot.cli.sources import ForceOption, ShrinkOption, sources_of, sync_and_report
from bot.editions.examples import examples_in
from bot.editions.project import starter_files
from bot.knowledge.base import read_knowledge
from bot.lib.errors import DeskhandError
from bot.sources.categories import CategoryMap, read_mapping
from bot.sources.review import LEDGER, Intake, new_tickets, offer_for_review

app = typer.Typer(help="Bring your own articles and tickets into the project.", no_args_is_help=True)


@app.command()
def articles(
    context: typer.Context,
    source: Annotated[
        str,
        typer.Argument(help="A site's or sitemap's address, a git URL, a folder, a zip file or an export."),
    ],
    replace_samples: Annotated[
        bool, typer.Option("--replace-samples", help="Move the sample articles out of data/.")
    ] = False,
    category: Annotated[str, typer.Option(help="For articles that have none of yours.")] = "",
    add_categories: Annotated[
        bool, typer.Option("--add-categories", help="Add unknown categories to data/categories.yml.")
    ] = False,
    ignore: Annotated[
        list[str] | None,
        typer.Option(help="A column, key or folder that does not mean that a page is private."),
    ] = None,
    force: ForceOption = False,
    allow_shrink: ShrinkOption = False,
    column: ColumnOption = None,
    category_map: MapOption = None,
    encoding: EncodingOption = "utf-8",
) -> None:
    """Add a knowledge base to data/articles/, and remember it for `deskhand sync`."""
    from bot.sources.addresses import as_remembered
    from bot.sources.remembered import Options
    from bot.sources.syncing import Overrides

    sources = sources_of(context)
    address = as_remembered(source, sources.project.folder)
    options = Options(
        category=category,
        add_categories=add_categories,
        columns=chosen_columns(column),
        mapping=read_mapping(category_map or []),
        encoding=encoding,
        ignore=ignore or [],
    )
    with sources.locked():
        remembered = sources.at(address)
        remembered.replace_samples = replace_samples
        if options != Options():
            remembered.options = options
        if not sync_and_report(sources, remembered, Overrides(force, allow_shrink, restore_deleted=True)):
            raise typer.Exit(1)
    say("A running bot takes these up by itself. `deskhand check` lists anything that needs your attention.")


@app.command()
def tickets(
    context: typer.Context,
    export: ExportFile,
    column: ColumnOption = None,
    category_map: MapOption = None,
    encoding: EncodingOption = "utf-8",
    desk_address: DeskOption = None,
) -> None:
    """Turn categorised tickets into examples for you to review. Nothing trains on them until you have."""
    project = workspace(context).project
    files = project.read()
    known = {*read_knowledge(files, starter_files()).categories, *(e.intent for e in examples_in(files))}
    source = open_export(export, column, encoding, desk_address)
    categories = CategoryMap(known, read_mapping(category_map or []))
    intake = new_tickets(project, source, counted(source.labelled(categories)))
    show_reading(source.headers, source.rejected)
    list_rejected(project, export.stem, source.rejected)
    if intake.examples:
        _show_intake(intake, known)
        path = offer_for_review(project, export.stem, intake.examples)
        say(f"Wrote {len(intake.examples):,} examples to {path}, and skipped {intake.repeats:,} repeats.")
        say("Read it, delete what should not be learnt, and move it into data/. Then run `deskhand train`.")
    elif intake.repeats:
        say(f"Nothing new: {intake.repeats:,} tickets were imported before.")
        say(f"To be offered those that you deleted again, delete review/{LEDGER}.")
    else:
        raise DeskhandError(f"{export} has no usable rows.")


def _show_intake(intake: Intake, known: set[str]) -> None:
    counts = Counter(example.intent for example in intake.examples)
    rows = ([name, f"{count:,}", "" if name in known else "new"] for name, count in counts.most_common())
    show_table(["Category", "Examples", ""], rows)
    if counts.keys() - known:
        say("A new category needs an entry in data/categories.yml and an article, or else --map OLD=NEW.")
