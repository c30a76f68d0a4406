"""How well requests for recipes are understood: `python -m benchmarks.recipes --data DIR [PART ...]`."""

import argparse
import json
import os
import resource
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.understanding.environment import worker_environment

PARTS = ("requests", "schedules", "reminders", "ifttt")
SYSTEMS = ("named-entity", "main-act", "per-channel", "deskhand")
SIZES = ("1000", "5000", "all")
TOP_SLOTS = {"TODO": "text", "DATE_TIME": "when", "RECURRING_DATE_TIME": "when"}

Row = dict[str, Any]


def read(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def parse(rows: list[Row]) -> list[tuple[Row, Row]]:
    """Each row with what `deskhand parse` makes of it, in a home of its own and away from any .env."""
    lines = (json.dumps({key: row[key] for key in ("text", "now", "tz") if key in row}) for row in rows)
    with TemporaryDirectory() as home:
        output = subprocess.check_output(
            [Path(sys.executable).with_name("deskhand"), "parse"],
            input="\n".join(lines),
            cwd=home,
            env=os.environ | {"DESKHAND_HOME": home},
            encoding="utf-8",
        )
    return list(zip(rows, map(json.loads, output.splitlines()), strict=True))


def share(hits: Iterable[object]) -> str:
    flags = list(map(bool, hits))
    return f"{100 * sum(flags) / len(flags):.1f} ({sum(flags)} of {len(flags)})"


def f1(pairs: Iterable[tuple[set[Any], set[Any]]]) -> str:
    sizes = [(len(found & true), len(found) + len(true)) for found, true in pairs]
    return f"{200 * sum(both for both, _ in sizes) / sum(total for _, total in sizes):.1f}"


def pair(recipe: Row | None) -> tuple[str | None, str | None] | None:
    return (recipe["trigger"], recipe["action"]) if recipe else None


def slots(recipe: Row | None) -> set[tuple[str, str]]:
    """Times are left to the schedules, which score what they mean."""
    found = (recipe or {}).get("slots", {})
    return {(name, value.lower()) for name, value in found.items() if not name.endswith(".when")}


def requests(parsed: list[tuple[Row, Row]]) -> None:
    found = [(row, result["recipe"]) for row, result in parsed]
    possible = [(row, recipe) for row, recipe in found if row["trigger"] and row["action"]]
    impossible = [recipe for row, recipe in found if not (row["trigger"] and row["action"])]
    print("Taken as a request:", share(recipe for _, recipe in found))
    print("Trigger and action both right:", share(pair(recipe) == pair(row) for row, recipe in found))
    print("The same, of possible requests:", share(pair(recipe) == pair(row) for row, recipe in possible))
    print("Slot F1:", f1((slots(recipe), slots(row)) for row, recipe in possible))
    print(
        "Impossible requests declined:", share(r and not (r["trigger"] and r["action"]) for r in impossible)
    )


def schedules(parsed: list[tuple[Row, Row]]) -> None:
    runs = [((result["recipe"] or {}).get("next", []), row["next"]) for row, result in parsed]
    print("Next runs exactly right:", share(found == true for found, true in runs))
    print("Next runs wrong:", share(found and found != true for found, true in runs))


def reminders(parsed: list[tuple[Row, Row]]) -> None:
    spans = [(found_spans(result), top_spans(row)) for row, result in parsed]
    print("Reminders taken as a request:", share(result["recipe"] for _, result in parsed))
    print("Slot F1 on exact spans:", f1(spans))
    for slot in ("when", "text"):
        print(f"  {slot}:", f1((only(slot, found), only(slot, true)) for found, true in spans))


def found_spans(result: Row) -> set[tuple[str, int, int]]:
    return {(entity["entity"], entity["start"], entity["end"]) for entity in result["entities"]}


def top_spans(row: Row) -> set[tuple[str, int, int]]:
    """TOPv2 nests its slots, and ours are flat, so only the outermost count."""
    spans = {(TOP_SLOTS[s["type"]], s["start"], s["end"]) for s in row["slots"] if s["type"] in TOP_SLOTS}
    return {a for a in spans if not any(b[1] <= a[1] and a[2] <= b[2] and a[1:] != b[1:] for b in spans)}


def only(slot: str, spans: set[tuple[str, int, int]]) -> set[tuple[str, int, int]]:
    return {span for span in spans if span[0] == slot}


def through_the_bot(data: Path, parts: list[str]) -> None:
    """One run of the program for all parts, as it must train first."""
    top = read(data / "time/topv2_reminders.jsonl") if "reminders" in parts else []
    sets = {
        requests: read(data / "practice/recipes.jsonl") if "requests" in parts else [],
        schedules: read(data / "practice/schedules.jsonl") if "schedules" in parts else [],
        reminders: [row for row in top if (row["split"], row["intent"]) == ("test", "CREATE_REMINDER")],
    }
    rows = [row for rows in sets.values() for row in rows]
    parsed = iter(parse(rows) if rows else [])
    for report, rows in sets.items():
        if rows:
            report([next(parsed) for _ in rows])


def ifttt(folder: Path, systems: list[str], spacy_model: str, cap: int) -> None:
    print(
        "\n| system | rows | half credit | both right | both channels | training CPU |\n" + "|---" * 6 + "|"
    )
    for system in systems:
        for size in SIZES:
            options = ["--spacy-model", spacy_model, *(["--rows", size] if size != "all" else [])]
            figures = trial(system, folder, options, cap)
            print(f"| {system} | {figures or f'{size} | | | | stopped at {cap} s'} |", flush=True)
            if not figures:
                break


def trial(system: str, folder: Path, options: list[str], cap: int) -> str | None:
    """None when a process used up its `cap` seconds of CPU."""
    environment = worker_environment()
    with TemporaryDirectory() as scratch:
        model = Path(scratch, "model")
        done = subprocess.run(
            environment.command("nlu.recipe_paper", "train", system, folder / "train.jsonl", model, *options),
            env=environment.variables,
            stdout=subprocess.PIPE,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (cap, cap)),
        )
        if done.returncode < 0:
            return None
        if done.returncode:
            sys.exit(f"{system} could not be trained, for the reason above.")
        scores = json.loads(environment.run("nlu.recipe_paper", "test", model, folder / "test_gold.jsonl"))
    training = json.loads(done.stdout)
    return " | ".join(map(str, [training["rows"], *scores.values(), f"{training['cpu_seconds']} s"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument(
        "--data", type=Path, required=True, help="the folder with practice/, time/ and ifttt/"
    )
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=SYSTEMS)
    parser.add_argument("--spacy-model", default="en_core_web_sm", help="its name or folder")
    parser.add_argument("--cap", type=int, default=120, help="seconds of CPU for one training process")
    arguments = parser.parse_args()
    parts = arguments.parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    through_the_bot(arguments.data, parts)
    if "ifttt" in parts:
        ifttt(arguments.data / "ifttt", arguments.systems, arguments.spacy_model, arguments.cap)


if __name__ == "__main__":
    main()
