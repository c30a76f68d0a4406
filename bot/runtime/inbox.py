"""Cleans, masks and stores each incoming message before its channel acknowledges it."""

import re
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from bot.conversation.effects import ContinuePrivately
from bot.conversation.messages import Said
from bot.conversation.state import State
from bot.conversation.turn import Outcome
from bot.files.checking import Checked, Upload
from bot.files.keeping import keep, listed, within_allowance
from bot.files.limits import MOST_BYTES_A_DAY
from bot.people.identity import Identity, recognise
from bot.privacy.masking import HIDDEN, mask, secrets_in
from bot.store.conversations import (
    Conversation,
    Place,
    advance,
    conversations,
    get_conversation,
    open_conversation,
)
from bot.store.files import move_files
from bot.store.messages import Message, add_message, find_message, is_stored, next_pending, replies_to
from bot.store.people import Person, get_person
from bot.store.signals import signal

LONGEST_MESSAGE = 10_000
TOPIC = "inbox"
# The id of a person, conversation or message that is only rehearsed.
NOT_STORED = 0

# Control characters and broken surrogates cannot be typed, and databases and terminals choke on them.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class RefusedError(Exception):
    """The message was not stored. The `reason` is the key of what to tell its sender, under `refused`."""

    def __init__(self, reason: str, http_status: int) -> None:
        self.reason = reason
        self.http_status = http_status


@dataclass(frozen=True)
class Incoming:
    """A message as a channel hands it over. A second one with the same `key` in its conversation is ignored.

    For a pressed button, `text` is the label and `payload` the button's.
    """

    identity: Identity
    place: Place
    text: str
    key: str | None = None
    payload: str | None = None
    files: tuple[Upload, ...] = ()


@dataclass(frozen=True)
class Pending:
    """A stored message that is waiting for its turn, with its conversation and person as last read."""

    message: Message
    conversation: Conversation
    person: Person


def without_controls(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def clean(text: str, *, keep_link_keys: bool = False) -> tuple[str, bool]:
    """The text as it may be stored and parsed, and whether a secret was hidden in it."""
    if len(text) > LONGEST_MESSAGE:
        raise RefusedError("too_long", 413)
    typed = without_controls(text).strip()
    masked = mask(typed, keep_link_keys=keep_link_keys)
    return masked, masked != typed


def as_stored(incoming: Incoming) -> tuple[str, Said]:
    text, masked = clean(incoming.text)
    whole = clean(incoming.text, keep_link_keys=True)[0] if masked else text
    payload = incoming.payload and clean(incoming.payload)[0]
    return text, Said(payload=payload, masked=masked, for_a_recipe=None if whole == text else whole)


def as_a_recipe(pending: Pending) -> Pending | None:
    """The message with its links whole, if any of them lost a key."""
    said = Said.model_validate(pending.message.body)
    if not said.for_a_recipe:
        return None
    body = said.model_copy(update={"masked": HIDDEN in said.for_a_recipe}).stored()
    return replace(pending, message=replace(pending.message, text=said.for_a_recipe, body=body))


def without_link_keys(outcome: Outcome, whole: Message) -> Outcome:
    """The bot may only have guessed that a recipe is wanted, so its read-back shortens the link."""
    replies = outcome.replies
    for key in secrets_in(whole.text):
        replies = tuple(each.model_copy(update={"text": each.text.replace(key, "…")}) for each in replies)
    return replace(outcome, replies=replies)


def store(
    connection: Connection, incoming: Incoming, text: str, said: Said, files: tuple[Checked, ...] = ()
) -> tuple[Message, Pending | None]:
    """Returns the stored message, and whichever message of that conversation is next for a turn."""
    person = recognise(connection, incoming.identity)
    if person.disabled:
        raise RefusedError("disabled", 403)
    conversation = open_conversation(connection, person.id, incoming.place)
    message = find_message(connection, conversation.id, incoming.key) if incoming.key else None
    message = message or _add(connection, conversation, text, said, files, incoming.key)
    due = next_pending(connection, conversation.id)
    return message, Pending(due, conversation, person) if due else None


def _add(
    connection: Connection,
    conversation: Conversation,
    text: str,
    said: Said,
    files: tuple[Checked, ...],
    key: str | None,
) -> Message:
    theirs = conversations.c.person_id == conversation.person_id
    files = within_allowance(connection, files, MOST_BYTES_A_DAY, theirs)
    masked = said.masked or any(each.masked for each in files)
    body = said.model_copy(update={"files": listed(files), "masked": masked}).stored()
    message = add_message(connection, conversation, "user", text, body, key=key)
    keep(connection, message.id, files)
    return message


def load_pending(connection: Connection, conversation_id: int) -> Pending | None:
    # The conversation is read first: if a turn commits between the reads, its version is then stale.
    conversation = get_conversation(connection, conversation_id)
    message = next_pending(connection, conversation_id)
    person = get_person(connection, conversation.person_id) if conversation else None
    return Pending(message, conversation, person) if message and conversation and person else None


def earlier_replies(connection: Connection, message: Message) -> list[Message]:
    # A restore or an erasure deleted the message. An empty answer would suggest that an agent has the chat.
    if not is_stored(connection, message):
        raise RefusedError("busy", 503)
    return replies_to(connection, message)


def continue_privately(
    connection: Connection, effect: ContinuePrivately, pending: Pending, _turn: object
) -> None:
    private = open_conversation(connection, pending.person.id, pending.conversation.place.in_private())
    if effect.problem:
        state = State.model_validate(private.state).but(problem=effect.problem)
        advance(connection, private, state=state.stored())
    moved = add_message(connection, private, "user", pending.message.text, pending.message.body)
    move_files(connection, pending.message.id, moved.id)
    signal(connection, TOPIC)
