"""Splits a message into words and gives each its one spelling, so that the grammar stays small."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal, get_args

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
HIDDEN = "¦"

_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_CARDINALS = f"zero {_SMALL} sixteen seventeen eighteen nineteen"
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VARIANTS = {
    "tomorrow": "tmrw tmr tmw tmro tmoro tmrow tomoz tomoro tomo tomorow tommorow tommorrow 2moro 2morrow",
    "tonight": "tonite 2nite 2night",
    "today": "2day tdy",
    "tuesday": "tues tusday teusday",
    "wednesday": "weds wensday wendsday wenesday",
    "thursday": "thur thurs",
    "september": "sept",
    "sec": "secs seconds",
    "minute": "m min mins minutes mintues minuts",
    "hour": "h hr hrs hours",
    "day": "d days",
    "week": "wk wks weeks",
    "fortnight": "fortnights",
    "month": "mth mths months",
    "year": "yr yrs years",
    "weekday": "workday wkday",
    "weekdays": "workdays wkdays",
    "weekend": "wknd",
    "morning": "morn mornin",
    "afternoon": "arvo",
    "evening": "eve evenin",
    "night": "nite",
    "noon": "midday noonish",
    "every": "each evry ev evey",
    "next": "nxt",
    "other": "alternate alternating",
    "until": "till til untill",
    "through": "thru",
    "starting": "beginning commencing",
    "except": "excluding excl",
    "quarter": "qtr quarters",
    "christmas": "xmas",
    "30th": "thirtieth",
    "40": "fourty",
    "at": "@",
    "and": "&",
    "-": "– —",
}
_SPELLINGS = (
    {name[:3]: name for name in WEEKDAYS + MONTHS}
    | {word: str(n) for n, word in enumerate(_CARDINALS.split())}
    | {word: f"{n}th" for n, word in enumerate(_ORDINALS.split(), 1)}
    | {word: str(n * 10) for n, word in enumerate(_TENS.split(), 2)}
    | {variant: word for word, variants in _VARIANTS.items() for variant in variants.split()}
)
_OFTEN_MISTYPED = (
    *(
        day + ending
        for day in (*WEEKDAYS, "weekday", "weekend", "morning", "evening")
        for ending in ("", "s")
    ),
    *(month for month in MONTHS if len(month) > 6),
    *("tomorrow", "tonight", "afternoon", "midnight", "fortnight", "fortnightly", "everyday"),
)
_LOOKALIKES = frozenset({"mourning", "sundry", "sundae", "midweek", "eventing"})
_WORD = re.compile(
    r"""(?:africa|america|asia|atlantic|australia|europe|indian|pacific)/[\w/]+
    | \d{4}[-/]\d\d?[-/]\d\d? | \d\d?([-/.])\d\d?\1(?:\d{4}|\d\d)(?!\d) | \d\d?/\d\d?(?!\d)
    | \d+\ ?:\ ?\d\d(?::00)?(?!\d) | \d+\.\d+ | \d+(?:st|nd|rd|th)\b | 2(?:mor+ow?|nite|night|day)\b | \d+
    | (?<![a-z])[ap]\ ?\.\ ?m\b\.? | (?<=\d)[ap]\b | o['’\ ]?clock | mid[-\ ](?:day|night)
    | (?<!\d)(?!(?:at|jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|mon|tue|wed|thu|fri)\d|utc|gmt)
      [a-z]+\d\w*
    | [^\W\d_]+(?:['’][a-z]+|(?<=[ykrh]s)['’](?=\ time))? | \S""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)


@dataclass(frozen=True)
class Word:
    """Numbers are digits, every ordinal ends in "th" ("1th"), and units are singular."""

    text: str
    start: int
    end: int


def split(message: str) -> list[Word]:
    words: list[Word] = []
    for match in _WORD.finditer(message):
        clipped = match[0] in "apAP" and message[match.start() - 1 : match.start()].isdigit()
        word = Word(_spelling(match[0].lower() + "m" * clipped), *match.span())
        if _is_compounding_hyphen(word, words, message):
            continue
        if words and _continues_number(words[-1], word, message):
            tens = words.pop()
            word = Word(tens.text[0] + word.text, tens.start, word.end)
        words.append(word)
    return words


@lru_cache(maxsize=4096)
def _spelling(word: str) -> str:
    if word[0].isdigit():
        word = re.sub(r"(?<=\d)(st|nd|rd)$", "th", word.replace(" ", ""))
        return _SPELLINGS.get(word, re.sub(r"(:\d\d):00$", r"\1", word))
    if word.endswith(("'s", "’s")) and word[:-2] in (*WEEKDAYS, "today", "tonight", "tomorrow"):
        return word[:-2] + "'s"
    word = re.sub(r"['’. -]", "", word) or word
    return _SPELLINGS.get(word) or _corrected(word)


def _corrected(word: str) -> str:
    if not 5 <= len(word) <= 12 or word in _LOOKALIKES:
        return word
    alike = [known for known in _OFTEN_MISTYPED if known[0] == word[0] and abs(len(known) - len(word)) < 2]
    same_number = [known for known in alike if known.endswith("s") == word.endswith("s")]
    # Few other words end as the days do, so their spelling may be further out.
    likeness = 0.78 if word.endswith(("day", "days")) else 0.83
    return next(iter(get_close_matches(word, same_number, 1, likeness)), word)


def _is_compounding_hyphen(word: Word, before: list[Word], message: str) -> bool:
    """The hyphen of "half-past" or "twenty-five", but not that of "mon-fri" or "9am-noon"."""
    if word.text != "-" or not before or before[-1].text.removesuffix("s") in (*WEEKDAYS, "am", "pm"):
        return False
    return message[word.start - 1].isalpha() and message[word.end : word.end + 1].isalpha()


def _continues_number(tens: Word, unit: Word, message: str) -> bool:
    spelt_out = message[tens.start].isalpha() and message[unit.start].isalpha()
    return spelt_out and bool(re.fullmatch(r"[2-9]0 [1-9](th)?", f"{tens.text} {unit.text}"))
