"""What goes into the reader of a feed or calendar, and what comes out."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Document:
    url: str
    content_type: str
    body: bytes
    fetched_at: datetime


@dataclass(frozen=True)
class Entry:
    """An item or an event. An item has been seen before if either its `key` or its `likeness` has.

    `published` is a Unix time, for an item that has a date.
    """

    key: str
    fields: dict[str, str]
    likeness: str = ""
    searchable: str = ""
    published: float | None = None
