"""Saved recipes."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import (
    JSON,
    Column,
    ColumnElement,
    Connection,
    Index,
    Row,
    String,
    Table,
    Text,
    bindparam,
    exists,
    func,
    select,
)

from actions.recipe import Recipe
from actions.schedules.pauses import Pause
from bot.lib.clock import now
from bot.recipes.store.runs import TOPIC, runs
from bot.store.conversations import Place, conversations
from bot.store.messages import messages
from bot.store.people import people
from bot.store.schema import Moment, metadata, owned_by
from bot.store.signals import signal

State = Literal["active", "paused", "finished"]

recipes = Table(
    "recipes",
    metadata,
    Column("id", String, primary_key=True),
    owned_by("person_id", "people"),
    Column("definition", Text, nullable=False),
    Column("summary", Text, nullable=False),
    # A place and not a conversation, since a recipe outlives the transcript that it was made in.
    Column("place", JSON, nullable=False),
    Column("trigger", String, nullable=False),
    Column("subject", String, nullable=False),
    Column("state", String, nullable=False),
    Column("pause_cause", Text, nullable=False, default=""),
    Column("signing_secret", String),
    Column("due_at", Moment, index=True),
    Column("digest_at", Moment, index=True),
    Column("resume_at", Moment, index=True),
    Column("pause_from", Moment, index=True),
    Column("pause_until", Moment),
    Column("checked_at", Moment),
    Column("started_at", Moment, nullable=False),
    Column("created_at", Moment, nullable=False, default=now),
    Index("ix_recipes_awaiting", "trigger", "subject"),
)


@dataclass(frozen=True)
class SavedRecipe:
    """`subject` is what the trigger waits for: an event's subject, a source, or a secret URL's fingerprint.

    `due_at` is a schedule's next firing, and `digest_at` is when the collected items go out. `started_at` is
    when it was last saved or resumed, and `checked_at` is None until its source has been read since then.
    `resume_at` is when a pause ends by itself, and `planned_pause` is one that has not begun.
    """

    id: str
    person_id: int
    recipe: Recipe
    summary: str
    place: Place
    subject: str
    state: State
    pause_cause: str
    signing_secret: str | None
    due_at: datetime | None
    digest_at: datetime | None
    resume_at: datetime | None
    checked_at: datetime | None
    started_at: datetime
    planned_pause: Pause | None


_OLDEST_FIRST = select(recipes).order_by(recipes.c.created_at, recipes.c.id)
_UNFINISHED = _OLDEST_FIRST.where(recipes.c.person_id == bindparam("person"), recipes.c.state != "finished")
_LOCKED = select(recipes).where(recipes.c.id == bindparam("id")).with_for_update(key_share=True)
_CHANGE = recipes.update().where(recipes.c.id == bindparam("recipe"))
_AWAITING = (
    select(recipes)
    .join(people)
    .where(
        recipes.c.trigger == bindparam("trigger"),
        recipes.c.subject.in_(bindparam("subjects", expanding=True)),
    )
    .where(recipes.c.state == "active", ~people.c.disabled)
    .order_by(recipes.c.id)
)
_TIMERS = {
    "schedule": (recipes.c.due_at, recipes.c.state == "active"),
    "digest": (recipes.c.digest_at, recipes.c.state != "paused"),
    "pause": (recipes.c.pause_from, recipes.c.state == "active"),
    "resume": (recipes.c.resume_at, recipes.c.state == "paused"),
}


def _saved(row: Row[*tuple[Any, ...]]) -> SavedRecipe:
    return SavedRecipe(
        row.id,
        row.person_id,
        Recipe.model_validate_json(row.definition),
        row.summary,
        Place(**row.place),
        row.subject,
        row.state,
        row.pause_cause,
        row.signing_secret,
        row.due_at,
        row.digest_at,
        row.resume_at,
        row.checked_at,
        row.started_at,
        Pause(row.pause_from, row.pause_until) if row.pause_from else None,
    )


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[SavedRecipe]:
    return [_saved(row) for row in connection.execute(_OLDEST_FIRST.where(*conditions))]


def lock_recipe(connection: Connection, recipe_id: str) -> SavedRecipe | None:
    """Reads a recipe in order to change or run it. Nobody else can until this transaction ends."""
    row = connection.execute(_LOCKED, {"id": recipe_id}).first()
    return _saved(row) if row else None


def get_recipe(connection: Connection, recipe_id: str) -> SavedRecipe | None:
    return next(iter(_where(connection, recipes.c.id == recipe_id)), None)


def recipes_of(connection: Connection, person_id: int) -> list[SavedRecipe]:
    """The person's unfinished recipes, oldest first."""
    return [_saved(row) for row in connection.execute(_UNFINISHED, {"person": person_id})]


