"""Finds the days in a message, and whether each begins or ends a period. The schedules' grammar reads them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta

from actions.schedules.days import DAY, coming, coming_month, day, monday_of
from actions.schedules.durations import duration
from actions.schedules.rules import MONTH, WEEKDAY, months_in, numbers
from actions.schedules.when import UnclearError
from actions.schedules.words import WEEKDAYS, split
from bot.forms.reading.clauses import clause_before

Role = Literal["start", "end"]

_CUES: dict[Role, str] = {
    "start": r"from|start\w*|begin\w*|arriv\w*|collect\w*|pick\w*|com(?:e|es|ing)|lands?|1th day",
    "end": r"until|through|back|return\w*|drop\w*|(?<!im )(?<!i )(?<!i am )leav\w*"
    r"|depart(?:s|ing|ure)?|home|end(?:s|ing)?|finish\w*|expir\w*|keep"
    r"|extend\w*|stay\w*|done|last day|(?:to|-)$",
}
_CUE = re.compile("|".join(rf"(?<!\S)(?P<{role}>{words})(?!\S)" for role, words in _CUES.items()))
_CUE_AFTER = re.compile(r" (?:is|will be|would be|as) (?:\w+ )?(?:first|last|start|end|return)\b\W*\w*", re.I)
_NOT_BEFORE = re.compile(
    r"(?:\bnot|n['’]t|\b(?:wo|do|ca)nt) (?:\w+ ){0,3}(?:until|till|before) $", re.IGNORECASE
)
_NUMBER, _TO = r"(?:the )?\d\d?(?:th)?", r"(?:-|to|until|through|and)"
_LENGTH = r"(?:an?|\d{1,3}|(?:a )?couple(?: of)?) (?:day|week|fortnight|month|year)"
_WEEKDAYS = rf"{WEEKDAY} {_TO} {WEEKDAY}"
_A_MONTH = rf"(?:(?:next|this|the) month|{MONTH}(?: 20\d\d)?)"
_WORKING_WEEK = timedelta(days=4)


@dataclass(frozen=True)
class Calendar:
    """`start` is the first day of the period, once that is known. With `counts_both_ends`, a period of two days
    ends on the day after it starts. `old` is the answer that is being changed."""

    today: date
    month_first: bool = False
    start: date | None = None
    counts_both_ends: bool = False
    old: date | None = None


Reader = Callable[[re.Match[str], Calendar], tuple[date, ...]]


@dataclass(frozen=True)
class Mention:
    """`start` and `end` are its place in the message. It `is_cued` if the words around it give its role."""

    start: int
    end: int
    role: Role | None
    is_cued: bool
    match: re.Match[str]
    reader: Reader

    def days(self, calendar: Calendar) -> tuple[date, ...]:
        """Several if the words can be read in several ways, and none if they name no real day."""
        try:
            return self.reader(self.match, calendar)
        except (ValueError, OverflowError):
            return ()


def role_in(words: str) -> Role | None:
    """Whether the words begin or end a period, by their last cue. None if they have no cue."""
    cues = list(_CUE.finditer(" ".join(word.text for word in split(words))))
    return None if not cues else "start" if cues[-1]["start"] else "end"


def mentions_in(text: str) -> Iterator[Mention]:
    words, index, read = split(text), 0, 0
    texts = [word.text for word in words]
    while index < len(words):
        line = " ".join(texts[index : index + 12])
        if not _ANY_RULE.match(line):
            index += 1
            continue
        matches = [(match, rule) for rule in _RULES if (match := rule[0].match(line))]
        match, (_, readers) = max(matches, key=lambda each: each[0].end())
        last = index + len(match[0].split()) - 1
        start, end = words[index].start, words[last].end
        cued = _role_around(text, read, start, end)
        for role, reader in readers.items():
            yield Mention(start, end, role or cued, bool(cued) or len(readers) > 1, match, reader)
        index, read = last + 1, end


def _role_around(text: str, read: int, start: int, end: int) -> Role | None:
    """The role that the nearby words give a day. `read` is where the previous day in the text ended."""
    if after := _CUE_AFTER.match(text, end):
        return role_in(after[0])
    if _NOT_BEFORE.search(text, read, start):
        return "start"
    if read and text[read:start].strip().lower() == "and":
        return "end"
    return (
        "end" if text[read:start].strip() in ("-", "–") else role_in(clause_before(text[read:], start - read))
    )


def _near_the_old(text: str, calendar: Calendar) -> date | None:
    """The day in the old answer's week for "Tuesday", or in its month for "the 9th"."""
    if calendar.old and text in WEEKDAYS:
        near = monday_of(calendar.old) + timedelta(days=WEEKDAYS.index(text))
    elif calendar.old and re.fullmatch(r"the \d\d?th", text):
        near = calendar.old.replace(day=numbers(text)[0])
    else:
        return None
    return near if near >= (calendar.start or calendar.today) else None


