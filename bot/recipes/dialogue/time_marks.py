"""Puts right the tagger's usual slips in marking times."""

import re
from datetime import datetime
from itertools import pairwise, starmap

from actions.schedules.grammar import find_phrases
from actions.schedules.when import When
from bot.recipes.dialogue.labels import OTHER_TIMES, REFERENCES, TEXT_CHANGES
from bot.understanding.correction import Correction
from bot.understanding.parse_result import Mark

NOT_THE_NEW_TIME = (*OTHER_TIMES, *REFERENCES, *TEXT_CHANGES, "aside_words")
LIMITS = {"start_when": "starting", "end_when": "until"}
_IDIOM = re.compile(r"\bsecond thoughts?\b|\b(?:one|a) (?:sec|second|moment)\b|\bnow on\b", re.IGNORECASE)
_THE_NUMBER = re.compile(
    r"\bthe (\d\d?)(?=\s*(?:$|[,!?]|\.(?!\d)|(?:not|instead|please|to the)\b))", re.IGNORECASE
)
_RUNS_ON = re.compile(r" (?:(?:on|at|in|for|the) )*", re.IGNORECASE)
_ITS_DATE = re.compile(r",? (?:the )?\d\d?(?:st|nd|rd|th)", re.IGNORECASE)
_AS_WELL = re.compile(r"\b(?:as ?well|too)\W*$", re.IGNORECASE)
BARE_LENGTH = re.compile(
    r"(?:\d+|an?|half an|one|two|three)(?: and a half)? ?(?:min|hour|hr|day|week)\w*(?: and a half)?",
    re.IGNORECASE,
)
_SHIFTED = re.compile(rf"(?:and )?({BARE_LENGTH.pattern}|the (?:day|week)) (before|after)", re.IGNORECASE)


def tidied(correction: Correction, now: datetime) -> Correction:
    """The reading, with the tagger's usual slips about times put right."""
    return _with_whole_clocks(_with_ordinals(_with_whole_remarks(_with_whole_dates(correction))), now)


def tidied_for(when: When, correction: Correction, now: datetime) -> Correction:
    """Adds the repairs that apply only as a change is made to this time."""
    correction = _without_tagging_slips(_with_shifts(_with_bare_days(when, correction)))
    return _with_whole_limits(correction, now) if when.repeats else correction


def _with_whole_dates(correction: Correction) -> Correction:
    """ "Start on Monday, the 8th" names one day twice, and asks for nothing on the 8th of each month."""
    marks = list(correction.marks)
    for first, second in pairwise(correction.marks):
        (limit, start, middle), (label, _, end) = first, second
        if limit in LIMITS and label == "new_when" and _ITS_DATE.fullmatch(correction.text, middle, end):
            marks[marks.index(first)] = limit, start, end
            marks.remove(second)
    return Correction(correction.text, tuple(marks))


def _with_whole_clocks(correction: Correction, now: datetime) -> Correction:
    """The tagger may stop short in "quarter to one", and a part of a time is another time."""
    rest = correction.without(*NOT_THE_NEW_TIME)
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
    # The days are longer than the numbers, so they go at the end, and every other mark keeps its place.
    text = correction.without("old_when", "new_when")
    marks = [mark for mark in correction.marks if mark[0] not in ("old_when", "new_when")]
    for label, day in (("old_when", f", the {old}th"), ("new_when", f", the {new}th")):
        marks.append((label, len(text) + len(", "), len(text + day)))
        text += day
    return Correction(text, tuple(marks))


def _without_tagging_slips(correction: Correction) -> Correction:
    """Blanks idioms such as "one sec", and makes the new time an added one if "as well" ends the message."""
    text = _IDIOM.sub(lambda found: " " * len(found[0]), correction.text)
    correction = Correction(text, correction.marks)
    is_added = _AS_WELL.search(correction.unmarked()) and not correction.spans(*OTHER_TIMES, "more_words")
    return correction.relabelled("new_when", "more_when") if is_added else correction


def _with_whole_limits(correction: Correction, now: datetime) -> Correction:
    """The tagger may mark only the day in "from 3 May" or "except Fridays", which the grammar reads whole."""
    rest = correction.without(*NOT_THE_NEW_TIME)
    limits = [each for each in find_phrases(rest, now) if each.when.has("start", "not_weekdays")]

    def whole(label: str, start: int, end: int) -> Mark:
        around = (each for each in limits if label == "new_when" and each.start < start < each.end)
        return label, next((each.start for each in around), start), end

    return Correction(correction.text, tuple(whole(*mark) for mark in correction.marks))
