"""This package's part of a conversation's state."""

from datetime import datetime
from typing import Any, Self

from bot.conversation.messages import Value
from bot.conversation.state import State
from bot.store.tickets import Reason


class Memory(Value):
    """The desk keeps `ticket`, the current ticket's id, so that other conversations need never look for one.

    `replied_ticket` is the ticket whose agent wrote last, until the bot takes up another matter.
    `pin` is the pinned notice that has been shown here already. `reason_before` is why the person was
    waiting before a crisis was raised, if they were. `comment_asked_at` is when a rating's comment was asked for.
    `declined_at` is when they last said that they wanted no person.
    """

    ticket: int | None = None
    replied_ticket: int | None = None
    distress_at: datetime | None = None
    reason_before: Reason | None = None
    pin: int | None = None
    comment_asked_at: datetime | None = None
    declined_at: datetime | None = None

    @classmethod
    def of(cls, state: State) -> Self:
        return cls.model_validate(state.handover)


def remember(state: State, **changes: Any) -> State:
    return state.but(handover=Memory.of(state).model_copy(update=changes).stored())
