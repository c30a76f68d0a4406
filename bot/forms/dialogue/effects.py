"""What a turn can learn about the person's requests, and what it asks to be done with them."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.store.requests import Request
from bot.understanding.parse_result import ParseResult


@dataclass(frozen=True)
class OpenRequests:
    """By their tickets' references."""

    requests: dict[str, Request]


@dataclass(frozen=True)
class AskingClauses:
    """What the worker made of each by itself. Empty while it is down."""

    parses: Sequence[ParseResult]


@dataclass(frozen=True)
class LastClause:
    """Only the last of them, as each costs a parse. None while the worker is down."""

    parse: ParseResult | None


@dataclass(frozen=True)
class SendRequest:
    """`contact` is the address that a visitor gave, if replies can be mailed."""

    request: Request
    title: str
    category: str | None
    team: str | None
    contact: str | None


@dataclass(frozen=True)
class AddToRequest:
    reference: str


@dataclass(frozen=True)
class WithdrawRequest:
    reference: str
