"""Lengths of time: "an hour and a half", "2h30", "a couple of days"."""

import re
from datetime import UTC, date, datetime, timedelta
from itertools import count, islice

from dateutil.relativedelta import relativedelta

from actions.schedules.rules import WORKING_DAY, Rules
from actions.schedules.when import Clock, UnclearError, When

_MINUTES = {"sec": 1 / 60, "minute": 1, "hour": 60, "day": 1440, "week": 10080, "fortnight": 20160}
_MONTHS = {"month": 1, "year": 12}
_UNIT = f"(?:{'|'.join(_MINUTES | _MONTHS)})"
_FRACTIONS = {"half": 0.5, "1/2": 0.5, "3 quarter": 0.75, "quarter": 0.25, "couple": 2}
_AMOUNT = (
    r"(?:(?:an? )?(?:half|1/2|3 quarter|quarter|couple)(?: of)?(?: an?)?"
    r"|\d{1,5}(?:\.\d+)?(?: and a half)?(?: more)?|an?|another)"
)
_TERM = rf"({_AMOUNT}) ({_UNIT})( and a (?:half|quarter))?"
_ONE = rf"{_AMOUNT} {_UNIT}(?: and a (?:half|quarter))?"
DURATION = rf"{_ONE}(?:(?: and| ,)? {_ONE})*(?:(?<=hour) [0-5]\d(?! [ap]m))?"

rules = Rules()


def duration(text: str) -> relativedelta:
    """Hours and minutes stay as they were said, since 48 hours is not always two days."""
    total = relativedelta()
    for amount, unit, extra in re.findall(_TERM, re.sub(r"(?<=hour )(\d\d)$", r"\1 minute", text)):
        size = _amount(amount) + (_FRACTIONS[extra.split()[-1]] if extra else 0)
        if unit not in _MONTHS:
            total += relativedelta(seconds=round(size * _MINUTES[unit] * 60))
        elif (size * _MONTHS[unit]).is_integer():
            total += relativedelta(months=int(size * _MONTHS[unit]))
        else:
            raise UnclearError("not_understood")
    return total


def exactly(text: str) -> timedelta:
    """A month counts as 30 days."""
    length = duration(text)
    days = length.days + 30 * length.months + 365 * length.years
    return timedelta(days=days, hours=length.hours, minutes=length.minutes, seconds=length.seconds)


def _amount(text: str) -> float:
    if fraction := next(
        (size for words, size in _FRACTIONS.items() if re.match(f"(an? )?{words}", text)), None
    ):
        return float(fraction)
    if not text[0].isdigit():
        return 1.0
    return float(text.split()[0]) + (0.5 if "half" in text else 0)


@rules.on(
    rf"(?:in|after) (?:about |around |exactly |like |roughly |another )?({DURATION})(?: time| from now)?",
    rf"(?:for )?({DURATION}) (?:from now|time)",
    rf"(?<=timer )(?:of |: |, )?({DURATION})",
    rf"({DURATION})(?= timer)",
)
def _from_now(match: re.Match[str], now: datetime) -> When:
    return from_now(match[1], now)


def from_now(text: str, now: datetime) -> When:
    length = duration(text)
    if re.search("sec|minute|hour", text) or length.hours:
        return When(moment=now.astimezone(UTC) + length)
    return When(days=((now + length).date(),), usual_clock=Clock.of(now.time()))


@rules.on(
    rf"(?:in|after) ([1-9]\d{{0,2}}|a|a couple(?: of)?) {WORKING_DAY}s?(?: time| from now| from today)?",
    rf"([1-9]\d{{0,2}}|a) {WORKING_DAY}s? from (?:now|today)",
)
def _in_working_days(match: re.Match[str], now: datetime) -> When:
    return When(days=(_working_day(int(_amount(match[1])), now.date()),), usual_clock=Clock.of(now.time()))


@rules.on(rf"(?:the )?next {WORKING_DAY}")
def _next_working_day(match: re.Match[str], now: datetime) -> When:
    return When(days=(_working_day(1, now.date()),))


def _working_day(nth: int, today: date) -> date:
    ahead = (today + timedelta(days=n) for n in count(1))
    return next(islice((day for day in ahead if day.weekday() < 5), nth - 1, None))


@rules.on(rf"(?:by )?({DURATION}) (later|earlier|sooner)")
def _shifted(match: re.Match[str], now: datetime) -> When:
    return When(shift=exactly(match[1]) * (1 if match[2] == "later" else -1))
