"""Store each version of an edition's file once, and let editions outlive their models."""

import hashlib
import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

import numpy as np
import sqlalchemy as sa
from alembic import op
from ruamel.yaml import YAML

revision = "0002"
down_revision = "0001"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

_FRONT_MATTER = re.compile(r"\A(\s*---[ \t]*\n.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)

editions = sa.table(
    "editions",
    sa.column("number"),
    sa.column("live_order"),
    sa.column("files", sa.JSON()),
    sa.column("vectors", sa.LargeBinary()),
    sa.column("replaced_at", sa.DateTime()),
)


def upgrade() -> None:
    _split_editions()
    _reshape_editions()
    _prefer_the_inbox_index()
    op.create_index("ix_models_created_at", "models", ["created_at"])
    op.add_column("recipe_seen_items", sa.Column("seen_at", sa.DateTime(), nullable=True))
    is_copied = sa.text("external_reference IS NOT NULL")
    op.create_index(
        "ix_tickets_external_reference",
        "tickets",
        ["external_reference"],
        sqlite_where=is_copied,
        postgresql_where=is_copied,
    )


def _prefer_the_inbox_index() -> None:
    """Of two indexes on the same columns SQLite takes the later, and the other one holds whole conversations."""
    pending = sa.text("pending")
    op.drop_index("ix_messages_inbox", "messages")
    op.create_index(
        "ix_messages_inbox",
        "messages",
        ["conversation_id", "id"],
        sqlite_where=pending,
        postgresql_where=pending,
    )


def _split_editions() -> None:
    files = op.create_table(
        "edition_files",
        sa.Column("path", sa.LargeBinary(), nullable=False),
        sa.Column("added_in", Id, nullable=False),
        sa.Column("removed_in", Id, nullable=True),
        sa.Column("stamp", sa.String(), nullable=False),
        sa.Column("text", sa.LargeBinary(), nullable=False),
        sa.Column("vectors", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("path", "added_in", name=op.f("pk_edition_files")),
    )
    connection, before = op.get_bind(), set[tuple[bytes, str]]()
    latest = files.update().where(files.c.removed_in.is_(None), files.c.path == sa.bindparam("file"))
    for number in sorted(connection.scalars(sa.select(editions.c.number))):
        content = sa.select(editions.c.files, editions.c.vectors).where(editions.c.number == number)
        rows = {(row["path"], row["stamp"]): row for row in _rows(*connection.execute(content).one())}
        if removed := [{"file": path} for path, _ in before - rows.keys()]:
            connection.execute(latest.values(removed_in=number), removed)
        if added := [row for key, row in rows.items() if key not in before]:
            connection.execute(files.insert().values(added_in=number), added)
        before = set(rows)


def _rows(files: dict[str, str], saved: bytes) -> Iterator[dict[str, Any]]:
    """`saved` is one array, with a row for each article's title and questions, in the order of their paths."""
    counts = {path: _phrasings(text) for path, text in files.items() if _is_article(path)}
    remaining = np.load(io.BytesIO(saved)) if counts else np.empty(0)
    for path in sorted(files):
        own, remaining = np.split(remaining, [counts.get(path, 0)])
        name, text = (each.encode(errors="surrogatepass") for each in (path, files[path]))
        stamp = hashlib.sha256(text + own.tobytes()).hexdigest()[:20]
        yield {"path": name, "stamp": stamp, "text": text, "vectors": own.tobytes()}


def _is_article(file: str) -> bool:
    path = PurePosixPath(file.lower())
    return path.is_relative_to("data/articles") and path.suffix == ".md" and path.stem != "readme"


@lru_cache(maxsize=2**14)
def _phrasings(text: str) -> int:
    parts = _FRONT_MATTER.match(text)
    assert parts
    about = YAML(typ="safe").load(parts[1])
    given = {str(key).lower(): value for key, value in about.items() if value is not None}
    questions = given.get("questions", [])
    return 1 + (1 if isinstance(questions, str) else len(questions))


def _reshape_editions() -> None:
    with op.batch_alter_table("editions", table_kwargs={"sqlite_autoincrement": True}) as table:
        table.drop_constraint("fk_editions_model", type_="foreignkey")
        table.drop_column("files")
        table.drop_column("vectors")
        table.add_column(sa.Column("replaced_at", sa.DateTime(), nullable=True))
    op.create_index("ix_editions_live_order", "editions", ["live_order"])
    # When each was replaced is not known, so they are kept as if that were today.
    live = sa.select(sa.func.max(editions.alias().c.live_order)).scalar_subquery()
    today = datetime.now(UTC).replace(tzinfo=None)
    op.execute(editions.update().where(editions.c.live_order < live).values(replaced_at=today))