def _days(text: str, calendar: Calendar) -> tuple[date, ...]:
    """The days that the words can mean. An end is sought after the start, as in "Monday to Friday"."""
    if near := _near_the_old(text, calendar):
        return (near,)
    found = _readings(text, calendar.today, calendar.month_first)
    if not calendar.start:
        return found
    later = tuple(each for each in found if each >= calendar.start)
    is_relative = re.fullmatch(rf"(?:next )?{WEEKDAY}|(?:{WEEKDAY} )?(?:the )?\d\d?th", text)
    return later or (_readings(text, calendar.start, calendar.month_first)[:1] if is_relative else found)


def _readings(text: str, today: date, month_first: bool) -> tuple[date, ...]:
    try:
        return (day(text, today),)
    except UnclearError as error:
        if not re.fullmatch(r"(?:the )?[-\d/.]+", text):
            return error.doubt.days
        # The read-back spells the date out, so the local order needs no question of its own.
        return tuple(each for each in error.doubt.days if each.day == numbers(text)[month_first])


def _of_a_range(position: int) -> Reader:
    def read(match: re.Match[str], calendar: Calendar) -> tuple[date, ...]:
        number, month = numbers(match[0])[position], re.search(MONTH, match[0])
        return _days(f"{number} {month[0]}" if month else f"the {number}th", calendar)

    return read


def _of_the_week(offset: timedelta) -> Reader:
    def read(match: re.Match[str], calendar: Calendar) -> tuple[date, ...]:
        monday = monday_of(calendar.today) + timedelta(weeks="next" in match[0])
        return (max(monday + offset, calendar.today),)

    return read


def _of_next_week(position: int) -> Reader:
    return lambda match, calendar: (
        day(f"{re.findall(WEEKDAY, match[0])[position]} next week", calendar.today),
    )


def _of_the_month(number: int) -> Reader:
    def read(match: re.Match[str], calendar: Calendar) -> tuple[date, ...]:
        first = calendar.today + relativedelta(day=1, months="next" in match[0])
        if months := months_in(match[0]):
            first = coming_month(months[0], calendar.today)
        year = re.search(r"20\d\d", match[0])
        return (first + relativedelta(day=number, year=int(year[0]) if year else None),)

    return read


def _after_a_length(match: re.Match[str], calendar: Calendar) -> tuple[date, ...]:
    if not calendar.start:
        return ()
    is_in_days = match[1].endswith("day") and not match[0].startswith("after")
    last = calendar.start + duration(match[1])
    return (
        last - timedelta(days=is_in_days and (calendar.counts_both_ends or match[1] in ("1 day", "a day"))),
    )


def _moved(match: re.Match[str], calendar: Calendar) -> tuple[date, ...]:
    """The day moved by a length of time, from the answer being changed or else from the start."""
    length = re.search(_LENGTH, re.sub(r"another|an extra|1 more", "1", match[0]))
    if not (length and (origin := calendar.old or calendar.start)):
        return ()
    is_earlier = re.search("earlier|sooner|forward", match[0])
    return (origin - duration(length[0]) if is_earlier else origin + duration(length[0]),)


def _from_the_start(later: Callable[[re.Match[str], date], date]) -> Reader:
    return lambda match, calendar: (later(match, calendar.start),) if calendar.start else ()


def _following(match: re.Match[str], start: date) -> date:
    return coming(WEEKDAYS.index(match[1] or match[2]), start + timedelta(days=1))


