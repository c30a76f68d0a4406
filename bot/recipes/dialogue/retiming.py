"""Reads what a correction does to a time: it replaces, adds, removes or shifts."""

import re
from datetime import datetime, timedelta
from itertools import pairwise, starmap

from actions.schedules.grammar import find_phrases
from actions.schedules.phrases import Phrase, combined
from actions.schedules.revise import extended, revised, swapped
from actions.schedules.rules import WEEKDAY
from actions.schedules.when import CLOCK_FIELDS, DAY_FIELDS, Doubt, When
from actions.schedules.words import MONTHS
from bot.recipes.dialogue.labels import OTHER_TIMES, REFERENCES, TEXT_CHANGES
from bot.understanding.correction import Correction
from bot.understanding.parse_result import Mark

_NOT_THE_NEW_TIME = (*OTHER_TIMES, *REFERENCES, *TEXT_CHANGES, "aside_words")
_LIMITS = {"start_when": "starting", "end_when": "until"}
_MOST_HOURS = 12
_IDIOM = re.compile(r"\bsecond thoughts?\b|\b(?:one|a) (?:sec|second|moment)\b|\bnow on\b", re.IGNORECASE)
_THE_NUMBER = re.compile(
    r"\bthe (\d\d?)(?=\s*(?:$|[,!?]|\.(?!\d)|(?:not|instead|please|to the)\b))", re.IGNORECASE
)
_RUNS_ON = re.compile(r" (?:(?:on|at|in|for|the) )*", re.IGNORECASE)
_ITS_DATE = re.compile(r",? (?:the )?\d\d?(?:st|nd|rd|th)", re.IGNORECASE)
_AS_WELL = re.compile(r"\b(?:as ?well|too)\W*$", re.IGNORECASE)
_BARE_LENGTH = re.compile(
    r"(?:\d+|an?|half an|one|two|three)(?: and a half)? ?(?:min|hour|hr|day|week)\w*(?: and a half)?",
    re.IGNORECASE,
)
_SHIFTED = re.compile(rf"(?:and )?({_BARE_LENGTH.pattern}|the (?:day|week)) (before|after)", re.IGNORECASE)


def retimed(when: When, correction: Correction, asked: Doubt | None, now: datetime) -> When | None:
    """None if the correction says nothing about time. `asked` is the open question about it, if there is one."""
    correction = _with_shifts(_with_bare_days(when, correction))
    correction = (
        _with_whole_limits(_without_tagging_slips(correction), now)
        if when.repeats
        else _without_tagging_slips(correction)
    )
    new, more = _new_time(when, correction, asked, now), read_time(correction.words("more_when"), now)
    old = read_time(" and ".join(correction.each("old_when")), now).without("doubt")
    if not old.given() and new.weekdays:
        # "Move the Thursday gym one to Friday" leaves its Tuesday alone.
        old = When(weekdays=read_time(correction.words("name_words"), now).weekdays)
    for way in ("later", "earlier"):
        if length := correction.words(f"{way}_when"):
            shift = shift_in(length, way, now)
            if shift.shift and not shift.shift % timedelta(days=1) and new.clocks:
                # "A day earlier, at 9" is two changes.
                when, new = revised(when, shift, asked, now), When(clocks=new.clocks, parts=new.parts)
            else:
                new = shift
    for label, opening in _LIMITS.items():
        if day := correction.words(label):
            new = new.replacing(**read_time(f"{opening} {day}", now).without("monthdays").given())
    if not (new.given() or old.given() or more.given()):
        return None
    if old.given():
        new = swapped(when, old, new)
    if new.given():
        when = revised(when, new, asked, now)
    return revised(when, extended(when, more, now.date()), asked, now) if more.given() else when


def shift_in(length: str, way: str, now: datetime) -> When:
    """`length` may lack a number, as in "the day before" and "another hour"."""
    length = re.sub(r"^the (?:morning|evening|night)$", "day", length.lower())
    # "The Friday after" is a week on.
    length = re.sub(rf"^the (?:following )?{WEEKDAY}$", "week", length)
    counted = re.sub(r"^(?:the |another )?(?=(?:hour|day|week)$)", "1 ", length)
    return read_time(f"{counted} {way}", now)


def tidied(correction: Correction, now: datetime) -> Correction:
    """The reading, with the tagger's usual slips about times put right."""
    return _with_whole_clocks(_with_ordinals(_with_whole_remarks(_with_whole_dates(correction))), now)


def _with_whole_dates(correction: Correction) -> Correction:
    """ "Start on Monday, the 8th" names one day twice, and asks for nothing on the 8th of each month."""
    marks = list(correction.marks)
    for first, second in pairwise(correction.marks):
        (limit, start, middle), (label, _, end) = first, second
        if limit in _LIMITS and label == "new_when" and _ITS_DATE.fullmatch(correction.text, middle, end):
            marks[marks.index(first)] = limit, start, end
            marks.remove(second)
    return Correction(correction.text, tuple(marks))


def _with_whole_clocks(correction: Correction, now: datetime) -> Correction:
    """The tagger may stop short in "quarter to one", and a part of a time is another time."""
    rest = correction.without(*_NOT_THE_NEW_TIME)
    clocks = [each for each in find_phrases(rest, now) if each.when.clocks]

    def whole(label: str, start: int, end: int) -> Mark:
        around = (each for each in clocks if label == "new_when" and each.start <= start < end < each.end)
        return label, start, next((each.end for each in around), end)

    is_alone = len(correction.spans("new_when")) == 1
    return Correction(correction.text, tuple(starmap(whole, correction.marks))) if is_alone else correction


