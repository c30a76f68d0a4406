"""What recipes collect for their owners: downloadable lists, and the items of the next digest."""

import secrets
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import (
    JSON,
    Column,
    Connection,
    ForeignKey,
    String,
    Table,
    Text,
    UniqueConstraint,
    bindparam,
    func,
    select,
)

from bot.lib.clock import now
from bot.store.people import people
from bot.store.schema import Moment, id_column, metadata, owned_by

lists = Table(
    "recipe_lists",
    metadata,
    id_column(),
    owned_by("person_id", "people", index=False),
    Column("name", String, nullable=False),
    Column("token", String, nullable=False, unique=True),
    UniqueConstraint("person_id", "name"),
)

list_rows = Table(
    "recipe_list_rows",
    metadata,
    id_column(),
    owned_by("list_id", "recipe_lists"),
    Column("cells", JSON, nullable=False),
    Column("created_at", Moment, nullable=False, default=now),
)

digest_items = Table(
    "recipe_digest_items",
    metadata,
    id_column(),
    Column("recipe_id", String, ForeignKey("recipes.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("text", Text, nullable=False),
    Column("link", Text, nullable=False),
)


@dataclass(frozen=True)
class OwnedList:
    id: int
    name: str
    token: str


@dataclass(frozen=True)
class ListRow:
    id: int
    created_at: datetime
    cells: list[str]


_LIST = select(lists.c.id, lists.c.name, lists.c.token)
_OWNED = _LIST.where(lists.c.person_id == bindparam("person")).order_by(lists.c.id)


def lists_of(connection: Connection, person_id: int) -> list[OwnedList]:
    return [OwnedList(*row) for row in connection.execute(_OWNED, {"person": person_id})]


def open_list(connection: Connection, person_id: int, name: str) -> OwnedList:
    """The person's list of that name, in any letter case, started if there is none."""
    for owned in lists_of(connection, person_id):
        if owned.name.casefold() == name.casefold():
            return owned
    added = lists.insert().values(person_id=person_id, name=name, token=_new_token())
    return OwnedList(*connection.execute(added.returning(*_LIST.selected_columns)).one())


def delete_list(connection: Connection, person_id: int, name: str) -> None:
    connection.execute(lists.delete().where(lists.c.person_id == person_id, lists.c.name == name))


def renew_token(connection: Connection, person_id: int, name: str) -> OwnedList | None:
    renewed = (
        lists.update().where(lists.c.person_id == person_id, lists.c.name == name).values(token=_new_token())
    )
    row = connection.execute(renewed.returning(*_LIST.selected_columns)).first()
    return OwnedList(*row) if row else None


def _new_token() -> str:
    return secrets.token_urlsafe(24)


def list_with_token(connection: Connection, token: str) -> OwnedList | None:
    row = connection.execute(_LIST.join(people).where(lists.c.token == token, ~people.c.disabled)).first()
    return OwnedList(*row) if row else None


def add_row(connection: Connection, list_id: int, cells: list[str]) -> None:
    connection.execute(list_rows.insert(), {"list_id": list_id, "cells": cells})


def row_count(connection: Connection, list_id: int) -> int:
    return connection.scalars(select(func.count()).where(list_rows.c.list_id == list_id)).one()


def rows_of(connection: Connection, list_id: int, after: int, most: int) -> list[ListRow]:
    rows = select(*list_rows.c["id", "created_at", "cells"]).where(
        list_rows.c.list_id == list_id, list_rows.c.id > after
    )
    return [ListRow(*row) for row in connection.execute(rows.order_by(list_rows.c.id).limit(most))]


def add_digest_item(connection: Connection, recipe_id: str, text: str, link: str) -> None:
    connection.execute(digest_items.insert(), {"recipe_id": recipe_id, "text": text, "link": link})


def digest_size(connection: Connection, recipe_id: str) -> int:
    return connection.scalars(select(func.count()).where(digest_items.c.recipe_id == recipe_id)).one()


def take_digest_items(connection: Connection, recipe_id: str) -> list[tuple[str, str]]:
    """Each item's text and link, oldest first."""
    taken = digest_items.delete().where(digest_items.c.recipe_id == recipe_id).returning(digest_items)
    return [(row.text, row.link) for row in sorted(connection.execute(taken))]
