"""How much one person, one address and all anonymous visitors together may use. Each replica counts alone."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from bot.channels.web.credentials import VISITOR
from bot.channels.web.settings import WebSettings
from bot.people.identity import Identity
from bot.runtime.inbox import RefusedError
from bot.runtime.rates import MESSAGES_PER_MINUTE, Rate

CONNECTIONS_PER_PERSON = 20
# What a message costs on disk besides its own text: the reply, and the rows and indexes of both.
_BYTES_PER_TURN = 3000
_EVERYONE = None


class _SharedAllowance:
    """One address may be a whole campus, so it gets half: plenty, yet it cannot shut everyone else out."""

    def __init__(self, amount: float, seconds: float) -> None:
        self._all = Rate(amount, seconds)
        self._each = Rate(amount / 2, seconds)

    def charges(self, address: str, cost: float) -> list[tuple[Rate, Hashable, float]]:
        return [(self._each, address, cost), (self._all, _EVERYONE, cost)]


class Limits:
    def __init__(self, settings: WebSettings) -> None:
        self._messages = Rate(MESSAGES_PER_MINUTE, 60)
        self._new_visitors = _SharedAllowance(settings.new_visitors_per_hour, 3600)
        self._anonymous_bytes = _SharedAllowance(settings.anonymous_megabytes_per_day * 1e6, 86_400)
        self._most_connections = settings.connections
        self._connections: Counter[Hashable] = Counter()

    def admit(self, who: Identity, address: str, text: str, *, is_new: bool) -> None:
        """Counts a message or raises RefusedError. A refused message uses up nothing."""
        charges: list[tuple[Rate, Hashable, float]] = [(self._messages, (who.issuer, who.subject), 1)]
        if who.issuer == VISITOR:
            charges += self._anonymous_bytes.charges(address, len(text.encode()) + _BYTES_PER_TURN)
            charges += self._new_visitors.charges(address, 1) if is_new else []
        for allowance, spender, cost in charges:
            if not allowance.allows(spender, cost):
                raise RefusedError("too_fast" if allowance is self._messages else "busy", 429)
        for allowance, spender, cost in charges:
            allowance.spend(spender, cost)

    @contextmanager
    def connection(self, who: Identity | None = None) -> Iterator[None]:
        """Holds one of a person's places or, given nobody, one of the replica's."""
        holder = (who.issuer, who.subject) if who else _EVERYONE
        if self._connections[holder] >= (CONNECTIONS_PER_PERSON if who else self._most_connections):
            raise RefusedError("busy", 429)
        self._connections[holder] += 1
        try:
            yield
        finally:
            self._connections[holder] -= 1
            if not self._connections[holder]:
                del self._connections[holder]
