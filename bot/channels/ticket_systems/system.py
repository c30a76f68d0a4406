"""What a connector has to do. Each method may raise DeliveryError."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Protocol


@dataclass(frozen=True)
class Copy:
    """A ticket, or an addition to one. `key` is our reference, made unique to this desk.

    `number` tells additions apart. `email` is given only if an issuer vouched for it. `graver` marks the
    addition with which the priority rose.
    """

    key: str
    number: int
    title: str
    text: str
    priority: int
    email: str | None
    graver: bool = False


@dataclass(frozen=True)
class Record:
    """A ticket as the other system has it."""

    key: str
    reference: str
    status: str | None
    resolved: bool


class TicketSystem(Protocol):
    answers_within: timedelta
    """How long its reference is worth waiting for."""

    async def find(self, key: str) -> Record | None: ...

    async def create(self, copy: Copy) -> Record | None:
        """None if the system gives its reference later."""

    async def add_to(self, copy: Copy, reference: str | None) -> None: ...

    async def records(self, keys: Sequence[str]) -> list[Record]:
        """How those tickets stand now."""
