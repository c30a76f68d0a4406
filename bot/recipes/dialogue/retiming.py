"""Reads what a correction does to a time: it replaces, adds, removes or shifts."""

import re
from datetime import datetime, timedelta

from actions.schedules.grammar import find_phrases
from actions.schedules.phrases import Phrase, combined
from actions.schedules.revise import extended, revised, swapped
from actions.schedules.rules import WEEKDAY
from actions.schedules.when import CLOCK_FIELDS, DAY_FIELDS, Doubt, When
from actions.schedules.words import MONTHS
from bot.recipes.dialogue.labels import OTHER_TIMES
from bot.recipes.dialogue.time_marks import BARE_LENGTH, LIMITS, NOT_THE_NEW_TIME, tidied_for
from bot.understanding.correction import Correction

_MOST_HOURS = 12


def retimed(when: When, correction: Correction, asked: Doubt | None, now: datetime) -> When | None:
    """None if the correction says nothing about time. `asked` is the open question about it, if there is one."""
    correction = tidied_for(when, correction, now)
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
    for label, opening in LIMITS.items():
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


def _new_time(when: When, correction: Correction, asked: Doubt | None, now: datetime) -> When:
    said = correction.words("new_when")
    if BARE_LENGTH.fullmatch(said):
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
    rest = correction.unmarked() if said else correction.without(*NOT_THE_NEW_TIME)
    missed = [each for each in find_phrases(rest, now) if _adds_to(new, each)]
    return When(**(combined(missed, rest).given() | new.given()))


def _adds_to(new: When, phrase: Phrase) -> bool:
    if phrase.stray or phrase.when.moment:
        return not (phrase.stray or new.given())
    kinds = (CLOCK_FIELDS, (*DAY_FIELDS, "repeats"), ("zone",))
    return not new.given() or any(phrase.when.has(*kind) and not new.has(*kind) for kind in kinds)


def read_time(words: str, now: datetime) -> When:
    return combined(find_phrases(words, now, expected=True), words)
