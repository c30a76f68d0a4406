"""Finds the part of a request that says what it is about. The tagger's span is a hint and no more."""

import re
from collections.abc import Sequence

from actions.schedules.clocks import PART
from actions.schedules.grammar import Span
from actions.schedules.phrases import Phrase, combined
from actions.schedules.when import DAY_FIELDS
from bot.recipes.reading.unread import unread_within

HEAD = re.compile(
    r"\b(?:remind(?:ers?)?|alarm|nudge|ping|(?:message|msg|dm|tell|e-?mail|alert|notify|send|give|drop"
    r"|let|wake"
    r"|poke|buzz|prompt|bug|nag) (?:me|us)(?: a shout)?|post|(?:open|raise|create|log|file) an? \w* ?ticket)\b",
    re.IGNORECASE,
)
_OPENER = re.compile(
    r"(?:\b(?=not to\b)|\b(?:to|a?bout|abt|that|saying|say|(?<=me )of|re)\b|(?<!\d):|:(?!\d))(?!\s*(?:me\b|my (?:inbox"
    r"|e-?mail)|#|http))\s*",
    re.IGNORECASE,
)
_STATEMENT = re.compile(r"\b(?:i have|i'?ve|got|is|are|due|my|it'?s|there'?s)\b", re.IGNORECASE)
_FILLER = r"(?:[\s,.;!?()-]|\b(?:and|please|pls|plz|thanks|thx|cheers|thank you|ok|on|at|for|of|in|the)\b)*"
GAP = re.compile(_FILLER, re.IGNORECASE)
_MAIL_AS_ITS_OBJECT = re.compile(r"(?<! to)(?<! via) my e-?mails?\b", re.IGNORECASE)
_TAIL = re.compile(rf" (?:on|about|of|with|from|for|in|at|{PART})\b[^,.;!?()]*", re.IGNORECASE)
_ENDS_A_SENTENCE = re.compile(r"[.;!]|\bso\b", re.IGNORECASE)


def mended(message: str, text: Span) -> Span | None:
    """A text neither starts inside a word, as in "it's", nor holds the request itself."""
    start, end = text
    if "remind me" in message[start:end].lower() and "remind me" not in message[:start].lower():
        return None
    if opener := re.match(r"(?:a?bout|abt) (?=\S)", message[start:end], re.IGNORECASE):
        return start + opener.end(), end
    if chore := _MAIL_AS_ITS_OBJECT.match(message, end):
        end = chore.end()
    broken = re.search(r"\w+$|\bnot (?:to )?$", message[:start])
    return broken.start() if broken else start, end


def content_of(message: str, phrases: list[Phrase], text: Span | None) -> list[Span]:
    """The stretches that say what the recipe is about rather than when: a preamble, and the "to…" clause."""
    head = HEAD.search(message)
    if head and text and text[0] <= head.start() < text[1]:
        head = HEAD.search(message, text[1])
    if not head:
        return [text] if text else []
    statement = _STATEMENT.search(message, 0, head.start())
    read = [phrase for phrase in phrases if not phrase.stray]
    openers = [
        opener.end()
        for opener in _OPENER.finditer(message, head.end())
        if not any(phrase.start <= opener.start() < phrase.end for phrase in read)
    ]
    before = [(statement.start(), head.start())] if statement else []
    later = combined([phrase for phrase in read if phrase.start >= head.end()], message)
    if later.has(*DAY_FIELDS) and later.clocks and _ENDS_A_SENTENCE.search(message, 0, head.start()):
        # The request has its whole time, so "the permit expires soon" before it is only the reason.
        before = (
            [(0, head.start())] if unread_within(message, (0, head.start()), spans_of(phrases)) else before
        )
    if text and text[0] < head.start():
        before.append(text)
    elif text and not any(_quotes(phrase, text[0]) and openers for phrase in phrases):
        openers.append(text[0])
    return [*before, (min(openers), len(message))] if openers else before


def bare_text(message: str, start: int, used: Sequence[Phrase]) -> Span | None:
    """A text that no "to" or "about" announces, as in "remind me tomorrow 8am bins"."""
    end = min((each.start for each in used if each.start > start), default=len(message))
    return trimmed(message, (start, end), ())


def trimmed(message: str, text: Span | None, used: Sequence[Phrase]) -> Span | None:
    if text is None:
        return None
    start, end = text
    for phrase in used:
        if phrase.end > start and GAP.fullmatch(message, start, max(start, phrase.start)):
            opener = _OPENER.match(message, phrase.end + 1)
            start = opener.end() if opener else phrase.end + 1
    for phrase in reversed(used):
        if start <= phrase.start < end and GAP.fullmatch(message, min(phrase.end, end), end):
            end = phrase.start
    end = start + len(re.sub(r"(?:[\s,?]|\b(?:please|pls|thanks))+$", "", message[start:end]))
    return (start, end) if start < end else None


def with_its_tail(message: str, text: Span | None, others: Sequence[Span]) -> Span | None:
    """The tagger may stop at a preposition, as in "ask about my essay on tides", or before "night" in "quiz night".

    `others` are the other slots.
    """
    if text is None:
        return None
    limit = min((start for start, end in others if end > text[1]), default=len(message))
    tail = _TAIL.match(message, text[1], max(limit, text[1]))
    words = unread_within(message, tail.span(), ()) if tail else ()
    return (text[0], words[-1].end()) if words else text


def spans_of(phrases: Sequence[Phrase]) -> list[Span]:
    return [(each.start, each.end) for each in phrases]


def _quotes(phrase: Phrase, position: int) -> bool:
    """Whether the words that were not understood run on past here, as "except bank holidays" may."""
    doubt = phrase.when.doubt
    return bool(phrase.stray and doubt and phrase.start < position < phrase.start + len(doubt.words))
