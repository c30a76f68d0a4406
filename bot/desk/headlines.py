"""Which message a ticket is about: the one that raised its flag, or the question that led up to it."""

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import Connection

from bot.files.naming import names_of
from bot.knowledge.base import Knowledge
from bot.knowledge.phrases import plain_words
from bot.knowledge.search.labels import services_named
from bot.lib.addresses import without_secret_urls
from bot.lib.clock import now
from bot.lib.text import one_line
from bot.store.conversations import Conversation, conversations
from bot.store.messages import Message
from bot.store.questions import STATES_A_PROBLEM, Question, question_notes, questions_where
from bot.store.tickets import Reason, tickets, tickets_where

_TITLE_WIDTH = 120
# Long enough to try an article's steps. Each verdict on an answer starts it again.
_SAME_PROBLEM = timedelta(minutes=45)
_ASKED_AT_MOST = timedelta(days=1)
_WORDS_OF_A_PROBLEM = 4


@dataclass(frozen=True)
class Headline:
    question_id: int
    title: str
    category: str | None


def title_from(text: str) -> str:
    return one_line(without_secret_urls(text), _TITLE_WIDTH)


def title_of(message: Message) -> str:
    return title_from(message.question or names_of(message.files))


def headline_for(
    connection: Connection,
    knowledge: Knowledge,
    conversation: Conversation,
    message: Message,
    reason: Reason,
    category: str | None,
) -> Headline:
    """`category` is what the turn took the problem to be."""
    pressed = bool(message.body.get("payload"))
    if not (pressed or reason in ("asked", "misses", "frustrated")):
        return Headline(message.id, title_of(message), category)
    asked = _open_question(connection, conversation.person_id)
    subjects = {knowledge.services[key].category for key in services_named(message.gist, knowledge)}
    named = [each for each in knowledge.categories if each in subjects]
    if asked and (pressed or reason == "misses" or _goes_on_from(asked, message.gist, named, knowledge)):
        return Headline(asked.message_id, title_from(asked.text), asked.category or category)
    return Headline(message.id, title_of(message), next(iter(named), None))


def _open_question(connection: Connection, person_id: int) -> Question | None:
    """By person, as the question may have been asked in a channel and gone on in private."""
    theirs = (conversations.c.person_id == person_id, question_notes.c.created_at > now() - _ASKED_AT_MOST)
    for latest in questions_where(connection, *theirs, most=1):
        if latest.kind == "solved" or latest.created_at < now() - _SAME_PROBLEM:
            return None
    for asked in questions_where(connection, *theirs, STATES_A_PROBLEM, most=1):
        # With the status in the query, SQLite would read every resolved ticket.
        about_it = tickets_where(connection, theirs[0], tickets.c.question_id == asked.message_id)
        return None if any(each.status == "resolved" for each in about_it) else asked
    return None


def _goes_on_from(asked: Question, text: str, named: list[str], knowledge: Knowledge) -> bool:
    """A request for a person is often not parsed, so its words must show whether it brings a new problem."""
    if named:
        return asked.category in named
    phrases = knowledge.phrases
    rest = phrases.human.anywhere_pattern.sub("", plain_words(text)).split()
    brief = sum(word not in phrases.filler for word in rest) < _WORDS_OF_A_PROBLEM
    return brief or phrases.hears(phrases.not_helped, text)
