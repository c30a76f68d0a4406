"""Takes each stored message through its turn: once, and in order within its conversation."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from time import monotonic
from typing import Any

import structlog
from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from bot.conversation import answers
from bot.conversation.effects import ContinuePrivately, KeepFromAgents, Note
from bot.conversation.engine import take_turn
from bot.conversation.handover import distress
from bot.conversation.handover.facts import RaiseFlag
from bot.conversation.handover.memory import remember
from bot.conversation.messages import Press, Said
from bot.conversation.state import State
from bot.conversation.turn import Need, Outcome, Search, Turn
from bot.editions.live import LiveEdition
from bot.files.checking import check
from bot.knowledge.links import Links
from bot.lib.clock import now
from bot.lib.pausing import run_pausing
from bot.runtime import inbox, metrics
from bot.runtime.inbox import Incoming, Pending
from bot.runtime.message_reader import Backlog, MessageReader
from bot.runtime.pictures import has_unread_pictures
from bot.runtime.reading import read_message
from bot.store.conversations import advance
from bot.store.database import Database
from bot.store.messages import Message, add_message, conversations_waiting, mark_answered, replies_to
from bot.store.tickets import current_ticket
from bot.understanding.parse_result import ParseResult
from bot.understanding.search import search
from bot.understanding.worker import Worker

log = structlog.get_logger()

_MOST_TURNS_WHEN_QUIET = 4
# Turns are committed in groups, so even under load there are moments when few are under way.
_BUSY_SECONDS = 0.5

FactLoader = Callable[[Pending], Awaitable[object]]
EffectApplier = Callable[[Connection, Any, Pending, Turn], None]


@dataclass(frozen=True)
class Receipt:
    """`answered` ends when the message has had its turn. Most channels have no need to wait for it."""

    message: Message
    answered: asyncio.Task[list[Message] | None]


@dataclass
class _ConversationQueue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    backlog: Backlog = field(default_factory=Backlog)
    tasks: int = 0


class Turns:
    """Each part of the bot adds the facts that it can look up and the effects that it applies, by type.

    By channel, `interpreters` adjust a turn before it is taken, and `revisers` its outcome afterwards.
    `channels_with_files` can both receive and send files.
    """

    def __init__(self, db: Database, worker: Worker, edition: LiveEdition, links: Links) -> None:
        self.facts: dict[type, FactLoader] = {}
        self.effects: dict[type, list[EffectApplier]] = {}
        self.interpreters: dict[str, Callable[[Turn], Turn]] = {}
        self.revisers: dict[str, Callable[[Turn, Outcome], Outcome]] = {}
        self.channels_with_files: set[str] = set()
        self.reader = MessageReader(db, worker, edition)
        self._db = db
        self._worker = worker
        self._edition = edition
        self._links = links
        self._queues: dict[int, _ConversationQueue] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._busy_until = 0.0
        self.on(ContinuePrivately, inbox.continue_privately)

    @property
    def is_quiet(self) -> bool:
        """Reranking costs as much as five turns, so a busy bot does without it."""
        return not self._is_crowded and monotonic() >= self._busy_until

    @property
    def _is_crowded(self) -> bool:
        return len(self._tasks) - self.reader.awaiting_pictures > _MOST_TURNS_WHEN_QUIET

    def on(self, effect: type, apply: EffectApplier) -> None:
        self.effects.setdefault(effect, []).append(apply)

    async def accept(self, incoming: Incoming) -> Receipt:
        """Returns once the message is durable, or raises RefusedError. Its turn follows by itself."""
        text, said = inbox.as_stored(incoming)
        # The worker has a core of its own, so it reads the message while the disk writes it.
        typed = text and not said.for_a_recipe and not Press.from_payload(said.payload or text)
        parsing = asyncio.create_task(read_message(self._worker, text, text)) if typed else None
        files = await asyncio.to_thread(check, incoming.files) if incoming.files else ()
        message, due = await self._db.write(inbox.store, incoming, text, said, files)
        answered = self._start(message.conversation_id, message, due)
        backlog = self._queues[message.conversation_id].backlog
        # A repeated key returns the first message, whose text may differ from this one's.
        if parsing and message.text == text:
            backlog.parses[message.id] = parsing
        if self.reader.is_urgent(message):
            backlog.last_urgent = max(backlog.last_urgent, message.id)
        return Receipt(message, answered)

    async def replies(self, receipt: Receipt) -> list[Message]:
        """The bot's replies to a message, which for a repeated message are the ones that it got before."""
        made = await asyncio.shield(receipt.answered)
        return await self._db.read(inbox.earlier_replies, receipt.message) if made is None else made

    async def rehearse(self, pending: Pending) -> tuple[Turn, Outcome]:
        """Runs a turn without storing anything, and returns it with its outcome."""
        return await self._decide(pending, await self._prepare(pending, _ConversationQueue()))

    async def sweep(self) -> None:
        """Picks up messages that nobody is working on: after a crash, an outage, or a move to a private place."""
        async for _ in self._db.signals.follow(inbox.TOPIC, every=2):
            for conversation_id in await self._db.read(conversations_waiting):
                if conversation_id not in self._queues:
                    self._start(conversation_id, None, None)

    async def finish(self, seconds: float) -> None:
        """Lets turns under way end. Any that are cut short stay in the inbox for the next start."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=seconds)
        for task in self._tasks:
            task.cancel()

    def _start(self, conversation_id: int, own: Message | None, due: Pending | None) -> asyncio.Task[Any]:
        # Another turn under way is about to change the conversation, so what was just read will be stale.
        fresh = None if conversation_id in self._queues else due
        queue = self._queues.setdefault(conversation_id, _ConversationQueue())
        task = asyncio.create_task(self._work(conversation_id, queue, own, fresh))
        self._tasks.add(task)
        queue.tasks += 1
        task.add_done_callback(partial(self._ended, conversation_id))
        return task

    def _ended(self, conversation_id: int, task: asyncio.Task[Any]) -> None:
        if self._is_crowded:
            self._busy_until = monotonic() + _BUSY_SECONDS
        self._tasks.discard(task)
        self._queues[conversation_id].tasks -= 1
        if not self._queues[conversation_id].tasks:
            del self._queues[conversation_id]
        if not task.cancelled() and (error := task.exception()):
            log.error("a turn could not be stored, and will be tried again", exc_info=error)

    async def _work(
        self, conversation_id: int, queue: _ConversationQueue, own: Message | None, due: Pending | None
    ) -> list[Message] | None:
        """Takes turns up to that of the `own` message, and returns its replies if they were made here."""
        async with queue.lock:
            while pending := due or await self._db.read(inbox.load_pending, conversation_id):
                if own and pending.message.id > own.id:
                    break
                due, replies = None, await self._take(pending, queue)
                if replies is None:
                    continue
                waited = now() - pending.message.created_at
                metrics.TURNS.labels(pending.conversation.place.channel).observe(waited.total_seconds())
                if own and pending.message.id == own.id:
                    return replies
        return None

    async def _take(self, pending: Pending, queue: _ConversationQueue) -> list[Message] | None:
        """Handles errors, so that one failing message cannot block the rest of its conversation."""
        with _fault_logged(pending):
            if has_unread_pictures(pending.message):
                message = await self.reader.read_pictures(pending.message, queue.backlog)
                pending = replace(pending, message=message)
            return await self._answer(pending, queue)
        # What the conversation remembers may be the cause.
        pending = await self._db.read(_with_fresh_state, pending)
        with _fault_logged(pending):
            return await self._answer(pending, queue)
        pending = replace(pending, message=replace(pending.message, body={}))
        turn = await self._prepare(pending, queue)
        return await self._db.write(self._commit, pending, turn, _last_resort(turn))

    async def _answer(self, pending: Pending, queue: _ConversationQueue) -> list[Message] | None:
        return await self._db.write(self._commit, *await self._consider(pending, queue))

    async def _consider(self, pending: Pending, queue: _ConversationQueue) -> tuple[Pending, Turn, Outcome]:
        """A recipe's draft gets the keys in a message's links. The transcript never does."""
        if whole := inbox.as_a_recipe(pending):
            turn, outcome = await self._decide(whole, await self._prepare(whole, queue))
            if KeepFromAgents() in outcome.effects:
                return pending, turn, inbox.without_link_keys(outcome, whole.message)
        return pending, *await self._decide(pending, await self._prepare(pending, queue))

    async def _prepare(self, pending: Pending, queue: _ConversationQueue) -> Turn:
        message, conversation = pending.message, pending.conversation
        said, state = Said.model_validate(message.body), State.model_validate(conversation.state)
        whole_text, press = (
            said.without_echoes(message.text),
            Press.from_payload(said.payload or message.gist),
        )
        # A mail has no buttons, so it is read whatever it starts with.
        typed = whole_text and not (press and conversation.place.live)
        parsed = (
            await self.reader.parse(message, whole_text, state, queue.backlog) if typed else ParseResult()
        )
        edition = self._edition.current
        turn = Turn(
            id=message.id,
            text=message.gist,
            whole_text=whole_text,
            press=press,
            masked=said.masked,
            parsed=parsed,
            person=pending.person,
            place=conversation.place,
            taken_over=conversation.agent_id is not None,
            state=state,
            knowledge=edition.knowledge,
            index=edition.index,
            links=self._links,
            now=now(),
            files=said.files,
            shown=message.shown,
            can_attach=conversation.place.channel in self.channels_with_files,
        )
        interpret = self.interpreters.get(turn.place.channel)
        return interpret(turn) if interpret else turn

    async def _decide(self, pending: Pending, turn: Turn) -> tuple[Turn, Outcome]:
        def decide(look_up: Callable[[Need], Any]) -> Outcome:
            asking, revise = replace(turn, look_up=look_up), self.revisers.get(turn.place.channel)
            outcome = take_turn(asking)
            return revise(asking, outcome) if revise else outcome

        return turn, await run_pausing(decide, partial(self._look_up, pending, turn))

    async def _look_up(self, pending: Pending, turn: Turn, need: Need) -> object:
        if not isinstance(need, Search):
            return await self.facts[need](pending)
        rerank, first_pass = need.rerank and self.is_quiet, turn.searches.get(Search(need.question, False))
        if first_pass and not (rerank and first_pass.is_worth_reranking):
            return first_pass
        parsed = turn.parsed if need.question.text == turn.text else None
        return await search(self._worker, turn.index, need.question, parsed, rerank=rerank)

    def _commit(
        self, connection: Connection, pending: Pending, turn: Turn, outcome: Outcome
    ) -> list[Message] | None:
        """Stores state, transcript, outbox and effects together. None if the conversation has moved on."""
        message, conversation = pending.message, pending.conversation
        if not advance(connection, conversation, state=outcome.state.stored()):
            return None
        mark_answered(connection, message)
        replies = [
            add_message(connection, conversation, "bot", reply.as_text(), reply.stored(), reply_to=message.id)
            for reply in outcome.replies
        ]
        for effect in outcome.effects:
            for apply in self.effects.get(type(effect), ()):
                apply(connection, effect, pending, turn)
        if all(isinstance(effect, Note) for effect in outcome.effects):
            return replies
        # Another effect may have added a reply of its own.
        return replies + replies_to(connection, message, after=replies[-1].id if replies else 0)


@contextmanager
def _fault_logged(pending: Pending) -> Iterator[None]:
    """Logs a failed turn. A database outage is not the message's fault, so that turn is retried later."""
    try:
        yield
    except OperationalError:
        raise
    except Exception:
        log.exception("a turn failed", message=pending.message.id)


def _with_fresh_state(connection: Connection, pending: Pending) -> Pending:
    ticket = current_ticket(connection, pending.conversation.id)
    state = remember(State(), ticket=ticket.id if ticket else None)
    return replace(pending, conversation=replace(pending.conversation, state=state.stored()))


def _last_resort(turn: Turn) -> Outcome:
    replies = distress.bare_contacts(turn) or (() if turn.taken_over else answers.do_not_know(turn).replies)
    return Outcome(turn.state, replies, () if turn.place.live else (RaiseFlag("mail"),))