def lock_and_count(connection: Connection, person_id: int) -> int:
    """How many unfinished recipes the person has. Nobody else can ask until this transaction ends."""
    connection.execute(select(people.c.id).where(people.c.id == person_id).with_for_update(key_share=True))
    return len(recipes_of(connection, person_id))


def put_recipe(
    connection: Connection, recipe_id: str, person_id: int, recipe: Recipe, summary: str, place: Place
) -> SavedRecipe:
    """Adds a recipe, paused until it is started, or changes the one that has this id."""
    values: dict[str, Any] = {"definition": recipe.model_dump_json(), "trigger": recipe.trigger}
    values |= {"summary": summary, "place": vars(place)}
    if not connection.execute(_CHANGE, values | {"recipe": recipe_id}).rowcount:
        new = {"id": recipe_id, "person_id": person_id, "subject": "", "state": "paused", "started_at": now()}
        connection.execute(recipes.insert(), values | new)
    return _saved(connection.execute(_LOCKED, {"id": recipe_id}).one())


def mark_checked(connection: Connection, recipe_ids: list[str]) -> None:
    connection.execute(recipes.update().where(recipes.c.id.in_(recipe_ids)).values(checked_at=now()))


def pause_watchers(connection: Connection, trigger: str, subject: str, cause: str) -> None:
    watching = (recipes.c.trigger == trigger, recipes.c.subject == subject, recipes.c.state == "active")
    connection.execute(recipes.update().where(*watching).values(state="paused", pause_cause=cause))


def replace_in_transcripts(connection: Connection, person_id: int, secret: str, stand_in: str) -> None:
    theirs = select(conversations.c.id).where(conversations.c.person_id == person_id)
    quoting = (messages.c.conversation_id.in_(theirs), messages.c.text.contains(secret, autoescape=True))
    connection.execute(
        messages.update().where(*quoting).values(text=func.replace(messages.c.text, secret, stand_in))
    )


def change_recipe(connection: Connection, recipe_id: str, **changes: Any) -> None:
    connection.execute(_CHANGE, changes | {"recipe": recipe_id})
    signal(connection, TOPIC)


def plan_pause(connection: Connection, recipe_id: str, pause: Pause | None) -> None:
    start, end = pause or Pause()
    change_recipe(connection, recipe_id, pause_from=start, pause_until=end)


def delete_recipe(connection: Connection, recipe_id: str) -> None:
    connection.execute(recipes.delete().where(recipes.c.id == recipe_id))


def delete_finished(connection: Connection) -> None:
    """Deletes the recipes that have ended, and whose last run has been forgotten."""
    ran = exists().where(runs.c.recipe_id == recipes.c.id)
    connection.execute(
        recipes.delete().where(recipes.c.state == "finished", recipes.c.digest_at.is_(None), ~ran)
    )


def due_recipes(connection: Connection, timer: str, most: int) -> list[str]:
    """Those whose "schedule", "digest", "pause" or "resume" timer has run out, longest ago first."""
    moment, running = _TIMERS[timer]
    return list(
        connection.scalars(select(recipes.c.id).where(running, moment <= now()).order_by(moment).limit(most))
    )


def next_timers(connection: Connection) -> list[datetime | None]:
    return [
        connection.scalar(select(func.min(moment)).where(running)) for moment, running in _TIMERS.values()
    ]


def awaiting(connection: Connection, trigger: str, *subjects: str) -> list[SavedRecipe]:
    return [_saved(row) for row in connection.execute(_AWAITING, {"trigger": trigger, "subjects": subjects})]


def active_after(connection: Connection, moment: datetime) -> list[str]:
    """The recipes that were started, checked or run after this moment."""
    ran = recipes.c.id.in_(select(runs.c.recipe_id).where(runs.c.created_at > moment))
    later = (recipes.c.started_at > moment) | (recipes.c.checked_at > moment) | ran
    return list(connection.scalars(select(recipes.c.id).where(later).order_by(recipes.c.id)))