_READERS: dict[str, dict[Role | None, Reader]] = {
    DAY: {None: lambda match, calendar: _days(match[0], calendar)},
    r"\d\d?th(?! (?:1|day|time|year|floor|thought|attempt))": {
        None: lambda match, calendar: _days(f"the {match[0]}", calendar)
    },
    r"(?:the|day) (\d\d?)(?= [,.!?]| please| of this month|$)": {
        None: lambda match, calendar: _days(f"the {match[1]}th", calendar)
    },
    r"(?:the )?(\d\d?)(?:th)? (?:of )?next month": {
        None: lambda match, calendar: ((calendar.today + relativedelta(months=1)).replace(day=int(match[1])),)
    },
    rf"(?:the )?({WEEKDAY}) after next": {
        None: lambda match, calendar: (coming(WEEKDAYS.index(match[1]), calendar.today + timedelta(days=8)),)
    },
    rf"next week(?: ,| on)? {WEEKDAY}": {None: _of_next_week(0)},
    rf"{_WEEKDAYS} (?:of )?next week|next week(?: ,)?(?: from)? {_WEEKDAYS}": {
        "start": _of_next_week(0),
        "end": _of_next_week(1),
    },
    rf"({WEEKDAY}) (?:the )?(\d\d?)(?! (?:am|pm))": {
        None: lambda match, calendar: _days(f"{match[1]} {match[2]}th", calendar)
    },
    rf"{_NUMBER} {_TO} (?:{_NUMBER}(?: of)? {MONTH}|(?:the )?\d\d?th)|{MONTH} {_NUMBER} {_TO} {_NUMBER}": {
        "start": _of_a_range(0),
        "end": _of_a_range(1),
    },
    r"(?:for|all|all of) (?:next|this) week": {
        "start": _of_the_week(timedelta()),
        "end": _of_the_week(_WORKING_WEEK),
    },
    r"(?:the )?(?:start|starting) of next week": {None: _of_the_week(timedelta())},
    r"(?:the )?end of (?:next|this|the) week": {"end": _of_the_week(_WORKING_WEEK)},
    rf"(?:the )?(?:end(?: of)?|last day (?:of|in)) {_A_MONTH}": {"end": _of_the_month(31)},
    rf"(?:the )?(?:start|starting|1th day) of {_A_MONTH}": {None: _of_the_month(1)},
    r"(?:the )?end of (?:the|this) year": {
        "end": lambda _match, calendar: (calendar.today.replace(month=12, day=31),)
    },
    r"(?:the )?end of (?:that|the same) week": {
        "end": _from_the_start(lambda _match, start: max(start, monday_of(start) + _WORKING_WEEK))
    },
    r"this (?:morning|afternoon|evening)|tonight": {None: lambda _match, calendar: (calendar.today,)},
    rf"in ({_LENGTH})": {None: lambda match, calendar: (calendar.today + duration(match[1]),)},
    rf"(?:for |after )?({_LENGTH})(?! ago)": {"end": _after_a_length},
    rf"{_LENGTH} (?:later|after|earlier|sooner)|(?:(?:back|forward)(?: by)?|by) {_LENGTH}": {None: _moved},
    rf"{_LENGTH} (?:longer|more)|(?:another|an extra|1 more) (?:day|week|month)": {"end": _moved},
    r"(?:(?:the )?same|that) (?:day|afternoon|evening)|(?:for|just|only) (?:the|that|the 1|that 1|1) day": {
        "end": _from_the_start(lambda _match, start: start)
    },
    r"(?:the )?(?:next|following) (?:day|morning)|the day after|overnight": {
        "end": _from_the_start(lambda _match, start: start + timedelta(days=1))
    },
    rf"(?:the following|that|the same) ({WEEKDAY})|the ({WEEKDAY}) after": {
        "end": _from_the_start(_following)
    },
}
_RULES = [(re.compile(f"(?:{pattern})(?= |$)"), readers) for pattern, readers in _READERS.items()]
# Most words begin no day, which one pattern tells sooner. Its groups lose their names, as those repeat.
_ANY_RULE = re.compile(re.sub(r"\?P<\w+>", "?:", "|".join(rule.pattern for rule, _ in _RULES)))