def _with_whole_remarks(correction: Correction) -> Correction:
    """A time that runs on from a remark belongs to it, if another is given: "half 7, I'm out till 7"."""
    times = [mark for mark in correction.marks if mark[0] == "new_when"]
    run_on = [
        mark
        for mark in times
        if any(
            _RUNS_ON.fullmatch(correction.text, end, mark[1])
            for _, end in correction.spans("aside_words")
            if end < mark[1]
        )
    ]
    return correction.setting_aside(run_on) if len(run_on) < len(times) else correction


def _with_ordinals(correction: Correction) -> Correction:
    """In "not the 3, the 4", the numbers are days. Every mark keeps its place."""
    text, marks = correction.text, list(correction.marks)
    found = list(_THE_NUMBER.finditer(text))
    if not any(start < each.end() <= end for each in found for start, end in correction.spans("new_when")):
        return correction
    for each in found:
        text = text[: each.start()] + f"{each[1]}th".rjust(len(each[0])) + text[each.end() :]
        marks = [
            (label, min(start, each.start()), end) if start < each.end() <= end else (label, start, end)
            for label, start, end in marks
        ]
    return Correction(text, tuple(marks))


def _with_shifts(correction: Correction) -> Correction:
    """The tagger may mark "the day before" as a new time."""

    def as_a_shift(label: str, start: int, end: int) -> Mark:
        if label == "new_when" and (found := _SHIFTED.fullmatch(correction.text, start, end)):
            return "earlier_when" if found[2].lower() == "before" else "later_when", *found.span(1)
        return label, start, end

    return Correction(correction.text, tuple(starmap(as_a_shift, correction.marks)))


def _with_bare_days(when: When, correction: Correction) -> Correction:
    """In "16, not 15", both are days if 15 is the recipe's day of the month and not its hour."""
    old, new = correction.words("old_when"), correction.words("new_when")
    if not (old.isdecimal() and new.isdecimal()):
        return correction
    is_its_day = int(old) in (*when.monthdays, *(day.day for day in when.days))
    if not is_its_day or any(clock.hour % 12 == int(old) % 12 for clock in when.clocks):
        return correction
    before, after = f"the {old}th", f"the {new}th"
    marks = (("old_when", 0, len(before)), ("new_when", len(before) + 2, len(before) + 2 + len(after)))
    return Correction(f"{before}, {after}", marks)


def _without_tagging_slips(correction: Correction) -> Correction:
    """Blanks idioms such as "one sec", and makes the new time an added one if "as well" ends the message."""
    text = _IDIOM.sub(lambda found: " " * len(found[0]), correction.text)
    correction = Correction(text, correction.marks)
    is_added = _AS_WELL.search(correction.unmarked()) and not correction.spans(*OTHER_TIMES, "more_words")
    return correction.relabelled("new_when", "more_when") if is_added else correction


def _with_whole_limits(correction: Correction, now: datetime) -> Correction:
    """The tagger may mark only the day in "from 3 May" or "except Fridays", which the grammar reads whole."""
    rest = correction.without(*_NOT_THE_NEW_TIME)
    limits = [each for each in find_phrases(rest, now) if each.when.has("start", "not_weekdays")]

    def whole(label: str, start: int, end: int) -> Mark:
        around = (each for each in limits if label == "new_when" and each.start < start < each.end)
        return label, next((each.start for each in around), start), end

    return Correction(correction.text, tuple(whole(*mark) for mark in correction.marks))


def _new_time(when: When, correction: Correction, asked: Doubt | None, now: datetime) -> When:
    said = correction.words("new_when")
    if _BARE_LENGTH.fullmatch(said):
        return read_time(f"every {said}" if when.step or when.repeats else f"in {said}", now)
    if said.isdecimal() and when.moment and when.moment - now < timedelta(days=1):
        # After "in 10 minutes", a bare 30 counts minutes too.
        is_in_minutes = when.moment - now < timedelta(hours=1) or int(said) > _MOST_HOURS
        return read_time(f"in {said} {'minutes' if is_in_minutes else 'hours'}", now)
    if said.lower() in MONTHS and len(when.days) == 1:
        return read_time(f"{when.days[0].day} {said}", now)
    if asked and not correction.spans(*OTHER_TIMES):
        # An answer to "When?" is all about time, so a word that cannot be read is worth naming.
        whole = read_time(correction.text, now)
        if not (whole.doubt and correction.marks):
            return whole
    new = read_time(said, now)
    # The tagger may have missed a day or an hour, which the grammar still finds.
    rest = correction.unmarked() if said else correction.without(*_NOT_THE_NEW_TIME)
    missed = [each for each in find_phrases(rest, now) if _adds_to(new, each)]
    return When(**(combined(missed, rest).given() | new.given()))


def _adds_to(new: When, phrase: Phrase) -> bool:
    if phrase.stray or phrase.when.moment:
        return not (phrase.stray or new.given())
    kinds = (CLOCK_FIELDS, (*DAY_FIELDS, "repeats"), ("zone",))
    return not new.given() or any(phrase.when.has(*kind) and not new.has(*kind) for kind in kinds)


def read_time(words: str, now: datetime) -> When:
    return combined(find_phrases(words, now, expected=True), words)
